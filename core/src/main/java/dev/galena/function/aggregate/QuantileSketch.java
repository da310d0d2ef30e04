package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.OrderKeys;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.lang.foreign.MemorySegment;
import org.apache.datasketches.kll.KllLongsSketch;
import org.apache.datasketches.quantilescommon.QuantileSearchCriteria;

/// `approx_percentile`: a KLL sketch of [OrderKeys].
final class QuantileSketch extends ObjectStates<KllLongsSketch> {
  /// The sketch holds so many values exactly, and then errs by about 0.7% of the ranks.
  private static final int K = 400;

  private final Fractions fractions;

  QuantileSketch(AggregateFunction use) {
    super(use.result());
    fractions = new Fractions(use);
  }

  @Override
  protected KllLongsSketch create() {
    return KllLongsSketch.newHeapInstance(K);
  }

  @Override
  protected void addValues(Groups groups, Vector values, Scratch scratch) {
    long[] keys = OrderKeys.of((Flat) values.flatten(scratch), scratch);
    if (groups.entries() == 1) {
      state(groups.ids()[0]).update(keys, 0, groups.rows());
      return;
    }
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      state(ids[row]).update(keys[row]);
    }
  }

  @Override
  protected void combine(KllLongsSketch target, KllLongsSketch other) {
    target.merge(other);
  }

  @Override
  protected byte[] toBytes(KllLongsSketch state) {
    return state.toByteArray();
  }

  @Override
  protected void combineSaved(KllLongsSketch target, byte[] saved) {
    target.merge(KllLongsSketch.heapify(MemorySegment.ofArray(saved)));
  }

  @Override
  protected long size(KllLongsSketch state) {
    return 128 + 8L * Math.max(K, state.getNumRetained());
  }

  @Override
  protected void appendResult(KllLongsSketch state, VectorBuilder results) {
    fractions.appendKeys(
        results,
        fraction ->
            fraction == 0
                ? state.getMinItem()
                : fraction == 1
                    ? state.getMaxItem()
                    : state.getQuantile(fraction, QuantileSearchCriteria.INCLUSIVE));
  }
}
