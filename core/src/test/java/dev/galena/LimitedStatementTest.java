package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Statements that are too large or too slow to finish, which would hang or exhaust the heap.
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitedStatementTest {
  private static final String PAIRS =
      " FROM generate_series(1, 100000) AS a(i), generate_series(1, 100000) AS b(j),"
          + " generate_series(1, 1000) AS c(k)";

  @TempDir Path folder;
  private Galena galena;

  @BeforeEach
  void open() {
    galena = Galena.open(folder, Settings.defaults().withMemory(32 << 20));
  }

  @AfterEach
  void leavesNothingBehind() throws IOException {
    assertThat(galena.memoryInUse()).isZero();
    try (Stream<Path> paths = Files.walk(folder)) {
      assertThat(paths.map(Path::toString)).noneMatch(path -> path.endsWith(".spill"));
    }
    assertThat(rows("SELECT 1")).hasSize(1);
    galena.close();
  }

  @Test
  void stalledReadersOfEndlessResultsHoldUpNoOtherQuery() {
    List<Result> stalled = new ArrayList<>();
    for (int reader = 0; reader <= Settings.defaults().threads(); reader++) {
      stalled.add(galena.session().execute("SELECT i, j, k" + PAIRS));
      assertThat(stalled.getLast().next().rows()).isPositive();
    }
    assertThat(rows("SELECT count(*) FROM generate_series(1, 500000)"))
        .containsExactly(List.of(500_000L));
    assertThat(galena.memoryInUse()).isLessThan(32 << 20);
    for (int batch = 0; batch < 300; batch++) {
      assertThat(stalled.getFirst().next()).isNotNull();
    }
    stalled.forEach(Result::close);
  }

  @Test
  void aLargeLimitAndOffsetKeepTheirPlaces() {
    assertThat(
            rows(
                "SELECT count(*), min(i), max(i) FROM (SELECT i FROM generate_series(1, 9000000) AS"
                    + " s(i) LIMIT 1500000 OFFSET 700000) AS page"))
        .containsExactly(List.of(1_500_000L, 700_001L, 2_200_000L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT sum(i + j + k)" + PAIRS,
        "SELECT i, j, k, count(*)" + PAIRS + " GROUP BY 1, 2, 3",
        "SELECT i, j, k" + PAIRS + " ORDER BY 3, 2",
        "CREATE TABLE copy AS SELECT i, j, k" + PAIRS,
        "SELECT count(*) FROM generate_series(1, 100000000000) AS s(i) WHERE i % 7 = 9"
      })
  void aTimeoutStopsIt(String sql) {
    Session session = galena.session();
    session.setTimeout(Duration.ofMillis(200));
    assertThatThrownBy(() -> rows(session, sql))
        .hasMessageContaining("timeout of 200ms")
        .hasFieldOrPropertyWithValue("state", SqlState.QUERY_CANCELED);
  }

  /// The shorter list fits the budget, but the copies that finish it would not.
  @ParameterizedTest
  @ValueSource(ints = {80_000, 600_000})
  void aGroupThatCannotFitFailsAlone(int rows) {
    String sql =
        "SELECT length(string_agg(repeat('x', 100) || i, ',')) FROM generate_series(1, "
            + rows
            + ") AS s(i)";
    assertThatThrownBy(() -> rows(sql))
        .hasMessageContaining("one group")
        .hasMessageContaining("--memory")
        .hasFieldOrPropertyWithValue("state", SqlState.OUT_OF_MEMORY);
  }

  private List<List<Object>> rows(String sql) {
    return rows(galena.session(), sql);
  }

  private static List<List<Object>> rows(Session session, String sql) {
    try (Result result = session.execute(sql)) {
      return result.rows();
    }
  }
}
