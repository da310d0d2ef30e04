package dev.galena.sort;

import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import dev.galena.column.nested.JsonOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A column whose rows are compared one by one, in the order that the sort gives them.
public final class KeyColumn {
  private final Dense dense;

  /// The leading 64 bits of each value, unless it is text.
  private final long[] highs;

  private final long @Nullable [] lows;
  private final @Nullable Texts texts;

  /// It lasts as long as `vector` does.
  public KeyColumn(Vector vector, SqlType type) {
    dense = Dense.of(vector);
    Flat values = dense.values();
    texts = values instanceof Texts text ? JsonOrder.keys(text, type) : null;
    highs = texts == null ? OrderKeys.of(values, Scratch.HEAP) : new long[0];
    lows = values instanceof Wides wides && !OrderKeys.existFor(type) ? wides.lows() : null;
  }

  public boolean isNull(int row) {
    return dense.isNull(row);
  }

  /// Compares two values of one type, neither of them NULL.
  public int compare(int row, KeyColumn other, int otherRow) {
    if (texts != null) {
      return texts.compare(row, Objects.requireNonNull(other.texts), otherRow);
    }
    int order = Long.compare(highs[row], other.highs[otherRow]);
    return order != 0 || lows == null
        ? order
        : Long.compareUnsigned(lows[row], Objects.requireNonNull(other.lows)[otherRow]);
  }

  /// The rows that differ from the one before. The first is not among them.
  public Mask changes() {
    int rows = dense.values().rows();
    long[] words = new long[Mask.wordCount(rows) + 1];
    if (texts == null && lows == null && dense.present() == null) {
      for (int row = 1; row < rows; row++) {
        words[row >>> 6] |= (highs[row] == highs[row - 1] ? 0L : 1L) << row;
      }
    } else {
      for (int row = 1; row < rows; row++) {
        boolean same = isNull(row) == isNull(row - 1) && compare(row, this, row - 1) == 0;
        words[row >>> 6] |= (same ? 0L : 1L) << row;
      }
    }
    return new Mask(words, rows);
  }
}
