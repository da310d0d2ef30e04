package dev.galena.bench;

import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/// Writes the tables of TPC-H as text, with a bar between fields.
final class TpchText {
  private static final double LINE_ITEMS_AT_SCALE_ONE = 6_000_000;

  private TpchText() {}

  static void write(long lineItems, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (TpchTable<?> table : TpchTable.getTables()) {
      Path file = folder.resolve(table.getTableName() + ".tbl");
      try (BufferedWriter out = Files.newBufferedWriter(file)) {
        for (TpchEntity row : table.createGenerator(lineItems / LINE_ITEMS_AT_SCALE_ONE, 1, 1)) {
          String line = row.toLine();
          // The last bar ends the line, and would otherwise make an empty field.
          out.append(line, 0, line.length() - 1).append('\n');
        }
      }
    }
  }
}
