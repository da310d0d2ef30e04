package dev.galena.sort;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/// Numbers the values of one text column for all the threads of a sort, so that rows carry codes
/// instead of bytes. Code 0 is NULL. It gives up for good once the values are too many to pay.
final class TextCoder {
  private static final int MAX_ENTRIES = 1 << 16;
  private static final int BYTES_PER_ENTRY = 24;
  private static final Hasher64 HASHER =
      Hashing.komihash5_0(ThreadLocalRandom.current().nextLong());

  private final long maxBytes;

  /// The text of code `c` is its row `c`, and row 0 is empty.
  private final VectorBuilder builder = new VectorBuilder(Physical.TEXT);

  private Texts entries;

  /// Each slot is empty, or holds an entry's hash above its code.
  private long[] slots = new long[16];

  private @Nullable Dictionary dictionary;
  private volatile boolean overflowed;

  TextCoder(long maxBytes) {
    this.maxBytes = maxBytes;
    builder.appendText("");
    entries = (Texts) builder.build();
  }

  boolean hasOverflowed() {
    return overflowed;
  }

  /// The code of each row of a flattened vector, or null if the coder has given up.
  int @Nullable [] encode(Vector flat, Scratch scratch) {
    if (!(flat instanceof Sparse(Mask filled, Vector values))) {
      return encodeTexts((Texts) flat, scratch);
    }
    int[] present = encodeTexts((Texts) values, scratch);
    if (present == null) {
      return null;
    }
    int[] positions = filled.positions(scratch);
    int[] codes = scratch.ints(flat.rows());
    Arrays.fill(codes, 0, flat.rows(), 0);
    for (int index = 0; index < values.rows(); index++) {
      codes[positions[index]] = present[index];
    }
    return codes;
  }

  private synchronized int @Nullable [] encodeTexts(Texts texts, Scratch scratch) {
    int[] codes = scratch.ints(texts.rows());
    for (int row = 0; row < texts.rows() && !overflowed; row++) {
      codes[row] = codeOf(texts.bytes(), texts.offsets()[row], texts.length(row));
    }
    return overflowed ? null : codes;
  }

  private int codeOf(byte[] bytes, int from, int length) {
    int hash = (int) HASHER.hashBytesToLong(bytes, from, length);
    int[] offsets = entries.offsets();
    int slot = hash & (slots.length - 1);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int code = (int) slots[slot];
      if ((int) (slots[slot] >> Integer.SIZE) == hash
          && Arrays.equals(
              bytes, from, from + length, entries.bytes(), offsets[code], offsets[code + 1])) {
        return code;
      }
    }
    int code = entries.rows();
    if (code == MAX_ENTRIES || (long) code * BYTES_PER_ENTRY + offsets[code] + length > maxBytes) {
      overflowed = true;
      return 0;
    }
    builder.appendText(bytes, from, length);
    entries = (Texts) builder.build();
    slots[slot] = (long) hash << Integer.SIZE | code;
    if (code * 2 >= slots.length) {
      grow();
    }
    return code;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >> Integer.SIZE) & (slots.length - 1);
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }

  /// The values of the codes given so far.
  synchronized Dictionary dictionary() {
    int size = entries.rows();
    if (dictionary == null || dictionary.size() != size) {
      long[] words = new long[Mask.wordCount(size) + 1];
      Arrays.fill(words, -1);
      words[0] = ~1L;
      Texts texts =
          new Texts(entries.bytes(), Arrays.copyOfRange(entries.offsets(), 1, size + 1), size - 1);
      dictionary = new VectorDictionary(new Sparse(new Mask(words, size), texts));
    }
    return dictionary;
  }

  /// The bytes of text that the first `length` codes stand for.
  synchronized long textBytes(int[] codes, int length) {
    long bytes = 0;
    for (int index = 0; index < length; index++) {
      bytes += entries.length(codes[index]);
    }
    return bytes;
  }
}
