package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.ColumnExpression;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.Verdicts;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/// One worker's way through one segment: which rows its dictionaries and indexes leave, and which
/// conditions must still be tested on them.
final class SegmentCursor {
  /// An index is used if it leaves at most one row in this many.
  private static final int INDEX_SELECTIVITY = 32;

  private static final int MOST_INDEXED_CODES = 256;

  private final ScannedSegment scanned;
  private final List<Evaluator> conditions = new ArrayList<>();

  /// The only rows that can match, ascending, or null if any can.
  private int @Nullable [] candidates;

  /// @param consultIndexes false where so few rows are read that testing them is cheaper
  SegmentCursor(ScannedSegment scanned, List<Evaluator> all, boolean consultIndexes) {
    this.scanned = scanned;
    for (int index : scanned.undecided()) {
      Evaluator condition = all.get(index);
      int[] rows =
          consultIndexes && candidates == null && condition instanceof ColumnExpression single
              ? lookUp(single, conditions.isEmpty())
              : null;
      if (rows == null) {
        conditions.add(condition);
      } else {
        candidates = rows;
      }
    }
  }

  /// The rows for which `condition` is true, if the dictionary or the index tells cheaply.
  ///
  /// @param first whether every row would be tested against it
  private int @Nullable [] lookUp(ColumnExpression condition, boolean first) {
    StoredColumn column = scanned.columns().get(condition.column());
    Dictionary dictionary = column.dictionary();
    int rows = scanned.segment().rows();
    Verdicts verdicts =
        dictionary == null || !dictionary.isSorted()
            ? null
            : condition.verdicts(dictionary, first ? rows : rows / INDEX_SELECTIVITY);
    if (verdicts == null || verdicts.truth().count() > MOST_INDEXED_CODES) {
      return null;
    }
    int[] codes = verdicts.truth().positions(Scratch.HEAP);
    List<ImmutableRoaringBitmap> bitmaps = new ArrayList<>();
    long matches = 0;
    for (int index = 0; index < verdicts.truth().count(); index++) {
      ImmutableRoaringBitmap bitmap = column.rowsOfCode(codes[index]);
      if (bitmap == null) {
        return null;
      }
      matches += bitmap.getCardinality();
      bitmaps.add(bitmap);
    }
    if (matches > rows / INDEX_SELECTIVITY) {
      return null;
    }
    MutableRoaringBitmap union = new MutableRoaringBitmap();
    bitmaps.forEach(union::or);
    return union.toArray();
  }

  boolean usesIndex() {
    return candidates != null && candidates.length > 0;
  }

  boolean isEmpty() {
    return candidates != null && candidates.length == 0;
  }

  Segment segment() {
    return scanned.segment();
  }

  /// The matching rows among the `span` from `from` on.
  Batch read(int from, int span, Scratch scratch) {
    Mask kept = candidates == null ? null : within(candidates, from, span, scratch);
    return Filter.apply(
        conditions, new ScanBatch(scanned.columns(), from, span, kept, scratch), scratch);
  }

  private static Mask within(int[] rows, int from, int span, Scratch scratch) {
    long[] words = Mask.clearWords(span, scratch);
    int found = Arrays.binarySearch(rows, from);
    for (int at = found < 0 ? ~found : found; at < rows.length && rows[at] < from + span; at++) {
      words[(rows[at] - from) >>> 6] |= 1L << (rows[at] - from);
    }
    return new Mask(words, span);
  }
}
