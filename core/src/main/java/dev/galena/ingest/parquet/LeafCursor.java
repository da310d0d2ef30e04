package dev.galena.ingest.parquet;

import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.ValueWriter;
import dev.galena.ingest.source.RawColumn;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/// Steps through the entries of a nested column's leaf. An entry is a value, or marks where a
/// value, a list or a struct is missing.
final class LeafCursor {
  private static final int BUFFERED = 4096;

  private final ChunkReader chunk;
  private final SqlType type;
  private final int[] repetitions = new int[BUFFERED];
  private final int[] definitions = new int[BUFFERED];
  private Vector values = Longs.of();
  private @Nullable Texts elements;
  private long unread;
  private int entry;
  private boolean rounded;

  LeafCursor(ChunkReader chunk, ParquetColumn.Flat column) {
    this.chunk = chunk;
    type = column.sql();
    unread = chunk.entries();
  }

  /// Whether the next entry is a further element of the list at this level of repetition.
  boolean repeatsAt(int level) {
    return (entry < values.rows() || unread > 0) && repetitions[position()] == level;
  }

  int definition() {
    return definitions[position()];
  }

  void skip() {
    entry = position() + 1;
  }

  /// Takes the entry as an object of [Values].
  @Nullable Object next() {
    skip();
    return Values.get(type, values, entry - 1);
  }

  /// Takes the entry as an element of an array.
  void writeNext(ValueWriter array) {
    skip();
    if (elements == null) {
      elements = ArrayBytes.wrap(values, Scratch.HEAP);
    }
    array.put(elements, entry - 1);
  }

  SqlType type() {
    return type;
  }

  /// Whether a time has lost digits below a microsecond.
  boolean rounded() {
    return rounded;
  }

  private int position() {
    if (entry == values.rows()) {
      fill();
    }
    return entry;
  }

  private void fill() {
    if (unread <= 0) {
      throw new IllegalStateException("it has too few values");
    }
    try {
      int count = Math.min(BUFFERED, chunk.rowsAtOnce());
      RawColumn read = chunk.readLevelled(count, repetitions, definitions);
      values = read.values().flatten(Scratch.HEAP);
      rounded = read.rounded();
      unread -= count;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure.getMessage(), failure);
    }
    elements = null;
    entry = 0;
  }
}
