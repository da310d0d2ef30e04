package dev.galena.segment;

import com.google.common.base.Suppliers;
import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Flags;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.nested.Facet;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.buffer.BufferFastAggregation;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// Whether each row's array holds some elements, told by its [ElementIndex] alone.
final class HoldsColumn implements StoredColumn {
  /// A bit for each row, up to the last that is set.
  @SuppressWarnings("ArrayRecordComponent")
  private record Bits(long[] holds, long[] nulls) {}

  private final TextDictionary elements;
  private final Part index;
  private final Facet.Holds facet;
  private final Supplier<Bits> bits = Suppliers.memoize(this::lookUp);

  HoldsColumn(TextDictionary elements, Part index, Facet.Holds facet) {
    this.elements = elements;
    this.index = index;
    this.facet = facet;
  }

  private Bits lookUp() {
    BitSet codes = new BitSet();
    Texts sought = facet.encoded();
    for (int row = 0; row < sought.rows(); row++) {
      codes.set(codeOf(sought, row));
    }
    if (facet.outside()) {
      codes.flip(0, elements.size());
    }
    codes.clear(0);
    return new Bits(rowsOf(codes.stream()), rowsOf(IntStream.of(0)));
  }

  /// The code of an element, or 0 if no row has it.
  private int codeOf(Texts sought, int row) {
    for (int low = 0, high = elements.size() - 2; low <= high; ) {
      int middle = (low + high) >>> 1;
      int sign = elements.texts(new int[] {middle}, 1, Scratch.HEAP).compare(0, sought, row);
      if (sign == 0) {
        return middle + 1;
      }
      low = sign < 0 ? middle + 1 : low;
      high = sign > 0 ? middle - 1 : high;
    }
    return 0;
  }

  private long[] rowsOf(IntStream codes) {
    Iterator<ImmutableRoaringBitmap> bitmaps =
        codes.mapToObj(code -> InvertedIndex.read(index, code)).filter(Objects::nonNull).iterator();
    return BitSetUtil.toLongArray(BufferFastAggregation.or(bitmaps).toRoaringBitmap());
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    Vector flags = new Flags(stretch(bits.get().holds, from, rows, scratch));
    Mask nulls = stretch(bits.get().nulls, from, rows, scratch);
    if (!nulls.isEmpty()) {
      Mask filled = nulls.not(scratch);
      flags = new Sparse(filled, flags.select(filled, scratch));
    }
    return keep == null ? flags : flags.select(keep, scratch);
  }

  private static Mask stretch(long[] all, int from, int rows, Scratch scratch) {
    long[] words = Mask.clearWords(rows, scratch);
    for (int word = 0, at = from >>> 6;
        word < Mask.wordCount(rows) && at < all.length;
        word++, at++) {
      words[word] = all[at] >>> from | (at + 1 < all.length ? all[at + 1] << 1 << ~from : 0);
    }
    return new Mask(words, rows);
  }

  @Override
  public @Nullable Bounds bounds() {
    return null;
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return null;
  }

  @Override
  public @Nullable Dictionary dictionary() {
    return null;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return null;
  }
}
