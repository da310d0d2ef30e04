package dev.galena.engine.group;

import dev.galena.base.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One worker's pairs of a 64-bit key and a group, for a distinct count that slices cannot do.
/// Pairs are only sorted into partitions as they come, since one table of them all would miss the
/// cache for each. [UniquePairs] then removes the repeats of one partition at a time.
public final class PairLog {
  public static final int PARTITIONS = 256;

  private static final int CHUNK_PAIRS = 1 << 15;
  private static final int BYTES_PER_PAIR = Long.BYTES + Integer.BYTES;

  /// @param starts where each partition's pairs begin, and where the last one's end
  private record Chunk(long[] keys, int[] groups, int[] starts) {}

  /// Takes the first `length` pairs of two arrays.
  @FunctionalInterface
  public interface Reader {
    void accept(long[] keys, int[] groups, int length);
  }

  private final RepeatFilter filter = new RepeatFilter();
  private final Cancellation cancellation;
  private final List<Chunk> chunks = new ArrayList<>();
  private long[] keys = {};
  private int[] groups = {};
  private int staged;
  private long logged;

  /// Repeats are removed whenever this many pairs are logged, so memory follows the distinct pairs.
  private long compactAt;

  public PairLog(long memoryBytes, Cancellation cancellation) {
    this.cancellation = cancellation;
    compactAt = memoryBytes / BYTES_PER_PAIR;
  }

  static long hash(long key, int group) {
    return ((key ^ key >>> 29) + group * 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L;
  }

  /// By the key alone, as each worker numbers its groups in its own way.
  private static int partition(long key) {
    return (int) (((key ^ key >>> 32) * 0xD6E8FEB86659FD93L) >>> 56);
  }

  public long bytes() {
    return (logged + keys.length) * BYTES_PER_PAIR + filter.bytes();
  }

  /// Adds pairs whose groups lie below `groupCount`.
  public void add(long[] newKeys, int[] newGroups, int groupCount, int length) {
    if (staged + length >= keys.length) {
      keys = Arrays.copyOf(keys, 2 * (staged + length));
      groups = Arrays.copyOf(groups, keys.length);
    }
    staged = filter.keepNew(newKeys, newGroups, groupCount, length, keys, groups, staged);
    if (staged >= Math.min(CHUNK_PAIRS, compactAt)) {
      flush();
      if (logged > compactAt) {
        compact();
      }
    }
  }

  /// Must follow the last [#add].
  public void flush() {
    int[] starts = new int[PARTITIONS + 2];
    for (int pair = 0; pair < staged; pair++) {
      starts[partition(keys[pair]) + 2]++;
    }
    for (int partition = 0; partition < PARTITIONS; partition++) {
      starts[partition + 2] += starts[partition + 1];
    }
    Chunk chunk = new Chunk(new long[staged], new int[staged], starts);
    for (int pair = 0; pair < staged; pair++) {
      int at = starts[partition(keys[pair]) + 1]++;
      chunk.keys[at] = keys[pair];
      chunk.groups[at] = groups[pair];
    }
    chunks.add(chunk);
    logged += staged;
    staged = 0;
  }

  /// Adds one partition's pairs to `unique`, with each group `g` as `renumbered[g]` if that is
  /// given.
  public void read(int partition, int @Nullable [] renumbered, UniquePairs unique) {
    for (Chunk chunk : chunks) {
      unique.add(
          chunk.keys,
          chunk.groups,
          renumbered,
          chunk.starts[partition],
          chunk.starts[partition + 1]);
    }
  }

  /// Hands over all pairs, some perhaps repeated, and forgets them.
  public void drain(Reader reader) {
    reader.accept(keys, groups, staged);
    staged = 0;
    logged = 0;
    while (!chunks.isEmpty()) {
      Chunk chunk = chunks.removeLast();
      reader.accept(chunk.keys, chunk.groups, chunk.keys.length);
    }
  }

  /// The pairs in one partition, repeats included.
  public long size(int partition) {
    long size = 0;
    for (Chunk chunk : chunks) {
      size += chunk.starts[partition + 1] - chunk.starts[partition];
    }
    return size;
  }

  private void compact() {
    List<Chunk> compacted = new ArrayList<>();
    UniquePairs unique = new UniquePairs();
    logged = 0;
    for (int partition = 0; partition < PARTITIONS; partition++) {
      cancellation.check();
      unique.restart(size(partition));
      read(partition, null, unique);
      int count = unique.size();
      int[] starts = new int[PARTITIONS + 1];
      Arrays.fill(starts, partition + 1, starts.length, count);
      compacted.add(
          new Chunk(
              Arrays.copyOf(unique.keys(), count), Arrays.copyOf(unique.groups(), count), starts));
      logged += count;
    }
    chunks.clear();
    chunks.addAll(compacted);
    compactAt = Math.max(compactAt, 2 * logged);
  }
}
