package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.base.GalenaException;
import dev.galena.base.MemoryBudget;
import dev.galena.base.Quantities;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/// The `galena` command, and what its subcommands share.
@Command(
    name = "galena",
    description = "A real-time OLAP database with exact distinct counts.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      LoadCommand.class,
      SqlCommand.class,
      ServeCommand.class,
      CheckCommand.class
    })
public final class Main {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The data folder (default: ./galena-data).")
  Path data = Path.of("galena-data");

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      scope = ScopeType.INHERIT,
      description =
          "The memory that queries and loads share before they spill to disk, such as 256MB"
              + " (default: a quarter of the machine's).")
  @Nullable String memory;

  private Main() {}

  public static void main(String[] arguments) {
    VectorModule.load();
    System.exit(run(arguments));
  }

  /// Returns the exit status: 0, 1 for a failure, or 2 for wrong usage.
  static int run(String... arguments) {
    CommandLine commands =
        new CommandLine(new Main())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler((failure, _, _) -> fail(failure));
    // SQL may begin with a comment, which looks like an option.
    Objects.requireNonNull(commands.getSubcommands().get("sql"))
        .setUnmatchedOptionsArePositionalParams(true);
    try {
      return commands.execute(arguments);
    } catch (VirtualMachineError failure) {
      return fail(failure);
    }
  }

  Galena open() {
    return Galena.open(data, settings());
  }

  Galena open(TimeoutOption timeout) {
    return Galena.open(data, settings().withTimeout(Quantities.timeout(timeout.text)));
  }

  private Settings settings() {
    if (memory == null) {
      return Settings.defaults();
    }
    long bytes = Quantities.bytes(memory);
    if (bytes < MemoryBudget.LEAST_BYTES) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "--memory is %s, but must be at least %dMB."
              .formatted(memory, MemoryBudget.LEAST_BYTES >> 20));
    }
    return Settings.defaults().withMemory(bytes);
  }

  private static int fail(Throwable failure) {
    Output.printFailure(failure);
    return 1;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"galena " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
