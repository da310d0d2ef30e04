package dev.galena.corpus;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Rewrites every expected answer in the corpus with PostgreSQL's. Run it in `core/`, with psql's
/// `PGHOST` and the like naming a UTF-8 database whose collation is `C` and whose character type is
/// `C.UTF-8`. It makes temporary tables only.
final class CorpusRecorder {
  private static final String END = "end of answer ";

  private CorpusRecorder() {}

  static void main() throws IOException {
    List<CorpusFile> files = CorpusFile.all();
    StringBuilder script = new StringBuilder("SET search_path = pg_temp;\n");
    for (CorpusFile file : files) {
      script.append("SET TIME ZONE 'UTC';\n");
      // A statement that is malformed on purpose must not be joined to the next, hence \g.
      file.cases()
          .forEach(
              each -> script.append(each.forPostgres() + " \\g\n\\echo " + END + ":SQLSTATE\n"));
    }
    List<String> output = psql(script.toString());
    int at = 0;
    for (CorpusFile file : files) {
      for (CorpusFile.Case each : file.cases()) {
        each.recorded().clear();
        while (!output.get(at).startsWith(END)) {
          each.recorded().add(CorpusFile.rowLine(output.get(at++)));
        }
        String state = output.get(at++).substring(END.length());
        if (!state.equals("00000")) {
          each.recorded().add(CorpusFile.errorLine(state));
        }
      }
      file.write();
    }
  }

  private static List<String> psql(String script) throws IOException {
    Path input = Files.writeString(Files.createTempFile("corpus", ".sql"), script);
    ProcessBuilder psql =
        new ProcessBuilder("psql", "-XqAt", "-F", " | ", "-P", "null=NULL", "-f", input.toString());
    psql.environment().put("PGCLIENTENCODING", "UTF8");
    try (var output =
        psql.redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .inputReader(StandardCharsets.UTF_8)) {
      return output.lines().toList();
    } finally {
      Files.delete(input);
    }
  }
}
