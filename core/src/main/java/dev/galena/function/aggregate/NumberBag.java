package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.Scheduler;
import dev.galena.base.SqlState;
import dev.galena.column.Texts;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/// Longs with their repeats. They are listed, unless a long list proves to have few different ones:
/// then each is held once with its count, and billions of durations or prices take little memory.
final class NumberBag {
  private static final int LONG_LIST = 1 << 16;
  private static final int MOST_VALUES = Texts.MAX_BYTES;
  private static final int SMALL_RANGE = 24;

  private long[] list = new long[4];
  private int length;

  private @Nullable Long2LongOpenHashMap counts;
  private long counted;

  long size() {
    return length + counted;
  }

  long bytes() {
    return 64 + 8L * list.length + (counts == null ? 0 : 32L * counts.size());
  }

  void add(long value) {
    if (length == list.length) {
      makeRoom();
    }
    list[length++] = value;
  }

  void add(long[] values, int from, int to) {
    for (int at = from; at < to; ) {
      if (length == list.length) {
        makeRoom();
      }
      int moved = Math.min(to - at, list.length - length);
      System.arraycopy(values, at, list, length, moved);
      length += moved;
      at += moved;
    }
  }

  private void makeRoom() {
    if (counts != null && length >= LONG_LIST) {
      countList();
      return;
    }
    if (length == LONG_LIST) {
      Long2LongOpenHashMap trial = count(new Long2LongOpenHashMap());
      if (trial.size() < LONG_LIST / 2) {
        counts = trial;
        counted = length;
        length = 0;
        return;
      }
    }
    if (length == MOST_VALUES) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          "A group has over 2 billion varied values. Use approx_percentile.");
    }
    list = Arrays.copyOf(list, (int) Math.min(2L * length, MOST_VALUES));
  }

  private Long2LongOpenHashMap count(Long2LongOpenHashMap into) {
    for (int index = 0; index < length; index++) {
      if (index % LONG_LIST == 0) {
        Scheduler.checkpoint();
      }
      into.addTo(list[index], 1);
    }
    return into;
  }

  private Long2LongOpenHashMap countList() {
    counts = count(counts == null ? new Long2LongOpenHashMap() : counts);
    counted += length;
    length = 0;
    return counts;
  }

  void addAll(NumberBag other) {
    if (other.counts != null) {
      Long2LongOpenHashMap own = countList();
      own.ensureCapacity(other.counts.size());
      other.counts.forEach(own::addTo);
      counted += other.counted;
    }
    add(other.list, 0, other.length);
  }

  /// The length of the list, its values, and then each counted value with its count.
  byte[] toBytes() {
    long pairs = counts == null ? 0 : counts.size();
    ByteBuffer bytes = ByteBuffer.allocate(Texts.checkedLength(4 + 8L * length + 16 * pairs));
    bytes.putInt(length).asLongBuffer().put(list, 0, length);
    bytes.position(4 + 8 * length);
    if (counts != null) {
      counts.forEach((value, count) -> bytes.putLong(value).putLong(count));
    }
    return bytes.array();
  }

  void addAll(ByteBuffer saved) {
    for (int left = saved.getInt(); left > 0; left--) {
      add(saved.getLong());
    }
    while (saved.hasRemaining()) {
      long value = saved.getLong();
      long count = saved.getLong();
      countList().addTo(value, count);
      counted += count;
    }
  }

  /// The most frequent value, and of several the least, or the greatest if `descending`.
  long mode(boolean descending) {
    long best = 0;
    long most = 0;
    for (Long2LongMap.Entry entry :
        (counts == null ? count(new Long2LongOpenHashMap()) : countList()).long2LongEntrySet()) {
      long count = entry.getLongValue();
      if (count > most || (count == most && entry.getLongKey() > best == descending)) {
        best = entry.getLongKey();
        most = count;
      }
    }
    return best;
  }

  /// The value that has `rank` values before it in ascending order.
  long at(long rank) {
    if (counts == null) {
      return select((int) rank);
    }
    Long2LongOpenHashMap all = countList();
    long[] values = all.keySet().toLongArray();
    Arrays.sort(values);
    int index = 0;
    for (long seen = all.get(values[0]); seen <= rank; seen += all.get(values[index])) {
      index++;
    }
    return values[index];
  }

  /// Quickselect, which only reorders the list. Random pivots keep any input from being slow.
  private long select(int rank) {
    int from = 0;
    int to = length;
    while (to - from > SMALL_RANGE) {
      Scheduler.checkpoint();
      long pivot = list[ThreadLocalRandom.current().nextInt(from, to)];
      int below = pivot == Long.MIN_VALUE ? from : moveForward(from, to, pivot - 1);
      if (rank < below) {
        to = below;
      } else {
        from = moveForward(below, to, pivot);
        if (rank < from) {
          return pivot;
        }
      }
    }
    Arrays.sort(list, from, to);
    return list[rank];
  }

  /// Puts the values up to `most` first, and returns where they end. It swaps always and advances
  /// sometimes, as a branch would mispredict.
  private int moveForward(int from, int to, long most) {
    long[] values = list;
    int end = from;
    for (int index = from; index < to; index++) {
      long value = values[index];
      values[index] = values[end];
      values[end] = value;
      end += value <= most ? 1 : 0;
    }
    return end;
  }
}
