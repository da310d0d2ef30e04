package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Stored values. Encodings nest as vectors do, and each is read into the shape that matches it.
sealed interface Encoding
    permits RunEncoding,
        SparseEncoding,
        LongEncoding,
        CodeEncoding,
        FlagEncoding,
        DoubleEncoding,
        WideEncoding {

  /// Reads only `description`, so `part` need not be verified yet.
  static Encoding open(ByteBuffer description, Part part, @Nullable Dictionary dictionary) {
    byte tag = description.get();
    return switch (tag) {
      case Format.RUNS ->
          new RunEncoding(RowSet.open(description, part), open(description, part, dictionary));
      case Format.SPARSE ->
          new SparseEncoding(RowSet.open(description, part), open(description, part, dictionary));
      case Format.LONGS -> new LongEncoding(new PackedInts(description, part));
      case Format.CODES ->
          new CodeEncoding(new PackedInts(description, part), Objects.requireNonNull(dictionary));
      case Format.FLAGS -> new FlagEncoding(RowSet.open(description, part));
      case Format.DOUBLES ->
          new DoubleEncoding(description.get(), new PackedInts(description, part));
      case Format.WIDES ->
          new WideEncoding(
              description.get(),
              new PackedInts(description, part),
              new PackedInts(description, part));
      default -> throw new IllegalStateException("no encoding has tag " + tag);
    };
  }

  /// As [StoredColumn#read].
  Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch);

  /// The bounds of all rows, from the footer alone, or null if there is no value.
  @Nullable Bounds bounds();

  /// The bounds of a range that is not empty, or null if it has no value.
  @Nullable Bounds bounds(int from, int rows);

  /// The first row whose code is at least `code`. The rows must be codes that ascend.
  default int firstRowOfCode(int code) {
    throw new IllegalStateException("the column holds no codes");
  }
}
