package dev.galena.bench.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// A seeded sample of each kind of file in sqllogictest.
class LogicSampleTest {
  @ParameterizedTest
  @CsvSource({
    "select1, 0.05",
    "select2, 0.05",
    "select4, 0.01",
    "select5, 0.01",
    "index/between/10/slt_good_1, 0.005",
    "index/delete/10/slt_good_1, 0.001",
    "index/in/10/slt_good_1, 0.005",
    "index/orderby/10/slt_good_1, 0.005",
    "index/view/10/slt_good_1, 0.002",
    "random/aggregates/slt_good_1, 0.02",
    "random/expr/slt_good_1, 0.02",
    "random/groupby/slt_good_1, 0.02",
    "random/select/slt_good_1, 0.02"
  })
  void passes(String file, double share) throws IOException, SQLException {
    FileRun run = FileRun.of("test/" + file + ".test", share, 1, null);
    assertThat(run.queries()).isPositive();
    assertThat(run.misses()).isEmpty();
  }
}
