package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What the corpus cannot ask of views.
class ViewsTest {
  @TempDir Path folder;
  private Galena galena;

  @BeforeEach
  void open() {
    galena = Galena.open(folder.resolve("data"));
  }

  @AfterEach
  void close() {
    galena.close();
  }

  private String run(String script) {
    String rows = "";
    for (String sql : SqlScript.split(script)) {
      try (Result result = galena.session().execute(sql)) {
        rows = result.rows().toString();
      }
    }
    return rows;
  }

  private void load(String table, String csv) throws IOException {
    Path file = Files.writeString(Files.createTempFile(folder, "rows", ".csv"), csv);
    galena.load(LoadRequest.of(table, file), LoadProgress.SILENT);
  }

  @Test
  void keepsViewsAndWhatTheyUseAfterReopening() {
    run("CREATE TABLE t AS SELECT 1 AS n; CREATE VIEW Twice (m) AS SELECT n /* é */ * 2 FROM t;");
    close();
    open();
    assertThat(run("SELECT m FROM twice")).isEqualTo("[[2]]");
    assertThat(run("SHOW TABLES")).isEqualTo("[[t, 1], [Twice, null]]");
    assertThat(run("DESCRIBE twice")).isEqualTo("[[m, INTEGER, null]]");
    assertThat(run("SELECT table_schema, view_definition FROM galena.information_schema.views"))
        .isEqualTo("[[public, SELECT n /* é */ * 2 FROM t]]");
    assertThatThrownBy(() -> run("DROP TABLE t")).hasMessageContaining("View Twice uses t.");
    assertThat(galena.check().isSound()).isTrue();
  }

  @Test
  void opensACatalogOfTheFirstFormat() throws SQLException {
    run("CREATE TABLE t AS SELECT 1 AS n");
    close();
    try (Connection sqlite =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("data/catalog.db"));
        Statement statement = sqlite.createStatement()) {
      statement.executeUpdate(
          """
          DROP TABLE views; DROP TABLE view_columns; DROP TABLE view_uses;
          ALTER TABLE columns DROP COLUMN sort_key_position;
          DELETE FROM flyway_schema_history WHERE version <> '1'; PRAGMA user_version = 1
          """);
    }
    open();
    assertThat(run("CREATE VIEW v AS TABLE t; TABLE v")).isEqualTo("[[1]]");
  }

  @Test
  void followsALoadThatWidensItsTable() throws IOException {
    load("t", "a,b\n1,2\n");
    assertThat(run("CREATE VIEW v AS SELECT *, a + 1 AS c FROM t; TABLE v"))
        .isEqualTo("[[1, 2, 2]]");
    load("t", "a,b,c\n5000000000,3,x\n");
    assertThat(run("TABLE v ORDER BY a")).isEqualTo("[[1, 2, 2], [5000000000, 3, 5000000001]]");
    assertThatThrownBy(() -> load("v", "a\n1\n")).hasMessageContaining("View v already exists");
    assertThatThrownBy(() -> run("INSERT INTO v VALUES (1)")).hasMessageContaining("to a view");
  }

  @Test
  void refusesViewsThatNestTooDeeply() {
    run("CREATE VIEW v0 AS SELECT 0 AS n");
    for (int level = 1; level <= 50; level++) {
      run("CREATE VIEW v%d AS SELECT n + 1 AS n FROM v%d".formatted(level, level - 1));
    }
    assertThat(run("TABLE v49")).isEqualTo("[[49]]");
    assertThatThrownBy(() -> run("CREATE VIEW deeper AS TABLE v50"))
        .hasMessageContaining("50 levels");
  }
}
