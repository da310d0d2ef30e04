package dev.galena.catalog;

import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Wides;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/// Turns an entity's values into the byte strings that its dictionary stores, and back. Equal
/// values have equal keys, and different values have different ones. Keys travel as [Texts], though
/// they are not UTF-8, in arrays with room for a whole word past the end.
///
/// | value | key |
/// |---|---|
/// | a long | its 8 bytes, least first |
/// | a wide decimal | its 16 bytes, least first |
/// | 16, 24, ... hex digits in one case | `F8` (lower case) or `F9`, then 4 bytes per 8 digits |
/// | a UUID in one case | `FA` (lower case) or `FB`, then its 32 digits likewise |
/// | other text | its UTF-8, which holds none of those four bytes |
///
/// Byte `i` of a group of 4 has digit `i` in its low half and digit `i + 4` in its high half.
final class IdKeys {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle HALF =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final int WIDE_BYTES = 16;
  private static final int HEX = 0xF8;
  private static final int UPPER_CASE = 1;
  private static final int DASHES = 2;
  private static final int UUID_LENGTH = 36;

  private IdKeys() {}

  static long word(byte[] bytes, int at) {
    return (long) WORD.get(bytes, at);
  }

  static void setWord(byte[] bytes, int at, long word) {
    WORD.set(bytes, at, word);
  }

  static Texts encode(Flat values, Scratch scratch) {
    return switch (values) {
      case Longs longs -> encodeLongs(longs, scratch);
      case Wides wides -> encodeWides(wides, scratch);
      case Texts texts -> encodeTexts(texts, scratch);
      default -> throw new IllegalArgumentException("no entity has such values: " + values);
    };
  }

  private static Texts encodeWides(Wides wides, Scratch scratch) {
    int rows = wides.rows();
    byte[] keys = scratch.bytes(Texts.checkedLength((long) rows * WIDE_BYTES));
    int[] offsets = scratch.ints(rows + 1);
    offsets[0] = 0;
    for (int row = 0; row < rows; row++) {
      setWord(keys, row * WIDE_BYTES, wides.lows()[row]);
      setWord(keys, row * WIDE_BYTES + Long.BYTES, wides.highs()[row]);
      offsets[row + 1] = (row + 1) * WIDE_BYTES;
    }
    return new Texts(keys, offsets, rows);
  }

  static Wides decodeWides(Texts keys, Scratch scratch) {
    long[] highs = scratch.longs(keys.rows());
    long[] lows = scratch.longs(keys.rows());
    for (int row = 0; row < keys.rows(); row++) {
      lows[row] = word(keys.bytes(), row * WIDE_BYTES);
      highs[row] = word(keys.bytes(), row * WIDE_BYTES + Long.BYTES);
    }
    return new Wides(highs, lows, keys.rows());
  }

  private static Texts encodeLongs(Longs longs, Scratch scratch) {
    int rows = longs.rows();
    byte[] keys = scratch.bytes(Texts.checkedLength((long) rows * Long.BYTES));
    int[] offsets = scratch.ints(rows + 1);
    offsets[0] = 0;
    for (int row = 0; row < rows; row++) {
      setWord(keys, row * Long.BYTES, longs.values()[row]);
      offsets[row + 1] = (row + 1) * Long.BYTES;
    }
    return new Texts(keys, offsets, rows);
  }

  private static Texts encodeTexts(Texts texts, Scratch scratch) {
    int rows = texts.rows();
    byte[] bytes = texts.bytes();
    int[] starts = texts.offsets();
    byte[] keys = scratch.bytes(starts[rows] - starts[0]);
    int[] offsets = scratch.ints(rows + 1);
    int end = 0;
    offsets[0] = 0;
    for (int row = 0; row < rows; row++) {
      int from = starts[row];
      int length = starts[row + 1] - from;
      if (length >= 16 && length % 8 == 0 && pack(bytes, from, length / 8, 0, keys, end)) {
        end += 1 + length / 2;
      } else if (hasUuidDashes(bytes, from, length) && pack(bytes, from, 4, DASHES, keys, end)) {
        end += 17;
      } else {
        System.arraycopy(bytes, from, keys, end, length);
        end += length;
      }
      offsets[row + 1] = end;
    }
    return new Texts(keys, offsets, rows);
  }

  private static boolean hasUuidDashes(byte[] text, int from, int length) {
    return length == UUID_LENGTH
        && text[from + 8] == '-'
        && text[from + 13] == '-'
        && text[from + 18] == '-'
        && text[from + 23] == '-';
  }

  /// Packs groups of 8 digits, and tells whether they all were digits of one case.
  private static boolean pack(byte[] text, int from, int groups, int dashes, byte[] keys, int at) {
    return packAs(HEX | dashes, text, from, groups, keys, at)
        || packAs(HEX | dashes | UPPER_CASE, text, from, groups, keys, at);
  }

  private static boolean packAs(int tag, byte[] text, int from, int groups, byte[] keys, int at) {
    int letterGap = letterGap(tag);
    keys[at] = (byte) tag;
    for (int group = 0; group < groups; group++) {
      long digits =
          (tag & DASHES) == 0 ? word(text, from + group * 8) : uuidGroup(text, from, group);
      long nibbles = ((digits & 15 * ONES) + (digits >>> 6 & ONES) * 9) & 15 * ONES;
      if (digits != spell(nibbles, letterGap)) {
        return false;
      }
      HALF.set(keys, at + 1 + group * 4, (int) (nibbles | nibbles >>> 28));
    }
    return true;
  }

  /// How many characters lie between `9` and the first letter.
  private static int letterGap(int tag) {
    return ((tag & UPPER_CASE) == 0 ? 'a' : 'A') - '9' - 1;
  }

  private static long uuidGroup(byte[] text, int from, int group) {
    if (group == 0 || group == 3) {
      return word(text, from + (group == 0 ? 0 : 28));
    }
    long dashed = word(text, from + group * 10 - 1);
    return (dashed & 0xFFFFFFFFL) | (long) (int) HALF.get(text, from + group * 10 + 4) << 32;
  }

  /// The hex digit of each byte's low half.
  private static long spell(long nibbles, int letterGap) {
    return nibbles + '0' * ONES + ((nibbles + 6 * ONES) >>> 4 & ONES) * letterGap;
  }

  static Texts decodeTexts(Texts keys, Scratch scratch) {
    int rows = keys.rows();
    byte[] bytes = keys.bytes();
    int[] starts = keys.offsets();
    int[] offsets = scratch.ints(rows + 1);
    long total = 0;
    boolean anyPacked = false;
    offsets[0] = 0;
    for (int row = 0; row < rows; row++) {
      int length = keys.length(row);
      if (isPacked(keys, row)) {
        anyPacked = true;
        length = (bytes[starts[row]] & DASHES) != 0 ? UUID_LENGTH : (length - 1) * 2;
      }
      total += length;
      offsets[row + 1] = (int) total;
    }
    if (!anyPacked) {
      return keys;
    }
    byte[] text = scratch.bytes(Texts.checkedLength(total));
    for (int row = 0; row < rows; row++) {
      if (isPacked(keys, row)) {
        unpack(bytes, starts[row], keys.length(row) / 4, text, offsets[row]);
      } else {
        System.arraycopy(bytes, starts[row], text, offsets[row], keys.length(row));
      }
    }
    return new Texts(text, offsets, rows);
  }

  private static boolean isPacked(Texts keys, int row) {
    return keys.length(row) > 0 && (keys.bytes()[keys.offsets()[row]] & 0xFC) == HEX;
  }

  private static void unpack(byte[] keys, int from, int groups, byte[] text, int at) {
    int letterGap = letterGap(keys[from]);
    for (int group = 0; group < groups; group++) {
      long packed = (int) HALF.get(keys, from + 1 + group * 4);
      long nibbles = (packed & 0x0F0F0F0FL) | (packed & 0xF0F0F0F0L) << 28;
      setWord(text, at + group * 8, spell(nibbles, letterGap));
    }
    if ((keys[from] & DASHES) != 0) {
      setWord(text, at + 28, word(text, at + 24));
      for (int quad = 3; quad >= 0; quad--) {
        HALF.set(text, at + 9 + quad * 5, (int) HALF.get(text, at + 8 + quad * 4));
        text[at + 8 + quad * 5] = '-';
      }
    }
  }
}
