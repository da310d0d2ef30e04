package dev.galena.ingest;

import java.nio.file.Path;
import java.util.List;

/// What a load did.
///
/// @param rows the rows that it added
/// @param skipped the files that the table already held
/// @param lines what to tell the user: what was loaded or skipped, what was chosen and why, and how
///   to choose otherwise
public record LoadReport(long rows, List<Path> skipped, List<String> lines) {
  public LoadReport {
    skipped = List.copyOf(skipped);
    lines = List.copyOf(lines);
  }
}
