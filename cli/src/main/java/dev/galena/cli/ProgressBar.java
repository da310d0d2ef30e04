package dev.galena.cli;

import dev.galena.ingest.LoadProgress;
import java.util.Locale;

/// Redraws one line of a terminal, and clears it at the end.
final class ProgressBar implements LoadProgress, AutoCloseable {
  /// The launcher says whether standard error is a terminal, which Java cannot ask.
  static final boolean ON_TERMINAL = Boolean.getBoolean("galena.progress");

  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final long startNanos = System.nanoTime();
  private String shown = "";

  @Override
  public void update(String step, long done, long total) {
    long seconds = (System.nanoTime() - startNanos) / 1_000_000_000;
    String line = step + (total == 0 ? "" : bar((double) done / total)) + "  " + seconds + " s";
    if (!line.equals(shown)) {
      shown = line;
      System.err.print(CLEAR_LINE + line);
    }
  }

  @Override
  public void close() {
    if (!shown.isEmpty()) {
      System.err.print(CLEAR_LINE);
    }
  }

  private static String bar(double fraction) {
    int percent = Math.clamp((long) (100 * fraction), 0, 100);
    int filled = percent * WIDTH / 100;
    return String.format(
        Locale.ROOT, " [%s%s] %3d%%", "#".repeat(filled), "-".repeat(WIDTH - filled), percent);
  }
}
