package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Aggregates the distinct values of each row's frame.
///
/// A row counts in the frames that hold it but not the last row with its value, and those are
/// neighbours. So it is added to the few nodes that cover them in a binary tree over the frames,
/// and each frame then takes in the nodes above it. At least as many rows are answered at once as a
/// frame is wide, which keeps the time for each row logarithmic, and the memory that of a frame.
final class DistinctAggregator implements WindowColumn {
  private final AggregateCall call;
  private final Framer framer;
  private final int batchRows;
  private @Nullable Answered answered;

  private record Answered(Pages pages, int from, Vector results) {
    boolean covers(Stretch rows) {
      return pages.equals(rows.reader().pages())
          && from <= rows.from()
          && rows.from() + rows.length() <= from + results.rows();
    }
  }

  DistinctAggregator(AggregateCall call, Framer framer, int batchRows) {
    this.call = call;
    this.framer = framer;
    this.batchRows = batchRows;
  }

  @Override
  public Vector compute(Stretch rows) {
    if (answered == null || !answered.covers(rows)) {
      Pages pages = rows.reader().pages();
      Frames frames = framer.pieces(rows).getFirst();
      int span = frames.ends()[rows.length() - 1] - frames.starts()[0];
      int batches = Math.clamp(span / batchRows, 1, Integer.MAX_VALUE);
      int length = Math.min(batches * batchRows, pages.rows() - rows.from());
      answered = null;
      Vector results = answer(new Stretch(rows.reader(), rows.from(), length, new Scratch()));
      answered = new Answered(pages, rows.from(), results);
    }
    return answered.results.slice(rows.from() - answered.from, rows.length(), rows.scratch());
  }

  private Vector answer(Stretch rows) {
    Scratch scratch = rows.scratch();
    List<Frames> pieces = framer.pieces(rows);
    Mask changes = Frames.changes(pieces, rows.length(), scratch);
    Frames frames = pieces.getFirst().select(changes, scratch);
    int count = changes.count();
    Accumulator tree = call.function().newAccumulator();
    tree.reserve(2 * count);
    Sweep sweep = new Sweep(frames, count, new Feed(call, tree, 2 * count, rows, batchRows));
    for (int first = 0, end; first < count; first = end) {
      end = first + 1;
      while (end < count && frames.advances(end)) {
        end++;
      }
      sweep.run(first, end, rows);
    }
    int[] parents = scratch.ints(batchRows);
    int[] children = scratch.ints(batchRows);
    for (int node = 2; node < 2 * count; ) {
      rows.reader().checkCancelled();
      int length = Math.min(batchRows, 2 * count - node);
      for (int index = 0; index < length; index++, node++) {
        children[index] = node;
        parents[index] = node / 2;
      }
      tree.merge(tree, parents, children, length);
    }
    return Runs.of(changes, tree.finish(count, count, scratch));
  }

  /// One pass over the rows of some frames. Node 1 is the root, and frame `f` is node `count + f`.
  private final class Sweep {
    private final Frames frames;
    private final int count;
    private final Feed feed;
    private final Expr.Column argument = Objects.requireNonNull(call.argument());
    private final Numbering values = new ValueNumbering(argument.type(), null);

    /// For each value, the first frame that starts after the last row that had it.
    private final IntArrayList lacking = new IntArrayList();

    Sweep(Frames frames, int count, Feed feed) {
      this.frames = frames;
      this.count = count;
      this.feed = feed;
    }

    /// Adds the rows of the frames from `first` up to `end`, each of which advances.
    void run(int first, int end, Stretch rows) {
      Scratch scratch = rows.scratch();
      int[] starts = frames.starts();
      int[] ends = frames.ends();
      int open = first;
      int unopened = first;
      for (int from = starts[first], length; from < ends[end - 1]; from += length) {
        length = Math.min(batchRows, ends[end - 1] - from);
        long mark = scratch.mark();
        Batch batch = rows.reader().slice(from, length, scratch);
        Mask passing = Feed.passing(call, batch, scratch);
        int[] numbers = values.number(batch.column(argument.index()), scratch);
        lacking.size(values.size());
        int[] kept = passing.positions(scratch);
        for (int index = 0; index < passing.count(); index++) {
          int row = from + kept[index];
          while (ends[open] <= row) {
            open++;
          }
          while (unopened < end && starts[unopened] <= row) {
            unopened++;
          }
          add(row, Math.max(open, lacking.set(numbers[kept[index]], unopened)), unopened);
        }
        scratch.release(mark);
      }
      feed.flush();
    }

    /// Adds a row to the frames from `first` up to `end`.
    private void add(int row, int first, int end) {
      for (int low = count + first, high = count + end; low < high; low >>= 1, high >>= 1) {
        if ((low & 1) != 0) {
          feed.add(row, row + 1, low++);
        }
        if ((high & 1) != 0) {
          feed.add(row, row + 1, --high);
        }
      }
    }
  }
}
