package dev.galena.ingest.parquet;

import dev.galena.column.Physical;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.hardwood.internal.reader.Page;

/// A page that the library has decoded, handed out in the shapes that [PlainValues] gives.
final class DecodedPage {
  private final Page page;
  private int row;

  DecodedPage(Page page) {
    this.page = page;
  }

  /// Copies the levels of the next rows, where the page has any.
  void copyLevels(int count, int[] repetitions, int[] definitions) {
    if (page.repetitionLevels() != null) {
      System.arraycopy(page.repetitionLevels(), row, repetitions, 0, count);
    }
    if (page.definitionLevels() != null) {
      System.arraycopy(page.definitionLevels(), row, definitions, 0, count);
    }
  }

  /// The next rows, flattened.
  Vector next(int count) {
    VectorBuilder values =
        new VectorBuilder(
            switch (page) {
              case Page.ByteArrayPage _ -> Physical.TEXT;
              case Page.FloatPage _, Page.DoublePage _ -> Physical.DOUBLE;
              default -> Physical.LONG;
            });
    for (int end = row + count; row < end; row++) {
      if (page.isNull(row)) {
        values.appendNull();
        continue;
      }
      switch (page) {
        case Page.BooleanPage flags -> values.appendLong(flags.get(row) ? 1 : 0);
        case Page.IntPage ints -> values.appendLong(ints.get(row));
        case Page.LongPage longs -> values.appendLong(longs.get(row));
        case Page.FloatPage floats -> values.appendDouble(floats.get(row));
        case Page.DoublePage doubles -> values.appendDouble(doubles.get(row));
        case Page.ByteArrayPage arrays ->
            values.appendText(arrays.get(row), 0, arrays.get(row).length);
      }
    }
    return values.build();
  }
}
