package dev.galena.catalog;

import static dev.galena.catalog.IdLayout.INT;
import static dev.galena.catalog.IdLayout.KEYS_AT;
import static dev.galena.catalog.IdLayout.VARIED;

import com.dynatrace.hash4j.hashing.Hasher64;
import dev.galena.column.Texts;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;

/// A run of new ids off the heap, of a fixed capacity. One thread adds while any number read.
final class IdBuffer implements AutoCloseable {
  /// A transaction writes its new ids to a file when they reach one of these limits.
  static final int MAX_IDS = 1 << 24;

  static final int MAX_KEY_BYTES = 1 << 29;

  private final Arena arena = Arena.ofShared();
  private final IdLayout layout;
  private final MemorySegment bytes;
  private final MemorySegment table;
  private final IdRun run;
  private volatile int count;
  private int keyBytes;

  private IdBuffer(int firstId, int capacity, int width, int keyRoom) {
    layout = new IdLayout(capacity, width, keyRoom, 2 * capacity + 1);
    bytes = arena.allocate(layout.end(), Long.BYTES);
    table = bytes.asSlice(layout.slotsAt());
    run = new IdRun(bytes, layout, firstId, null);
  }

  /// A buffer with no room.
  static IdBuffer empty(int firstId) {
    return new IdBuffer(firstId, 0, 0, 0);
  }

  /// What the missing keys of a search would add, at most.
  record Demand(int count, long keyBytes, int width) {
    static Demand of(IdSearch search) {
      long keyBytes = 0;
      int width = search.keys.length(search.missing[0]);
      for (int at = 0; at < search.missingCount; at++) {
        int length = search.keys.length(search.missing[at]);
        keyBytes += length;
        width = IdLayout.commonWidth(width, length);
      }
      return new Demand(search.missingCount, keyBytes, width);
    }
  }

  IdRun run() {
    return run;
  }

  int count() {
    return count;
  }

  int endId() {
    return run.firstId() + count;
  }

  /// Whether it would stay within `maxIds` and [#MAX_KEY_BYTES]. An empty one takes anything.
  boolean mayGrowBy(Demand demand, int maxIds) {
    return count == 0
        || (count + demand.count() <= maxIds && keyBytes + demand.keyBytes() <= MAX_KEY_BYTES);
  }

  boolean hasRoomFor(Demand demand) {
    return count + demand.count() <= layout.capacity()
        && keyBytes + demand.keyBytes() <= layout.keyBytes()
        && IdLayout.commonWidth(layout.width(), demand.width()) == layout.width();
  }

  /// A copy that has room for `demand` and about as much again as it then holds.
  IdBuffer grown(Demand demand, Hasher64 hasher) {
    int needed = count + demand.count();
    long neededBytes = keyBytes + demand.keyBytes();
    int capacity = Math.max(needed, Math.min(MAX_IDS, 2 * needed));
    int width = count == 0 ? demand.width() : IdLayout.commonWidth(layout.width(), demand.width());
    int keyRoom = (int) Math.max(neededBytes, Math.min(MAX_KEY_BYTES, 2 * neededBytes));
    IdBuffer grown = new IdBuffer(run.firstId(), capacity, width, keyRoom);
    MemorySegment.copy(bytes, KEYS_AT, grown.bytes, KEYS_AT, keyBytes);
    for (int index = 1; index <= count; index++) {
      grown.setStart(index, run.start(index));
    }
    run.enterAll(count, hasher, grown.layout, grown.table, run.firstId());
    grown.keyBytes = keyBytes;
    grown.count = count;
    return grown;
  }

  /// Gives every missing key its id. There must be room for them.
  void addMissing(IdSearch search) {
    Texts keys = search.keys;
    int added = count;
    for (int at = 0; at < search.missingCount; at++) {
      if (at % IdRun.STRIDE == 0) {
        run.touchSlots(search, at, Math.min(IdRun.STRIDE, search.missingCount - at));
      }
      int row = search.missing[at];
      // Another thread, or an earlier row, may have added it since the search.
      int index = run.indexOf(keys, row, search.hashes[row]);
      if (index < 0) {
        index = added++;
        int length = keys.length(row);
        long target = KEYS_AT + (long) keyBytes;
        MemorySegment.copy(
            keys.bytes(), keys.offsets()[row], bytes, ValueLayout.JAVA_BYTE, target, length);
        keyBytes += length;
        setStart(added, keyBytes);
        VarHandle.releaseFence();
        layout.enter(table, search.hashes[row], index);
      }
      search.ids[row] = run.firstId() + index;
    }
    count = added;
  }

  private void setStart(int index, int start) {
    if (layout.width() == VARIED) {
      bytes.set(INT, layout.offsetsAt() + 4L * index, start);
    }
  }

  @Override
  public void close() {
    arena.close();
  }
}
