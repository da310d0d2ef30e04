package dev.galena.engine.group;

import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.Arrays;

/// The distinct pairs of a number local to a slice and a label, such as an entity and its group.
///
/// With few labels it is a bitmap for each label. Once those would outgrow the cache, pairs are
/// listed as they come, and later bucketed by their local number, so that remembering each label's
/// last local number finds the repeats.
public final class PairSet {
  /// Takes distinct pairs. The arrays are reused after the call.
  public interface Reader {
    /// The pairs of `label` with each row of `locals`.
    void acceptLabel(int label, Mask locals);

    void acceptPairs(int[] locals, int[] labels, int length);
  }

  private static final int MOST_WORDS = 1 << 19;
  private static final int FIRST_LIST = 1 << 12;

  /// The list is made longer rather than cleared of repeats until it has this many pairs.
  private static final int LONG_LIST = 1 << 22;

  private int localRange;
  private int labelRange;
  private boolean listing;

  private long[] bitmaps = {};
  private int stride;

  private int[] locals = {};
  private int[] labels = {};
  private int listed;
  private int[] bucketed = {};
  private int[] bucketEnds = {};
  private int[] lastLocals = {};

  public long bytes() {
    return 8L * (bitmaps.length + locals.length)
        + 4L * (bucketed.length + bucketEnds.length + lastLocals.length);
  }

  /// Adds pairs whose parts lie below the ranges, which may only rise until [#drain].
  public void add(
      int[] newLocals, int newLocalRange, int[] newLabels, int newLabelRange, int length) {
    if (!listing && (newLocalRange > stride * 64 || newLabelRange > labelRange)) {
      widen(newLocalRange, newLabelRange);
    }
    localRange = newLocalRange;
    labelRange = Math.max(labelRange, newLabelRange);
    if (listing) {
      reserve(length);
      System.arraycopy(newLocals, 0, locals, listed, length);
      System.arraycopy(newLabels, 0, labels, listed, length);
      listed += length;
    } else {
      setBits(bitmaps, stride, newLocals, newLabels, length);
    }
  }

  private static void setBits(long[] words, int stride, int[] locals, int[] labels, int length) {
    for (int index = 0; index < length; index++) {
      words[labels[index] * stride + (locals[index] >>> 6)] |= 1L << locals[index];
    }
  }

  private void widen(int newLocalRange, int newLabelRange) {
    // An odd number of cache lines, or one local number's bits would all share a cache set.
    int newStride = Math.max(stride, ((Mask.wordCount(newLocalRange) + 7) & -8) | 8);
    long needed = (long) newStride * Math.max(labelRange, newLabelRange);
    if (needed > MOST_WORDS) {
      listBitmaps();
    } else if (newStride > stride || needed > bitmaps.length) {
      long[] wider = new long[(int) Math.min(MOST_WORDS, needed * 2)];
      for (int label = 0; label < labelRange; label++) {
        System.arraycopy(bitmaps, label * stride, wider, label * newStride, stride);
      }
      bitmaps = wider;
      stride = newStride;
    }
  }

  private void listBitmaps() {
    for (int label = 0; label < labelRange; label++) {
      for (int word = 0; word < stride; word++) {
        for (long bits = bitmaps[label * stride + word]; bits != 0; bits &= bits - 1) {
          reserve(1);
          locals[listed] = word * 64 + Long.numberOfTrailingZeros(bits);
          labels[listed++] = label;
        }
      }
    }
    bitmaps = new long[0];
    listing = true;
  }

  private void reserve(int added) {
    if (listed + added < locals.length) {
      return;
    }
    if (listing && listed >= LONG_LIST) {
      removeRepeats();
    }
    if (listed + added >= locals.length / 2) {
      int length = Math.max(FIRST_LIST, Capacity.doubled(listed + added));
      locals = Arrays.copyOf(locals, Math.max(length, locals.length));
      labels = Arrays.copyOf(labels, locals.length);
    }
  }

  private void removeRepeats() {
    bucketed = atLeast(bucketed, listed);
    bucketEnds = atLeast(bucketEnds, localRange + 1);
    lastLocals = atLeast(lastLocals, labelRange);
    Arrays.fill(bucketEnds, 0, localRange + 1, 0);
    for (int pair = 0; pair < listed; pair++) {
      bucketEnds[locals[pair] + 1]++;
    }
    for (int local = 0; local < localRange; local++) {
      bucketEnds[local + 1] += bucketEnds[local];
    }
    for (int pair = 0; pair < listed; pair++) {
      bucketed[bucketEnds[locals[pair]]++] = labels[pair];
    }
    // Notes each bucket's local number at its first pair; the largest so far is then the present
    // one.
    Arrays.fill(locals, 0, listed, 0);
    for (int local = 1; local < localRange; local++) {
      locals[bucketEnds[local - 1]] = local;
    }
    keepFirsts();
    for (int pair = 0; pair < listed; pair++) {
      lastLocals[labels[pair]] = 0;
    }
  }

  private void keepFirsts() {
    int kept = 0;
    int local = 0;
    for (int pair = 0; pair < listed; pair++) {
      local = Math.max(local, locals[pair]);
      int label = bucketed[pair];
      locals[kept] = local;
      labels[kept] = label;
      kept += (lastLocals[label] - local - 1) >>> 31;
      lastLocals[label] = local + 1;
    }
    listed = kept;
  }

  private static int[] atLeast(int[] array, int length) {
    return array.length >= length ? array : new int[length + length / 2];
  }

  /// Hands over every pair once, and forgets them.
  public void drain(Reader reader, Scratch scratch) {
    if (listing && listed > 0) {
      removeRepeats();
      reader.acceptPairs(locals, labels, listed);
    } else if (!listing) {
      for (int label = 0; label < labelRange; label++) {
        long mark = scratch.mark();
        long[] words = scratch.longs(stride);
        System.arraycopy(bitmaps, label * stride, words, 0, stride);
        Mask present = new Mask(words, stride * 64);
        if (!present.isEmpty()) {
          Arrays.fill(bitmaps, label * stride, (label + 1) * stride, 0);
          reader.acceptLabel(label, present);
        }
        scratch.release(mark);
      }
    }
    listed = 0;
    labelRange = 0;
  }
}
