package dev.galena.sort;

import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What the threads of one sort share: the columns, their order, and a coder for each text column.
final class RowLayout {
  private final List<SqlType> types;
  private final List<SortKey> keys;
  private final @Nullable TextCoder[] coders;

  /// @param dictionaryBytes the memory of all the coders together
  RowLayout(List<SqlType> types, List<SortKey> keys, long dictionaryBytes) {
    this.types = List.copyOf(types);
    this.keys = List.copyOf(keys);
    this.coders = new TextCoder[types.size()];
    long textColumns = types.stream().filter(type -> type.physical() == Physical.TEXT).count();
    for (int column = 0; column < coders.length; column++) {
      if (physical(column) == Physical.TEXT) {
        coders[column] = new TextCoder(dictionaryBytes / textColumns);
      }
    }
  }

  List<SqlType> types() {
    return types;
  }

  List<SortKey> keys() {
    return keys;
  }

  int width() {
    return coders.length;
  }

  Physical physical(int column) {
    return types.get(column).physical();
  }

  /// Whether the column is text, and all of it so far has codes.
  boolean isCoded(int column) {
    TextCoder coder = coders[column];
    return coder != null && !coder.hasOverflowed();
  }

  ColumnBuffer newBuffer(int column, int expectedRows, long expectedTextBytes) {
    return isCoded(column)
        ? new ColumnBuffer.Codes(coder(column), expectedRows)
        : new ColumnBuffer.Plain(physical(column), expectedRows, expectedTextBytes);
  }

  TextCoder coder(int textColumn) {
    return Objects.requireNonNull(coders[textColumn]);
  }
}
