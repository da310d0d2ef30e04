package dev.galena.catalog;

import static dev.galena.catalog.IdLayout.INT;
import static dev.galena.catalog.IdLayout.KEYS_AT;
import static dev.galena.catalog.IdLayout.LONG;
import static dev.galena.catalog.IdLayout.VARIED;

import com.dynatrace.hash4j.hashing.Hasher64;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/// Reads the keys of consecutive ids and their hash table, from a file or from an [IdBuffer]. A
/// key's index is its id less the run's first.
final class IdRun {
  /// The keys that are searched together: enough for their cache misses to overlap, and few enough
  /// for what was fetched to stay.
  static final int STRIDE = 256;

  private final MemorySegment bytes;
  private final IdLayout layout;
  private final int firstId;
  private final @Nullable PieceChecksums checksums;
  private final int width;
  private final long offsetsAt;
  private final long slotsAt;
  private final int indexMask;

  IdRun(MemorySegment bytes, IdLayout layout, int firstId, @Nullable PieceChecksums checksums) {
    this.bytes = bytes;
    this.layout = layout;
    this.firstId = firstId;
    this.checksums = checksums;
    this.width = layout.width();
    this.offsetsAt = layout.offsetsAt();
    this.slotsAt = layout.slotsAt();
    this.indexMask = layout.indexMask();
  }

  IdLayout layout() {
    return layout;
  }

  int firstId() {
    return firstId;
  }

  /// Gives their ids to the missing keys that this run has.
  ///
  /// A lookup misses the cache twice, on the slot and on the key. Each step is a loop of its own
  /// with no branch on what it reads, so that the processor waits for many misses at once.
  void resolve(IdSearch search) {
    int[] candidates = new int[STRIDE];
    int stillMissing = 0;
    for (int from = 0; from < search.missingCount; from += STRIDE) {
      int count = Math.min(STRIDE, search.missingCount - from);
      touchSlots(search, from, count);
      findCandidates(search, from, count, candidates);
      // A buffer's writer stores a key before its slot.
      VarHandle.acquireFence();
      touchKeys(search, count, candidates);
      stillMissing = confirm(search, from, count, candidates, stillMissing);
    }
    search.missingCount = stillMissing;
  }

  /// Fetches the first slot of `count` missing keys.
  void touchSlots(IdSearch search, int from, int count) {
    int sum = 0;
    for (int at = from; at < from + count; at++) {
      sum += bytes.get(INT, slotsAt + 4L * layout.home(search.hashes[search.missing[at]]));
    }
    search.touched += sum;
  }

  /// Notes for each key the index in the first slot with its hash bits, or -1.
  private void findCandidates(IdSearch search, int from, int count, int[] candidates) {
    for (int at = 0; at < count; at++) {
      long hash = search.hashes[search.missing[from + at]];
      int slot = layout.home(hash);
      int entry = slot(slot);
      while (entry != 0 && !mayBe(entry, hash)) {
        slot = layout.after(slot);
        entry = slot(slot);
      }
      candidates[at] = (entry & indexMask) - 1;
    }
  }

  private void touchKeys(IdSearch search, int count, int[] candidates) {
    int sum = 0;
    for (int at = 0; at < count; at++) {
      sum += touchKey(Math.max(candidates[at], 0));
    }
    search.touched += sum;
  }

  /// Reads both ends of a key without verifying anything, and so stays within bounds by itself.
  private int touchKey(int index) {
    long start = width != VARIED ? (long) index * width : bytes.get(INT, offsetsAt + 4L * index);
    long at = KEYS_AT + Math.min(start & Integer.MAX_VALUE, layout.keyBytes());
    return bytes.get(ValueLayout.JAVA_BYTE, at)
        + bytes.get(ValueLayout.JAVA_BYTE, Math.min(at + (width > 0 ? width : 16), offsetsAt));
  }

  private int confirm(IdSearch search, int from, int count, int[] candidates, int missingSoFar) {
    int stillMissing = missingSoFar;
    for (int at = 0; at < count; at++) {
      int row = search.missing[from + at];
      int index = candidates[at];
      if (index >= 0 && !holds(index, search.keys, row)) {
        index = indexOf(search.keys, row, search.hashes[row]);
      }
      if (index >= 0) {
        search.ids[row] = firstId + index;
      } else {
        search.missing[stillMissing++] = row;
      }
    }
    return stillMissing;
  }

  /// The index of one key, or -1.
  int indexOf(Texts keys, int row, long hash) {
    for (int slot = layout.home(hash); ; slot = layout.after(slot)) {
      int entry = slot(slot);
      VarHandle.acquireFence();
      int index = (entry & indexMask) - 1;
      if (entry == 0 || (mayBe(entry, hash) && holds(index, keys, row))) {
        return index;
      }
    }
  }

  private boolean mayBe(int entry, long hash) {
    return ((entry ^ (int) hash) & ~indexMask) == 0;
  }

  private int slot(int slot) {
    return verifiedInt(slotsAt + 4L * slot);
  }

  private boolean holds(int index, Texts keys, int row) {
    int length = keys.length(row);
    int start = start(index);
    if (start(index + 1) - start != length) {
      return false;
    }
    long at = KEYS_AT + (long) start;
    verify(at, length);
    byte[] other = keys.bytes();
    int from = keys.offsets()[row];
    long difference = 0;
    int done = 0;
    for (; done + 8 <= length; done += 8) {
      difference |= bytes.get(LONG, at + done) ^ IdKeys.word(other, from + done);
    }
    long tail = bytes.get(LONG, at + done) ^ IdKeys.word(other, from + done);
    return (difference | (tail & ~(-1L << 8 * (length - done)))) == 0;
  }

  /// Where a key starts among the keys, which is also where the one before it ends.
  int start(int index) {
    return width != VARIED ? index * width : verifiedInt(offsetsAt + 4L * index);
  }

  /// Copies the key of `length` bytes at `start`, and may overwrite 7 bytes past it.
  void copyKey(int start, int length, byte[] target, int targetAt) {
    long at = KEYS_AT + (long) start;
    verify(at, length);
    for (int done = 0; done < length; done += 8) {
      IdKeys.setWord(target, targetAt + done, bytes.get(LONG, at + done));
    }
  }

  /// The keys from index `from` up to `to`, end to end.
  MemorySegment keyBytes(int from, int to) {
    long at = KEYS_AT + (long) start(from);
    int length = start(to) - start(from);
    verify(at, length);
    return bytes.asSlice(at, length);
  }

  /// The keys from index `from` up to `to`.
  Texts keys(int from, int to, Scratch scratch) {
    int[] offsets = scratch.ints(to - from + 1);
    int base = start(from);
    for (int index = from; index <= to; index++) {
      offsets[index - from] = start(index) - base;
    }
    int length = offsets[to - from];
    byte[] keys = scratch.bytes(length);
    MemorySegment.copy(keyBytes(from, to), ValueLayout.JAVA_BYTE, 0, keys, 0, length);
    return new Texts(keys, offsets, to - from);
  }

  /// Enters the first `count` keys in the slots of a larger run, whose first id is `targetFirstId`.
  void enterAll(
      int count, Hasher64 hasher, IdLayout target, MemorySegment table, int targetFirstId) {
    Scratch scratch = new Scratch();
    long mark = scratch.mark();
    for (int from = 0; from < count; from += STRIDE) {
      Texts keys = keys(from, Math.min(count, from + STRIDE), scratch);
      long[] hashes = IdSearch.hash(keys, hasher, scratch);
      int[] homes = scratch.ints(keys.rows());
      for (int row = 0; row < keys.rows(); row++) {
        // Stored only so that the reads stay, and their cache misses overlap.
        homes[row] = table.get(INT, 4L * target.home(hashes[row]));
      }
      for (int row = 0; row < keys.rows(); row++) {
        target.enter(table, hashes[row], firstId - targetFirstId + from + row);
      }
      scratch.release(mark);
    }
  }

  private int verifiedInt(long at) {
    verify(at, Integer.BYTES);
    return bytes.get(INT, at);
  }

  void verify(long from, long count) {
    if (checksums != null) {
      checksums.verify(from, count);
    }
  }
}
