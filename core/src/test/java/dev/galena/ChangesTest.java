package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What the corpus cannot ask of DELETE, UPDATE, TRUNCATE and ALTER TABLE.
class ChangesTest {
  @TempDir Path folder;
  private Galena galena;

  @BeforeEach
  void fillThreeDays() {
    galena = Galena.open(folder.resolve("data"));
    written(
        """
        CREATE TABLE t WITH (time = 'day', entity = 'who') AS
        SELECT DATE '2026-01-01' + i % 3 AS day, 'u' || i % 1000 AS who, i FROM generate_series(0, 59999) g (i)\
        """);
  }

  @AfterEach
  void closeWhole() {
    assertThat(galena.check().problems()).isEmpty();
    galena.close();
  }

  private long written(String sql, Object... parameters) {
    try (Result result = galena.session().execute(sql, List.of(parameters))) {
      return result.rowsWritten();
    }
  }

  private String rows(String sql) {
    try (Result result = galena.session().execute(sql)) {
      return result.rows().toString();
    }
  }

  private List<Path> segments() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("data/segments"))) {
      return files.toList();
    }
  }

  @Test
  void rewritesOnlyTheSegmentsThatKeepSomeRows() throws IOException {
    List<Path> before = segments();
    assertThat(written("DELETE FROM t WHERE day = '2026-01-01'")).isEqualTo(20_000);
    assertThat(segments()).hasSize(2).isSubsetOf(before);
    assertThat(written("UPDATE t SET i = ? WHERE i = ? AND who = ?", -1, 1001, "u1")).isEqualTo(1);
    assertThat(segments()).hasSize(2).filteredOn(before::contains).hasSize(1);
    assertThat(rows("SELECT count(*), min(i), count(DISTINCT who) FROM t"))
        .isEqualTo("[[40000, -1, 1000]]");
  }

  @Test
  void aRunningQueryKeepsItsRows() {
    try (Result earlier = galena.session().execute("SELECT count(DISTINCT who), max(who) FROM t")) {
      written("ALTER TABLE t SET (entity = 'i')");
      written("TRUNCATE t");
      assertThat(earlier.rows()).hasToString("[[1000, u999]]");
    }
  }

  @Test
  void changesOutlastTheProcess() {
    written("ALTER TABLE t RESET (entity), SET (sort_key = i)");
    written("ALTER TABLE t DROP who, ADD who INTEGER");
    written("ALTER TABLE t RENAME i TO n");
    written("ALTER TABLE t RENAME TO u");
    galena.close();
    galena = Galena.open(folder.resolve("data"));
    assertThat(rows("DESCRIBE u")).contains("[day, DATE, time]", "[n, INTEGER, sort key 1]");
    assertThat(rows("SELECT * FROM u WHERE n = 7")).isEqualTo("[[2026-01-02, 7, null]]");
  }

  @Test
  void refusesToLoseAKeyOrValues() {
    assertThatThrownBy(() -> written("ALTER TABLE t DROP who"))
        .hasMessageContaining("RESET (entity)");
    assertThatThrownBy(() -> written("ALTER TABLE t ALTER i TYPE SMALLINT"))
        .hasMessageContaining("cannot be read as SMALLINT");
    assertThatThrownBy(() -> written("ALTER TABLE t SET (sort_key = i)"))
        .hasMessageContaining("entity");
    assertThat(rows("SELECT count(*) FROM t")).isEqualTo("[[60000]]");
  }

  @Test
  void aTruncatedTableTakesItsFilesAgain() throws IOException {
    LoadRequest request =
        LoadRequest.of("t", Files.writeString(folder.resolve("t.csv"), "who,i\nann,1\n"));
    galena.load(request, LoadProgress.SILENT);
    written("TRUNCATE t");
    galena.load(request, LoadProgress.SILENT);
    assertThat(rows("SELECT who, i FROM t")).isEqualTo("[[ann, 1]]");
  }
}
