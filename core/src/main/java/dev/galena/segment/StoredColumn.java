package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.nested.Facet;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// One column of a segment.
public interface StoredColumn {
  /// Reads `rows` rows from row `from` on, in the shape in which they are stored. If `keep` is
  /// given it has `rows` rows, and the result holds only its rows, at a cost that falls with their
  /// number. Text and the entity come [Coded], perhaps within [Runs] or a [Constant], with code 0
  /// for NULL and never in a [Sparse]. Booleans come as [Flags].
  Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch);

  /// The bounds of all rows, or null if all are NULL or the column is the entity.
  @Nullable Bounds bounds();

  /// The bounds of some rows, from the blocks that hold them, or null if none are known.
  @Nullable Bounds bounds(int from, int rows);

  /// The dictionary of a text column or of the entity.
  @Nullable Dictionary dictionary();

  /// The rows that hold `code`, or null if the code is not indexed.
  @Nullable ImmutableRoaringBitmap rowsOfCode(int code);

  /// A facet of this column of arrays or JSON, read from what is stored for it where there is any.
  /// It comes in any shape.
  default StoredColumn facet(Facet facet) {
    return new ComputedColumn(this, facet::of);
  }
}
