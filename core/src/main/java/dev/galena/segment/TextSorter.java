package dev.galena.segment;

import dev.galena.base.Scheduler;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/// Sorts texts by code point and finds the equal ones. It is a radix sort on keys of seven bytes:
/// texts that tie on a key are sorted again by their next seven.
///
/// The sort of rows could do this too, but takes twice as long: it keeps only the leading bits of a
/// key, and does not tell which rows tie.
final class TextSorter {
  private static final VarHandle BIG_ENDIAN =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
  private static final int KEY_BYTES = 7;

  /// A key's last byte counts the bytes that the text has left, up to this.
  private static final int CONTINUES = KEY_BYTES + 1;

  private static final int MAX_INSERTION_SORT = 24;

  private record Tie(int from, int to, int depth) {}

  private final Texts texts;
  private final int[] order;
  private final long[] keys;
  private final int[] spareOrder;
  private final long[] spareKeys;
  private final int[][] bucketEnds = new int[Long.BYTES][256];
  private final Deque<Tie> ties = new ArrayDeque<>();

  /// The places in `order` whose text differs from the one before.
  private final long[] firsts;

  TextSorter(Texts texts) {
    this.texts = texts;
    int rows = texts.rows();
    order = Scratch.HEAP.sequence(0, rows);
    keys = new long[rows];
    spareOrder = new int[rows];
    spareKeys = new long[rows];
    firsts = new long[Mask.wordCount(rows)];
    ties.push(new Tie(0, rows, sharedBytes(texts)));
    while (!ties.isEmpty()) {
      Tie tie = ties.pop();
      loadKeys(tie.from, tie.to, tie.depth);
      sort(tie.from, tie.to);
      split(tie.from, tie.to, tie.depth);
    }
  }

  /// The length of the beginning that all texts have, which no key need hold.
  private static int sharedBytes(Texts texts) {
    byte[] bytes = texts.bytes();
    int[] offsets = texts.offsets();
    int shared = texts.rows() == 0 ? 0 : texts.length(0);
    for (int row = 1; row < texts.rows() && shared > 0; row++) {
      int end = Math.min(offsets[row + 1], offsets[row] + shared);
      int differs =
          Arrays.mismatch(bytes, offsets[0], offsets[0] + shared, bytes, offsets[row], end);
      shared = differs < 0 ? shared : differs;
    }
    return shared;
  }

  /// The distinct texts, ascending.
  Texts distinct() {
    Mask distinct = new Mask(firsts, texts.rows());
    return texts.take(Gather.select(order, distinct, Scratch.HEAP), distinct.count(), Scratch.HEAP);
  }

  /// For each text, its place among the distinct ones, counted from 1.
  int[] ranks() {
    int[] ranks = new int[texts.rows()];
    int rank = 0;
    for (int place = 0; place < ranks.length; place++) {
      rank += (int) (firsts[place >>> 6] >>> place) & 1;
      ranks[order[place]] = rank;
    }
    return ranks;
  }

  private void loadKeys(int from, int to, int depth) {
    int[] offsets = texts.offsets();
    for (int place = from; place < to; place++) {
      int start = offsets[order[place]] + depth;
      int left = Math.min(CONTINUES, offsets[order[place] + 1] - start);
      keys[place] = (eightBytes(start) & ~(-1L >>> (8 * Math.min(left, KEY_BYTES)))) | left;
    }
  }

  private long eightBytes(int start) {
    byte[] bytes = texts.bytes();
    return start <= bytes.length - Long.BYTES
        ? (long) BIG_ENDIAN.get(bytes, start)
        : (long) BIG_ENDIAN.get(Arrays.copyOfRange(bytes, start, start + Long.BYTES), 0);
  }

  private void split(int from, int to, int depth) {
    for (int start = from, end; start < to; start = end) {
      end = start + 1;
      while (end < to && keys[end] == keys[start]) {
        end++;
      }
      firsts[start >>> 6] |= 1L << start;
      if (end - start > 1 && (keys[start] & 0xFF) == CONTINUES) {
        ties.push(new Tie(start, end, depth + KEY_BYTES));
      }
    }
  }

  private void sort(int from, int to) {
    if (to - from <= MAX_INSERTION_SORT) {
      insertionSort(from, to);
      return;
    }
    Scheduler.checkpoint();
    long differing = 0;
    for (int place = from; place < to; place++) {
      differing |= keys[place] ^ keys[from];
    }
    if (differing != 0) {
      int digit = (63 - Long.numberOfLeadingZeros(differing)) / 8;
      int[] ends = bucketEnds[digit];
      distribute(from, to, 8 * digit, ends);
      for (int bucket = 0, start = from; start < to; start = ends[bucket++]) {
        if (ends[bucket] - start > 1) {
          sort(start, ends[bucket]);
        }
      }
    }
  }

  private void distribute(int from, int to, int shift, int[] ends) {
    Arrays.fill(ends, 0);
    for (int place = from; place < to; place++) {
      ends[(int) (keys[place] >>> shift) & 0xFF]++;
    }
    for (int bucket = 0, start = from; bucket < ends.length; bucket++) {
      int size = ends[bucket];
      ends[bucket] = start;
      start += size;
    }
    for (int place = from; place < to; place++) {
      int target = ends[(int) (keys[place] >>> shift) & 0xFF]++;
      spareKeys[target] = keys[place];
      spareOrder[target] = order[place];
    }
    System.arraycopy(spareKeys, from, keys, from, to - from);
    System.arraycopy(spareOrder, from, order, from, to - from);
  }

  private void insertionSort(int from, int to) {
    for (int next = from + 1; next < to; next++) {
      long key = keys[next];
      int row = order[next];
      int place = next;
      for (; place > from && Long.compareUnsigned(keys[place - 1], key) > 0; place--) {
        keys[place] = keys[place - 1];
        order[place] = order[place - 1];
      }
      keys[place] = key;
      order[place] = row;
    }
  }
}
