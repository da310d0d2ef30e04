package dev.galena.engine.group;

import dev.galena.column.Batch;
import dev.galena.column.BatchBuilder;
import dev.galena.column.Coded;
import dev.galena.column.Footprint;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/// One worker's rows, sorted into partitions by the hash of their first columns.
public final class RowLog {
  private static final int PARTITION_BITS = 9;
  public static final int PARTITIONS = 1 << PARTITION_BITS;

  /// @param starts where each partition's rows begin, and where the last one's end
  private record Chunk(Batch rows, int[] starts, long bytes) {}

  private final List<SqlType> types;
  private final List<Integer> keys;
  private final int chunkRows;
  private final BatchBuilder staged;
  private final List<Chunk> chunks = new ArrayList<>();
  private long chunkBytes;

  public RowLog(List<SqlType> types, int keyCount, int chunkRows) {
    this.types = types;
    this.keys = IntStream.range(0, keyCount).boxed().toList();
    this.chunkRows = chunkRows;
    this.staged = new BatchBuilder(types);
  }

  public List<VectorBuilder> newBuilders() {
    return types.stream().map(type -> new VectorBuilder(type.physical())).toList();
  }

  public long bytes() {
    return chunkBytes + staged.retainedBytes();
  }

  public void add(List<Vector> columns, Scratch scratch) {
    staged.append(Batch.of(columns, columns.getFirst().rows()), scratch);
    if (staged.rows() >= chunkRows) {
      flush(scratch);
    }
  }

  /// Must follow the last [#add].
  public void flush(Scratch scratch) {
    int rows = staged.rows();
    if (rows == 0) {
      return;
    }
    long mark = scratch.mark();
    Batch batch = staged.build();
    int[] partitions = KeyHashes.of(batch.columns(keys), types, rows, PARTITION_BITS, scratch);
    int[] starts = new int[PARTITIONS + 2];
    for (int row = 0; row < rows; row++) {
      starts[partitions[row] + 2]++;
    }
    for (int partition = 0; partition < PARTITIONS; partition++) {
      starts[partition + 2] += starts[partition + 1];
    }
    int[] order = scratch.ints(rows);
    for (int row = 0; row < rows; row++) {
      order[starts[partitions[row] + 1]++] = row;
    }
    chunks.add(chunk(batch, order, starts, scratch));
    chunkBytes += chunks.getLast().bytes;
    staged.clear();
    scratch.release(mark);
  }

  private static Chunk chunk(Batch batch, int[] order, int[] starts, Scratch scratch) {
    int rows = batch.rows();
    List<Vector> columns = new ArrayList<>();
    long bytes = (long) Integer.BYTES * starts.length;
    for (int index = 0; index < batch.width(); index++) {
      Vector column = batch.column(index);
      Coded narrow = column instanceof Longs longs ? Offsets.encode(longs, scratch) : null;
      columns.add((narrow == null ? column : narrow).take(order, rows, Scratch.HEAP));
      bytes += narrow == null ? Footprint.of(column) : (long) Integer.BYTES * rows;
    }
    return new Chunk(Batch.of(columns, rows), starts, bytes);
  }

  /// The rows of one partition, as of the last [#flush].
  public long rows(int partition) {
    long rows = 0;
    for (Chunk chunk : chunks) {
      rows += chunk.starts[partition + 1] - chunk.starts[partition];
    }
    return rows;
  }

  /// Appends the rows of one partition to a builder for each column.
  public void read(int partition, List<VectorBuilder> into, Scratch scratch) {
    for (Chunk chunk : chunks) {
      int from = chunk.starts[partition];
      int rows = chunk.starts[partition + 1] - from;
      long mark = scratch.mark();
      for (int column = 0; rows > 0 && column < into.size(); column++) {
        into.get(column)
            .append(chunk.rows.column(column).slice(from, rows, scratch).flatten(scratch), scratch);
      }
      scratch.release(mark);
    }
  }

  /// Hands over all rows, and forgets each chunk of them as it does.
  public void drain(Consumer<Batch> reader, Scratch scratch) {
    flush(scratch);
    while (!chunks.isEmpty()) {
      Chunk chunk = chunks.removeLast();
      chunkBytes -= chunk.bytes;
      reader.accept(chunk.rows.copy());
    }
  }
}
