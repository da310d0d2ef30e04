package dev.galena.bench.logic;

import dev.galena.bench.logic.FileRun.Cause;
import dev.galena.bench.logic.FileRun.Miss;
import java.io.IOException;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import net.hydromatic.sqllogictest.Main;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// The command behind `bench/sqllogictest`.
@Command(
    name = "bench/sqllogictest",
    description =
        "Runs SQLite's sqllogictest, and prints a line for each query that does not pass. It fails"
            + " if one is unexplained.",
    showDefaultValues = true,
    sortOptions = false)
public final class LogicSuite implements Callable<Integer> {
  @Option(names = "--share", description = "The chance of each query to be run.")
  double share = 1;

  @Option(names = "--seed", description = "Decides which queries are run.")
  long seed = 1;

  @Option(names = "--only", paramLabel = "REGEX", description = "Files with a match in their path.")
  Pattern only = Pattern.compile(".*");

  @Option(
      names = "--postgres",
      paramLabel = "JDBC_URL",
      description = "A server that is asked each query that does not pass.")
  @Nullable String postgres;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private LogicSuite() {}

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new LogicSuite()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, SQLException {
    List<String> files = Main.getTestList().stream().filter(only.asPredicate()).sorted().toList();
    Map<Cause, Long> causes = new EnumMap<>(Cause.class);
    long queries = 0;
    long passed = 0;
    for (String file : files) {
      FileRun run = FileRun.of(file, share, seed, postgres);
      queries += run.queries();
      passed += run.queries() - run.misses().size();
      for (Miss miss : run.misses()) {
        causes.merge(miss.cause(), 1L, Long::sum);
        System.out.printf("%s\t%s\t%s\t%.300s%n", miss.cause(), file, miss.sql(), miss.detail());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%,d of %,d queries from %d files pass (%.3f%%). The rest: %s%n",
        passed,
        queries,
        files.size(),
        100.0 * passed / queries,
        causes);
    return causes.containsKey(Cause.UNEXPLAINED) ? 1 : 0;
  }
}
