package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Footprint;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.KeyHashes;
import dev.galena.plan.SortKey;
import dev.galena.sort.SortedRows;
import dev.galena.sort.Sorter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// How groupings and joins spill: each row gets a numbered bucket, mostly by the hash of its keys,
/// and the sort orders the rows by it. As the size of every bucket is known by then, they are read
/// back in ranges that are sure to fit, and nothing is partitioned twice.
final class Buckets implements AutoCloseable {
  private static final int HASH_BITS = 16;

  /// A row in a hash table takes up to about this many times its own size.
  private static final int TABLE_FACTOR = 4;

  /// A range is kept near the size of the CPU's cache, unless there would be too many.
  private static final long CACHED_BYTES = 4 << 20;

  private static final int ENOUGH_RANGES = 512;

  private final Query query;
  private final List<SqlType> types;
  private final Sorter sorter;

  private final long[] bytes;
  private @Nullable SortedRows sorted;
  private long evenShare;

  /// Buckets for [#addByHash].
  Buckets(Query query, List<SqlType> types) {
    this(query, types, 1 << HASH_BITS);
  }

  Buckets(Query query, List<SqlType> types, int count) {
    this.query = query;
    this.types = types;
    this.sorter =
        query.newBriefSorter(
            Stream.concat(types.stream(), Stream.of(SqlType.BIGINT)).toList(),
            List.of(new SortKey(types.size(), false, false)));

    this.bytes = new long[count];
  }

  /// Rows with equal `keys` share a bucket, here and in any other instance.
  void addByHash(Worker worker, Batch batch, List<Vector> keys, List<SqlType> keyTypes) {
    add(worker, batch, KeyHashes.of(keys, keyTypes, batch.rows(), HASH_BITS, worker.scratch()));
  }

  /// The first `keyCount` columns are the keys.
  void addByHash(Worker worker, Batch batch, int keyCount) {
    addByHash(worker, batch, batch.columns(IntStream.range(0, keyCount).boxed().toList()), types);
  }

  void add(Worker worker, Batch batch, int[] buckets) {
    Scratch scratch = worker.scratch();
    int rows = batch.rows();
    int[] sizes = Footprint.byRow(batch, types, scratch);
    long[] column = scratch.longs(rows);
    synchronized (this) {
      for (int row = 0; row < rows; row++) {
        column[row] = buckets[row];

        bytes[buckets[row]] += sizes[row] + Long.BYTES;
      }
    }
    query.countSpilled(rows);
    sorter.add(
        worker.index(), batch.beside(Batch.of(List.of(new Longs(column, rows)), rows)), scratch);
  }

  /// Ends the adding.
  void finish() {
    sorted = sorter.finish();
    evenShare = Math.max(CACHED_BYTES, Arrays.stream(bytes).sum() / ENOUGH_RANGES);
  }

  /// Cuts the buckets into ranges of which one thread can put each in a table, unless a single
  /// bucket is too large. Returns where each range begins, and where the last one ends.
  ///
  /// @param memory what all threads together may hold
  /// @param beside other buckets that are streamed with these, and count only to spread the work
  int[] ranges(long memory, @Nullable Buckets beside) {
    long most = Math.max(Math.min(memory / query.threads() / TABLE_FACTOR, evenShare), least());
    long mostBeside = beside == null ? Long.MAX_VALUE : beside.evenShare;
    IntArrayList cuts = IntArrayList.of(0);
    long own = 0;
    long other = 0;
    for (int bucket = 0; bucket < bytes.length; bucket++) {
      boolean isFull = own > 0 && own + bytes[bucket] > most && bytes[bucket] > 0;
      if (isFull || other >= mostBeside) {
        cuts.add(bucket);
        own = 0;
        other = 0;
      }
      own += bytes[bucket];
      other += beside == null ? 0 : beside.bytes[bucket];
    }
    cuts.add(bytes.length);
    return cuts.toIntArray();
  }

  private long least() {
    return 2L * Long.BYTES * query.batchRows();
  }

  /// Gives `sink` the rows of the buckets `from..to`, in the same order each time.
  void read(int from, int to, Worker worker, Sink sink) {
    Objects.requireNonNull(sorted)
        .scan(
            from,
            to,
            query.batchRows(),
            worker.scratch(),
            batch -> {
              query.checkCancelled();
              sink.accept(new LazyBatch(batch.rows(), types.size(), batch::column));
            });
  }

  @Override
  public void close() {
    sorted = null;
    sorter.close();
  }
}
