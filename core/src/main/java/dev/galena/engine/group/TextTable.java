package dev.galena.engine.group;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.util.Arrays;

/// A table of strings.
final class TextTable implements ValueTable {
  private static final Hasher64 HASHER = Hashing.wyhashFinal4();
  private static final int FIRST_SLOTS = 256;

  /// A hash above a number, or 0 if free. The hash's high bits choose the slot.
  private long[] slots = new long[FIRST_SLOTS];

  private int shift = Integer.numberOfLeadingZeros(FIRST_SLOTS - 1);
  private byte[] bytes = new byte[1024];
  private int[] offsets = new int[FIRST_SLOTS];
  private int size;

  @Override
  public int size() {
    return size;
  }

  @Override
  public long bytes() {
    return 8L * slots.length + bytes.length + 4L * offsets.length;
  }

  @Override
  public int[] number(Flat values, boolean add, Scratch scratch) {
    Texts texts = (Texts) values;
    int[] hashes = scratch.ints(texts.rows());
    int[] numbers = scratch.ints(texts.rows());
    for (int row = 0; row < texts.rows(); row++) {
      hashes[row] =
          (int) HASHER.hashBytesToLong(texts.bytes(), texts.offsets()[row], texts.length(row));
    }
    for (int from = 0; from < texts.rows(); from += 256) {
      int to = Math.min(texts.rows(), from + 256);
      touch(hashes, from, to, numbers);
      for (int row = from; row < to; row++) {
        numbers[row] = probe(texts, row, hashes[row], add);
      }
    }
    return numbers;
  }

  /// Reads what the probes will need, in loops whose cache misses overlap. The output only keeps
  /// the reads from being optimised away.
  private void touch(int[] hashes, int from, int to, int[] output) {
    for (int row = from; row < to; row++) {
      long slot = slots[hashes[row] >>> shift];
      int difference = (int) (slot >>> 32) ^ hashes[row];
      output[row] = (int) slot & ~((difference | -difference) >> 31);
    }
    for (int row = from; row < to; row++) {
      output[row] = offsets[Math.max(output[row] - 1, 0)];
    }
    for (int row = from; row < to; row++) {
      output[row] = bytes[output[row]];
    }
  }

  private int probe(Texts texts, int row, int hash, boolean add) {
    int start = texts.offsets()[row];
    int end = texts.offsets()[row + 1];
    int slot = hash >>> shift;
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int number = (int) slots[slot];
      if ((int) (slots[slot] >>> 32) == hash
          && Arrays.equals(
              bytes, offsets[number - 1], offsets[number], texts.bytes(), start, end)) {
        return number;
      }
    }
    if (!add) {
      return 0;
    }
    // Grows first, so that a lack of memory leaves a table that other queries can go on using.
    if (size >= slots.length / 2) {
      grow();
      return probe(texts, row, hash, true);
    }
    append(texts.bytes(), start, end - start);
    slots[slot] = (long) hash << 32 | size;
    return size;
  }

  private void append(byte[] source, int start, int length) {
    int used = offsets[size];
    if (length >= bytes.length - used) {
      int needed = Texts.checkedLength(1L + used + length);
      bytes = Arrays.copyOf(bytes, Math.clamp(2L * bytes.length, needed, Texts.MAX_BYTES));
    }
    if (size + 1 == offsets.length) {
      offsets = Arrays.copyOf(offsets, offsets.length * 2);
    }
    System.arraycopy(source, start, bytes, used, length);
    offsets[++size] = used + length;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[Capacity.doubled(old.length)];
    shift--;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >>> 32) >>> shift;
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }

  @Override
  public Texts values() {
    return new Texts(bytes, offsets, size);
  }

  @Override
  public int[] hashes(int[] numbers, int length) {
    int[] byNumber = new int[size + 1];
    for (long entry : slots) {
      byNumber[(int) entry] = (int) (entry >>> 32);
    }
    return Gather.take(byNumber, numbers, length, Scratch.HEAP);
  }
}
