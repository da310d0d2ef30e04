package dev.galena.function.aggregate;

import dev.galena.column.VectorBuilder;
import java.nio.ByteBuffer;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;

/// `approx_count_distinct`.
final class HyperLogLog extends DistinctSketch<HllUnion> {
  /// 16,384 registers give a standard error of 0.8%.
  private static final int REGISTER_BITS = 14;

  HyperLogLog(AggregateFunction use) {
    super(use);
  }

  @Override
  protected HllUnion create() {
    return new HllUnion(REGISTER_BITS);
  }

  @Override
  void update(HllUnion sketch, long value) {
    sketch.update(value);
  }

  @Override
  void update(HllUnion sketch, ByteBuffer bytes) {
    sketch.update(bytes);
  }

  @Override
  protected void combine(HllUnion target, HllUnion other) {
    target.update(other);
  }

  @Override
  protected byte[] toBytes(HllUnion state) {
    return state.toCompactByteArray();
  }

  @Override
  protected void combineSaved(HllUnion target, byte[] saved) {
    target.update(HllSketch.heapify(saved));
  }

  @Override
  protected long size(HllUnion state) {
    return 96L + state.getUpdatableSerializationBytes();
  }

  /// The library's default estimate depends on the order of the rows, and this one does not.
  @Override
  protected void appendResult(HllUnion state, VectorBuilder results) {
    results.appendLong(Math.round(state.getCompositeEstimate()));
  }

  @Override
  protected void appendEmpty(VectorBuilder results) {
    results.appendLong(0);
  }
}
