package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.Session;
import dev.galena.SqlScript;
import dev.galena.base.GalenaException;
import dev.galena.server.text.SqlText;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "sql", description = "Run SQL from the argument, standard input or a shell.")
final class SqlCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;
  @Mixin TimeoutOption timeout = new TimeoutOption();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), csv, json or ndjson.")
  Output.Format format = Output.Format.TABLE;

  @Parameters(
      arity = "0..1",
      paramLabel = "SQL",
      description = "Statements, separated by semicolons. The first failure stops them.")
  @Nullable String sql;

  @Override
  public Integer call() throws IOException {
    if (sql != null && sql.startsWith("-") && !sql.contains("\n")) {
      throw new ParameterException(spec.commandLine(), "Unknown option: '" + sql + "'");
    }
    try (Galena galena = main.open(timeout)) {
      Session session = galena.session();
      if (sql == null && Shell.hasTerminal()) {
        Shell.run(session, format);
      } else {
        // Commits survive any end, and Java's own exit would wait for its compiler and collector.
        Signals.registerDefault("INT");
        run(session, sql != null ? sql : SqlText.decode(System.in.readAllBytes()));
      }
    }
    return 0;
  }

  private void run(Session session, String script) throws IOException {
    List<String> statements = SqlScript.split(script);
    for (int index = 0; index < statements.size(); index++) {
      try {
        Output.printResult(session, statements.get(index), format);
      } catch (GalenaException failure) {
        int line = SqlScript.lineOf(script, index);
        String place = " The statement starts on line " + line + " of the script.";
        throw line == 1
            ? failure
            : new GalenaException(failure.state(), failure.getMessage() + place, failure);
      }
    }
  }
}
