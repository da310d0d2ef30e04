package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.Frame;
import dev.galena.plan.SortKey;
import dev.galena.sort.KeyColumn;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Finds where RANGE frames start or end. A search begins where the one before ended and doubles
/// its steps, so it is short, and reads few pages, however wide the frames are.
final class RangeSearch implements Framer.Edge {
  /// How many keys are fetched at once.
  private static final int BLOCK_ROWS = 1024;

  private final SqlType type;
  private final Evaluator key;
  private final Evaluator limit;
  private final SortKey order;
  private final int past;

  private @Nullable PageReader reader;
  private @Nullable KeyColumn keys;
  private int keysFrom;
  private int keysTo;
  private int found;

  /// @param past 1 to find the first row after those at the limit, and 0 to find the first of them
  RangeSearch(Frame.Reach reach, SortKey order, int past, ExpressionCompiler expressions) {
    this.type = reach.key().type();
    this.key = expressions.compile(reach.key());
    this.limit = expressions.compile(reach.limit());
    this.order = order;
    this.past = past;
  }

  @Override
  public int[] find(Stretch rows) {
    if (!rows.reader().equals(reader)) {
      reader = rows.reader();
      keysTo = 0;
      found = rows.from();
    }
    KeyColumn limits = new KeyColumn(limit.evaluate(rows.rows(), rows.scratch()), type);
    int[] starts = rows.partitionStarts();
    int[] ends = rows.partitionEnds();
    // The frame of a row whose key is NULL holds its peers.
    int[] edges = rows.peerStarts(1, past);
    for (int row = 0; row < rows.length(); row++) {
      if (!limits.isNull(row)) {
        found = search(limits, row, starts[row], ends[row]);
        edges[row] = found;
      }
    }
    return edges;
  }

  /// The first position in `low..high` that is not before the edge of `row`'s frame.
  private int search(KeyColumn limits, int row, int low, int high) {
    int probe = Math.min(Math.max(found, low), high - 1);
    for (long step = 1; low < high; step = Math.min(2 * step, Integer.MAX_VALUE)) {
      if (isBefore(probe, limits, row)) {
        low = probe + 1;
        probe = (int) Math.min(probe + step, (low + high) >>> 1);
      } else {
        high = probe;
        probe = (int) Math.max(probe - step, (low + high) >>> 1);
      }
    }
    return low;
  }

  private boolean isBefore(int position, KeyColumn limits, int row) {
    KeyColumn held = position >= keysFrom && position < keysTo ? keys : null;
    KeyColumn page = held == null ? load(position) : held;
    if (page.isNull(position - keysFrom)) {
      return order.nullsFirst();
    }
    int comparison = page.compare(position - keysFrom, limits, row);
    return (order.descending() ? -comparison : comparison) < past;
  }

  private KeyColumn load(int position) {
    PageReader rows = Objects.requireNonNull(reader);
    int size = Math.min(rows.pages().pageRows(), BLOCK_ROWS);
    // A search steps back a little, so that is no reason to fetch again.
    keysFrom = Math.max(0, position - size / 8);
    keysTo = Math.min(keysFrom + size, rows.pages().rows());
    Batch block = rows.slice(keysFrom, keysTo - keysFrom, Scratch.HEAP);
    keys = new KeyColumn(key.evaluate(block, Scratch.HEAP), type);
    return keys;
  }
}
