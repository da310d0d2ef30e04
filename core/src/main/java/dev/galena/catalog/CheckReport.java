package dev.galena.catalog;

import java.util.List;

/// What [Catalog#check] read, and everything that it found wrong.
///
/// @param bytes the size of all files that were verified
public record CheckReport(
    int tables, int segments, int idFiles, long rows, long bytes, List<Problem> problems) {

  /// One fault. The message is whole, and names the file too.
  public record Problem(String file, String message) {}

  public CheckReport {
    problems = List.copyOf(problems);
  }

  public boolean isSound() {
    return problems.isEmpty();
  }
}
