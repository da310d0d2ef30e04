package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.segment.StoredColumn;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// Some rows of a segment. A column is read only when asked for, and only for the rows still kept.
final class ScanBatch extends LazyBatch {
  private final List<StoredColumn> stored;
  private final int from;
  private final int span;
  private final @Nullable Mask kept;

  /// @param kept which of the `span` rows from `from` on the batch holds, or null for all
  ScanBatch(List<StoredColumn> stored, int from, int span, @Nullable Mask kept, Scratch scratch) {
    this(stored, from, span, kept, index -> stored.get(index).read(from, span, kept, scratch));
  }

  private ScanBatch(
      List<StoredColumn> stored,
      int from,
      int span,
      @Nullable Mask kept,
      IntFunction<Vector> read) {
    super(kept == null ? span : kept.count(), stored.size(), read);
    this.stored = stored;
    this.from = from;
    this.span = span;
    this.kept = kept;
  }

  @Override
  public Batch select(Mask keep, Scratch scratch) {
    if (keep.isFull()) {
      return this;
    }
    Mask narrower = kept == null ? keep : kept.narrow(keep, scratch);
    return new ScanBatch(
        stored,
        from,
        span,
        narrower,
        index ->
            isComputed(index)
                ? column(index).select(keep, scratch)
                : stored.get(index).read(from, span, narrower, scratch));
  }

  @Override
  public @Nullable Bounds bounds(int index) {
    return stored.get(index).bounds(from, span);
  }
}
