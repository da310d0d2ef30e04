package dev.galena.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/// A folder with `generate.sql`, `queries.sql` and `clickhouse.sql`; see `docs/benchmarks.md`.
record Workload(Path folder) {
  private static final Pattern SOURCE_VIEW = Pattern.compile("VIEW (\\w+)_source\\b");
  private static final Pattern ROWS = Pattern.compile("(?m)^-- rows: (\\d+)$");
  private static final Pattern QUERY = Pattern.compile("(?ms)^-- name: (\\S+)$(.*?);$");

  /// A statement named `family/name`.
  record Query(String name, String sql) {
    String family() {
      return name.substring(0, name.indexOf('/'));
    }
  }

  List<String> tables() throws IOException {
    return SOURCE_VIEW.matcher(read("generate.sql")).results().map(view -> view.group(1)).toList();
  }

  /// The size that the line `-- rows: N` of its generator asks for.
  long usualRows() throws IOException {
    return ROWS.matcher(read("generate.sql"))
        .results()
        .mapToLong(line -> Long.parseLong(line.group(1)))
        .findFirst()
        .orElseThrow(() -> new IOException("generate.sql has no line `-- rows: N`. Give --rows."));
  }

  boolean readsTpch() throws IOException {
    return read("generate.sql").contains("getvariable('tpch')");
  }

  boolean runsOn(Contender engine) {
    return engine != Contender.CLICKHOUSE || Files.exists(folder.resolve("clickhouse.sql"));
  }

  List<Query> queries(String file) throws IOException {
    return QUERY
        .matcher(read(file))
        .results()
        .map(query -> new Query(query.group(1), query.group(2).strip()))
        .toList();
  }

  /// The statements of a file in which each ends its line with a semicolon.
  List<String> statements(String file) throws IOException {
    return Arrays.stream(read(file).replaceAll("(?m)^--.*$", "").split("(?m);$"))
        .map(String::strip)
        .filter(statement -> !statement.isEmpty())
        .toList();
  }

  private String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }
}
