package dev.galena.bench;

import java.io.IOException;

/// Runs other programs.
final class Processes {
  private Processes() {}

  /// Runs a command to its successful end. Its output goes to standard error.
  static void run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    process.getInputStream().transferTo(System.err);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command.command()) + " failed.");
    }
  }
}
