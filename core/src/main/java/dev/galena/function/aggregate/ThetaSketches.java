package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.function.Supplier;
import org.apache.datasketches.theta.CompactThetaSketch;
import org.apache.datasketches.theta.ThetaSetOperation;
import org.apache.datasketches.theta.ThetaUnion;

/// The theta sketch of values, or the union of such sketches. In SQL a sketch is text: the
/// library's compact form in Base64.
final class ThetaSketches extends DistinctSketch<ThetaUnion> {
  static final int MOST_ENTRIES = 1 << 26;

  private static final int DEFAULT_ENTRIES = 1 << 14;
  private static final int LEAST_ENTRIES = 16;

  private final boolean ofSketches;
  private final int entries;

  ThetaSketches(AggregateFunction use, boolean ofSketches) {
    super(use);
    this.ofSketches = ofSketches;
    long size = use.arity() > 1 ? use.constant(1, Long.class, "size") : DEFAULT_ENTRIES;
    if (size < LEAST_ENTRIES || size > MOST_ENTRIES || Long.bitCount(size) != 1) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "The size of a theta sketch is a power of two from %d to %d, and %d is none."
              .formatted(LEAST_ENTRIES, MOST_ENTRIES, size));
    }
    entries = (int) size;
  }

  static ThetaUnion newUnion(int entries) {
    return ThetaSetOperation.builder().setNominalEntries(entries).buildUnion();
  }

  static String text(CompactThetaSketch sketch) {
    return Base64.getEncoder().encodeToString(sketch.toByteArray());
  }

  /// Call it within [#reading].
  static CompactThetaSketch parse(String text) {
    byte[] bytes = Base64.getDecoder().decode(text);
    CompactThetaSketch sketch = CompactThetaSketch.wrap(MemorySegment.ofArray(bytes));
    // The library would allocate whatever number the header states.
    if (sketch.getRetainedEntries() < 0 || sketch.getRetainedEntries() > bytes.length) {
      throw new IllegalArgumentException();
    }
    return sketch;
  }

  /// Runs `work` on sketches from a user, whose faults show only as they are read.
  static <T> T reading(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException _) {
      throw new GalenaException(
          SqlState.INVALID_TEXT_REPRESENTATION,
          "A text is no theta sketch. Make one with theta_sketch.");
    }
  }

  @Override
  protected ThetaUnion create() {
    return newUnion(entries);
  }

  @Override
  protected void addValues(Groups groups, Vector values, Scratch scratch) {
    if (!ofSketches) {
      super.addValues(groups, values, scratch);
      return;
    }
    Tally tally = Tally.of(groups, values, scratch);
    Texts texts = (Texts) tally.values();
    reading(() -> {
      for (int row = 0; row < texts.rows(); row++) {
        state(tally.groups()[row]).union(parse(texts.get(row)));
      }
      return this;
    });
  }

  @Override
  void update(ThetaUnion sketch, long value) {
    sketch.update(value);
  }

  @Override
  void update(ThetaUnion sketch, ByteBuffer bytes) {
    sketch.update(bytes);
  }

  @Override
  protected void combine(ThetaUnion target, ThetaUnion other) {
    target.union(other.getResult());
  }

  @Override
  protected byte[] toBytes(ThetaUnion state) {
    return state.getResult().toByteArray();
  }

  @Override
  protected void combineSaved(ThetaUnion target, byte[] saved) {
    target.union(CompactThetaSketch.wrap(saved));
  }

  @Override
  protected long size(ThetaUnion state) {
    return 128L + state.getCurrentBytes();
  }

  @Override
  protected void appendResult(ThetaUnion state, VectorBuilder results) {
    results.appendText(text(state.getResult()));
  }

  @Override
  protected void appendEmpty(VectorBuilder results) {
    appendResult(create(), results);
  }
}
