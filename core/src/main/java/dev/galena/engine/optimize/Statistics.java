package dev.galena.engine.optimize;

import dev.galena.base.GalenaException;
import dev.galena.catalog.IdDictionary;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableColumn;
import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Evaluator;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.List;

/// What a table's segments tell about its values. Nothing is stored or refreshed for it.
final class Statistics {
  private static final int SAMPLES = 32;
  private static final int SAMPLE_ROWS = 64;

  private Statistics() {}

  /// At most about how many distinct values a column has.
  static double distinct(Table table, TableColumn column) {
    IdDictionary ids = table.ids();
    if (ids != null && column.equals(table.schema().entity())) {
      return Math.min(ids.size(), (double) table.rows());
    }
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    double texts = 0;
    for (Segment segment : table.segments()) {
      StoredColumn stored = column.in(segment);
      Dictionary dictionary = stored.dictionary();
      if (dictionary != null) {
        // Values that recur within a segment mostly recur in the others too.
        int size = dictionary.size() - 1;
        texts = size > segment.rows() / 2 ? texts + size : Math.max(texts, size);
      } else if (stored.bounds() instanceof Bounds(Longs(long[] ends, _), _)) {
        low = Math.min(low, (double) ends[0]);
        high = Math.max(high, (double) ends[1]);
      }
    }
    double bound = texts > 0 ? texts : low <= high ? high - low + 1 : Double.POSITIVE_INFINITY;
    return Math.min(bound, (double) table.rows());
  }

  /// The share of the rows that meet `condition`, from stretches spread evenly over the table.
  static double share(Table table, List<TableColumn> columns, Evaluator condition) {
    long step = Math.max(table.rows() / SAMPLES, SAMPLE_ROWS);
    long next = (step - SAMPLE_ROWS) / 2;
    double tested = 0;
    double passed = 0;
    for (Segment segment : table.segments()) {
      for (; next < segment.rows(); next += step) {
        int from = (int) next;
        int rows = Math.min(SAMPLE_ROWS, segment.rows() - from);
        Batch batch =
            new LazyBatch(
                rows,
                columns.size(),
                index -> columns.get(index).in(segment).read(from, rows, null, Scratch.HEAP));
        tested += rows;
        passed += passing(condition, batch);
      }
      next -= segment.rows();
    }
    // What no sampled row meets is rare, but may occur.
    return tested == 0 ? 1 : Math.max(passed, 0.5) / tested;
  }

  private static int passing(Evaluator condition, Batch batch) {
    try {
      return condition.test(batch, Scratch.HEAP).count();
    } catch (GalenaException _) {
      // It is an error only if the query itself reaches the row.
      return batch.rows();
    }
  }
}
