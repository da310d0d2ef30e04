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
    int stillMissing = 0;
    for (int from = 0; from < search.missingCount; from += STRIDE) {
      int count = Math.min(STRIDE, search.missingCount - from);
      touchSlots(search, from, count);
      findCandidates(search, from, count);
      // A buffer's writer stores a key before its slot.
      VarHandle.acquireFence();
      search.touched += touchKeys(search.candidates, count, search.places);
      stillMissing = confirm(search, from, count, stillMissing);
    }
    search.missingCount = stillMissing;
  }

  /// Fetches the first slot of `count` missing keys.
  void touchSlots(IdSearch search, int from, int count) {
    long[] places = search.places;
    for (int at = 0; at < count; at++) {
      places[at] = slotsAt + 4L * layout.home(search.hashes[search.missing[from + at]]);
    }
    search.touched += touch(bytes, places, count);
  }

  /// Brings bytes into the cache. The shorter this loop, the more of its misses overlap.
  private static int touch(MemorySegment memory, long[] places, int count) {
    int sum = 0;
    for (int at = 0; at < count; at++) {
      sum += memory.get(ValueLayout.JAVA_BYTE, places[at]);
    }
    return sum;
  }

  /// Notes for each key the index in the first slot with its hash bits, or -1. Every key looks at
  /// one slot in each round, since a loop for each key would mispredict its end.
  private void findCandidates(IdSearch search, int from, int count) {
    long[] probes = search.places;
    for (int at = 0; at < count; at++) {
      probes[at] = (long) at << 32 | layout.home(search.hashes[search.missing[from + at]]);
    }
    for (int open = count; open > 0; ) {
      open = probe(search, from, open);
    }
  }

  /// One round over `open` probes, each a key's position in the stride above its next slot. It
  /// keeps those that met another key's slot, and returns their number.
  private int probe(IdSearch search, int from, int open) {
    long[] probes = search.places;
    int[] candidates = search.candidates;
    int kept = 0;
    for (int index = 0; index < open; index++) {
      int at = (int) (probes[index] >>> 32);
      int slot = (int) probes[index];
      int entry = slot(slot);
      int otherBits = (entry ^ (int) search.hashes[search.missing[from + at]]) & ~indexMask;
      candidates[at] = (entry & indexMask) - 1;
      probes[kept] = (long) at << 32 | layout.after(slot);
      kept += ((entry | -entry) & (otherBits | -otherBits)) >>> 31;
    }
    return kept;
  }

  /// Fetches both ends of the keys of `count` indexes, of which some may be -1.
  private int touchKeys(int[] indexes, int count, long[] places) {
    int sum = 0;
    if (width == VARIED) {
      for (int at = 0; at < count; at++) {
        places[at] = offsetsAt + 4L * Math.max(indexes[at], 0);
      }
      sum = touch(bytes, places, count);
    }
    for (int at = 0; at < count; at++) {
      int index = Math.max(indexes[at], 0);
      places[2 * at] = KEYS_AT + (long) start(index);
      places[2 * at + 1] = KEYS_AT + (long) start(index + 1);
    }
    return sum + touch(bytes, places, 2 * count);
  }

  private int confirm(IdSearch search, int from, int count, int missingSoFar) {
    int stillMissing = missingSoFar;
    for (int at = 0; at < count; at++) {
      int row = search.missing[from + at];
      int index = search.candidates[at];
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
    if (length < 8) {
      return (difference(at, other, from, 0) & ~(-1L << (8 * length))) == 0;
    }
    // Three words that may overlap cover most keys without a loop.
    long difference =
        difference(at, other, from, 0)
            | difference(at, other, from, Math.min(8, length - 8))
            | difference(at, other, from, length - 8);
    for (int done = 16; done < length - 8; done += 8) {
      difference |= difference(at, other, from, done);
    }
    return difference == 0;
  }

  private long difference(long at, byte[] other, int from, int offset) {
    return bytes.get(LONG, at + offset) ^ IdKeys.word(other, from + offset);
  }

  /// Where a key starts among the keys, which is also where the one before it ends.
  int start(int index) {
    return width != VARIED ? index * width : verifiedInt(offsetsAt + 4L * index);
  }

  /// The value of an id, where the keys are longs.
  long longOf(int id) {
    long at = KEYS_AT + (long) (id - firstId) * Long.BYTES;
    verify(at, Long.BYTES);
    return bytes.get(LONG, at);
  }

  /// Copies the key of `length` bytes at `start`, and may overwrite 8 bytes past it.
  void copyKey(int start, int length, byte[] target, int targetAt) {
    long at = KEYS_AT + (long) start;
    verify(at, length);
    // The fewer instructions a key takes, the more keys' cache misses overlap.
    int last = Math.max(length - 8, 0);
    copyWord(at, target, targetAt, 0);
    copyWord(at, target, targetAt, Math.min(8, last));
    copyWord(at, target, targetAt, last);
    for (int done = 16; done < last; done += 8) {
      copyWord(at, target, targetAt, done);
    }
  }

  private void copyWord(long at, byte[] target, int targetAt, int offset) {
    IdKeys.setWord(target, targetAt + offset, bytes.get(LONG, at + offset));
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
      long[] places = scratch.longs(keys.rows() + 1);
      for (int row = 0; row < keys.rows(); row++) {
        places[row] = 4L * target.home(hashes[row]);
      }
      // Stored only so that the reads stay.
      places[keys.rows()] = touch(table, places, keys.rows());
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
    if (checksums != null && !checksums.isAllVerified()) {
      checksums.verify(from, count);
    }
  }
}
