package dev.galena.catalog;

import dev.galena.column.Coded;
import dev.galena.column.Scratch;
import java.util.Arrays;

/// The different codes of a coded vector. Finding them costs the same for any size of dictionary.
///
/// @param codes the first `count` are the codes, in the order of their first rows
/// @param indexes for each row, where its code is in `codes`
record UsedCodes(int[] codes, int count, int[] indexes) {
  static UsedCodes of(Coded coded, Scratch scratch) {
    int rows = coded.rows();
    int most = Math.min(rows, coded.dictionary().size());
    int bits = 33 - Integer.numberOfLeadingZeros(most);
    int[] slots = scratch.ints(1 << bits);
    Arrays.fill(slots, 0, 1 << bits, -1);
    int[] codes = scratch.ints(rows);
    int[] indexes = scratch.ints(rows);
    int count = 0;
    for (int row = 0; row < rows; row++) {
      int code = coded.codes()[row];
      int slot = (code * 0x9E3779B9) >>> -bits;
      while (slots[slot] >= 0 && codes[slots[slot]] != code) {
        slot = (slot + 1) & ((1 << bits) - 1);
      }
      if (slots[slot] < 0) {
        slots[slot] = count;
        codes[count++] = code;
      }
      indexes[row] = slots[slot];
    }
    return new UsedCodes(codes, count, indexes);
  }
}
