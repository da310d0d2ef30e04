package dev.galena.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// A file of statements, each ended by `;` at the end of a line and followed by what PostgreSQL
/// answered: a line `--| a | b |` for each row, `--! SQLSTATE` for an error, or nothing. Rows may
/// come in any order unless the statement has an ORDER BY of its own.
///
/// Where PostgreSQL lacks a function or a limit of ours, a line `-- postgres: SQL` before the
/// statement asks it the same question in its own words.
record CorpusFile(Path path, List<Case> cases) {
  static final Path FOLDER = Path.of("src/test/resources/corpus");

  private static final String ROW = "--| ";
  private static final String ERROR = "--! ";
  private static final String POSTGRES = "-- postgres: ";

  /// A statement.
  ///
  /// @param written the statement and the comments before it, as they stand in the file
  record Case(List<String> written, List<String> recorded) {
    String sql() {
      String sql =
          written.stream()
              .filter(line -> !line.startsWith("--"))
              .collect(Collectors.joining("\n"))
              .strip();
      return sql.substring(0, sql.length() - 1);
    }

    String forPostgres() {
      return written.stream()
          .filter(line -> line.startsWith(POSTGRES))
          .map(line -> line.substring(POSTGRES.length()))
          .findFirst()
          .orElse(Mode.withoutOptions(sql()));
    }

    Answer expected() {
      if (!recorded.isEmpty() && recorded.getFirst().startsWith(ERROR)) {
        return Answer.failure(recorded.getFirst().substring(ERROR.length()), "");
      }
      return Answer.of(recorded.stream().map(Case::cells).toList());
    }

    private static List<String> cells(String line) {
      return Stream.of(
              line.substring(ROW.length(), line.length() - " |".length()).split(" \\| ", -1))
          .map(cell -> cell.equals("NULL") ? null : cell)
          .toList();
    }
  }

  /// The file whose tables the others share, and then the others.
  static List<CorpusFile> all() throws IOException {
    List<CorpusFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.list(FOLDER)) {
      for (Path path : paths.sorted().toList()) {
        files.add(path.endsWith("setup.sql") ? 0 : files.size(), read(path));
      }
    }
    return files;
  }

  private static CorpusFile read(Path path) throws IOException {
    List<Case> cases = new ArrayList<>();
    List<String> written = new ArrayList<>();
    for (String line : Files.readAllLines(path)) {
      if (line.startsWith(ROW) || line.startsWith(ERROR)) {
        cases.getLast().recorded().add(line);
      } else {
        written.add(line);
        if (line.endsWith(";") && !line.startsWith("--")) {
          cases.add(new Case(written, new ArrayList<>()));
          written = new ArrayList<>();
        }
      }
    }
    return new CorpusFile(path, cases);
  }

  static String rowLine(String cells) {
    return ROW + cells + " |";
  }

  static String errorLine(String state) {
    return ERROR + state;
  }

  void write() throws IOException {
    Files.write(
        path,
        cases.stream()
            .flatMap(each -> Stream.concat(each.written.stream(), each.recorded.stream()))
            .toList());
  }
}
