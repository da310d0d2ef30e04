package dev.galena.segment;

import dev.galena.column.Compares;
import dev.galena.column.Dictionary;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// A segment's sorted dictionary of a text column. Code 0 is NULL and code `i + 1` is text `i`.
abstract sealed class TextDictionary implements Dictionary
    permits SmallDictionary, LargeDictionary, StringsColumn.Strings {

  private final int size;
  private volatile @Nullable Texts ends;

  TextDictionary(int texts) {
    this.size = texts + 1;
  }

  /// Opens a dictionary of `texts` texts, which take `bytes` bytes once decoded.
  static TextDictionary open(Part part, int texts, int bytes) {
    return bytes + (long) texts * Integer.BYTES <= SmallDictionary.MAX_BYTES
        ? SmallDictionary.open(part, texts)
        : new LargeDictionary(part, texts);
  }

  /// Every text.
  abstract Texts texts();

  /// The texts at the first `length` indexes.
  abstract Texts texts(int[] indexes, int length, Scratch scratch);

  /// The first and the last text. There must be one.
  final Texts ends() {
    Texts known = ends;
    if (known == null) {
      known = texts(new int[] {0, size - 2}, 2, Scratch.HEAP);
      ends = known;
    }
    return known;
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final boolean isSorted() {
    return true;
  }

  @Override
  public final Vector entries() {
    long[] words = Mask.filled(true, size, Scratch.HEAP).words();
    words[0] &= ~1L;
    return new Sparse(new Mask(words, size), texts());
  }

  @Override
  public final Vector take(int[] codes, int length, Scratch scratch) {
    Mask filled = present(codes, length, scratch);
    int[] used = filled == null ? codes : Gather.select(codes, filled, scratch);
    int count = filled == null ? length : filled.count();
    int[] indexes = scratch.ints(count);
    for (int index = 0; index < count; index++) {
      indexes[index] = used[index] - 1;
    }
    Texts texts = texts(indexes, count, scratch);
    return filled == null ? texts : new Sparse(filled, texts);
  }

  @Override
  public final @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    Mask present = Compares.between(codes, length, 1, Integer.MAX_VALUE, scratch);

    return present.isFull() ? null : present;
  }
}
