package dev.galena.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/// A workload's generated Parquet files, in the folder that also holds each engine's database.
record Dataset(Workload workload, Path folder) {
  /// Generates the files, unless `folder` has them already.
  static Dataset prepare(Workload workload, long rows, Path folder)
      throws IOException, SQLException {
    var dataset = new Dataset(workload, folder);
    String recipe = rows + " rows, generator " + workload.statements("generate.sql").hashCode();
    Path recipeFile = folder.resolve("recipe.txt");
    if (!Files.exists(recipeFile)) {
      Files.createDirectories(folder);
      dataset.generate(rows);
      Files.writeString(recipeFile, recipe);
    } else if (!Files.readString(recipeFile).equals(recipe)) {
      throw new IOException(
          "%s holds other data (%s). Delete it, or choose another --dir."
              .formatted(folder, Files.readString(recipeFile)));
    }
    return dataset;
  }

  Path parquet(String table) {
    return folder.resolve(table + ".parquet");
  }

  Path database(String label) {
    return folder.resolve(label);
  }

  Path figures(String label) {
    return folder.resolve(label + ".json");
  }

  /// Fills the database of that label unless it is filled, and returns its figures so far.
  Measurements load(String label, Engine engine, boolean again) throws Exception {
    Optional<Measurements> earlier = Measurements.read(figures(label));
    if (earlier.isPresent() && Files.exists(database(label)) && !again) {
      return earlier.get();
    }
    System.err.println("Loading " + label);
    Files.deleteIfExists(figures(label));
    PathUtils.cleanDirectory(Files.createDirectories(database(label)));
    var measurements = new Measurements(engine.load(this, database(label)));
    measurements.write(figures(label));
    return measurements;
  }

  /// A path as an SQL string.
  static String literal(Path path) {
    return "'" + path.toString().replace("'", "''") + "'";
  }

  private void generate(long rows) throws IOException, SQLException {
    System.err.println("Generating " + folder);
    Path tpch = folder.resolve("tpch");
    if (workload.readsTpch()) {
      TpchText.write(rows, tpch);
    }
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute("SET memory_limit = '6GB'");
      statement.execute("SET temp_directory = " + literal(folder.resolve("spill")));
      statement.execute("SET VARIABLE rows = " + rows);
      statement.execute("SET VARIABLE seed = 1");
      statement.execute("SET VARIABLE tpch = " + literal(tpch));
      for (String sql : workload.statements("generate.sql")) {
        statement.execute(sql);
      }
      for (String table : workload.tables()) {
        statement.execute(
            "COPY (FROM %s_source) TO %s (FORMAT parquet, COMPRESSION zstd)"
                .formatted(table, literal(parquet(table))));
      }
    }
    if (workload.readsTpch()) {
      PathUtils.deleteDirectory(tpch);
    }
  }
}
