package dev.galena.function.aggregate;

import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/// Exact percentiles and modes of texts and wide values, from the count of each different one.
final class ValueCounts extends ObjectStates<ValueCounts.Counts> {
  private static final int ENTRY_BYTES = 112;

  private final RowCodec codec;
  private final BiConsumer<Sorted, VectorBuilder> finish;

  /// A value as [RowCodec] writes it.
  private record Value(byte[] bytes) implements Comparable<Value> {
    @Override
    public int compareTo(Value other) {
      return Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Value value && Arrays.equals(bytes, value.bytes);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(bytes);
    }
  }

  static final class Counts {
    private final Map<Value, long[]> byValue = new HashMap<>();
    private long valueBytes;

    private void add(Value value, long count) {
      int before = byValue.size();
      byValue.computeIfAbsent(value, _ -> new long[1])[0] += count;
      valueBytes += byValue.size() > before ? value.bytes.length : 0;
    }
  }

  /// A group's different values in order, with the count of each.
  record Sorted(RowCodec codec, List<byte[]> values, long[] counts) {
    void append(int index, VectorBuilder results) {
      byte[] chosen = values.get(index);
      results.append(
          codec.decode(new Texts(chosen, new int[] {0, chosen.length}, 1)).getFirst(),
          Scratch.HEAP);
    }
  }

  ValueCounts(AggregateFunction use, BiConsumer<Sorted, VectorBuilder> finish) {
    super(use.result());
    this.codec = new RowCodec(List.of(new Ordering(0, use.parameter(0), use.descending(), false)));
    this.finish = finish;
  }

  @Override
  protected Counts create() {
    return new Counts();
  }

  @Override
  protected void addValues(Groups groups, Vector values, Scratch scratch) {
    Tally tally = Tally.of(groups, values, scratch);
    Texts rows = codec.encode(List.of(tally.values()), tally.values().rows(), scratch);
    for (int row = 0; row < rows.rows(); row++) {
      byte[] bytes = Arrays.copyOfRange(rows.bytes(), rows.offsets()[row], rows.offsets()[row + 1]);
      state(tally.groups()[row]).add(new Value(bytes), tally.counts()[row]);
    }
  }

  @Override
  protected void combine(Counts target, Counts other) {
    other.byValue.forEach((value, count) -> target.add(value, count[0]));
  }

  @Override
  protected byte[] toBytes(Counts state) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Texts.checkedLength(state.valueBytes + 12L * state.byValue.size()));
    state.byValue.forEach(
        (value, count) -> bytes.putInt(value.bytes.length).put(value.bytes).putLong(count[0]));
    return bytes.array();
  }

  @Override
  protected void combineSaved(Counts target, byte[] saved) {
    for (ByteBuffer bytes = ByteBuffer.wrap(saved); bytes.hasRemaining(); ) {
      byte[] value = new byte[bytes.getInt()];
      target.add(new Value(value), bytes.get(value).getLong());
    }
  }

  @Override
  protected long size(Counts state) {
    return state.valueBytes + ENTRY_BYTES * (state.byValue.size() + 1L);
  }

  @Override
  protected void appendResult(Counts state, VectorBuilder results) {
    List<Map.Entry<Value, long[]>> sorted =
        state.byValue.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList();
    long[] counts = sorted.stream().mapToLong(entry -> entry.getValue()[0]).toArray();
    List<byte[]> values = sorted.stream().map(entry -> entry.getKey().bytes).toList();
    finish.accept(new Sorted(codec, values, counts), results);
  }
}
