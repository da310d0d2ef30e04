package dev.galena.cli;

import picocli.CommandLine.Option;

/// How long a statement of `sql` or `serve` may take.
final class TimeoutOption {
  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Cancel a statement that takes longer, such as 30s or 5min (default: none).")
  String text = "0";
}
