package dev.galena.engine.window;

import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.plan.WindowCall;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Aggregates each row's frame in a constant number of steps, whatever the frames' width. It never
/// takes a row out of a state, so it serves every aggregate and lets no rounding error pile up.
///
/// Neighbouring frames form a chain while they share a row, the pivot. The part of each frame
/// before the pivot is a few rows and then that part of the next frame, and the part from the pivot
/// on is that of the frame before and then a few rows. States are always merged in the rows' order.
final class FrameAggregator implements WindowColumn {
  /// Where states grow with their rows, the frames that are worked on at once hold no more rows.
  private static final int MOST_HELD_ROWS = 1 << 18;

  private final WindowCall.Aggregated call;
  private final Framer framer;
  private final int batchRows;

  /// For `n` frames: their results, then the rows that each adds at its end, then their parts from
  /// the pivot on.
  private final Accumulator state;

  /// Joins the pieces that an exclusion leaves.
  private final Accumulator joined;

  private final IntArrayList mergeFrom = new IntArrayList();
  private final IntArrayList mergeTo = new IntArrayList();

  /// The result of the last stretch if that had a single frame, as in a long partition.
  private @Nullable Known last;

  private record Known(Pages pages, int start, int end, Vector result) {}

  FrameAggregator(WindowCall.Aggregated call, Framer framer, int batchRows) {
    this.call = call;
    this.framer = framer;
    this.batchRows = batchRows;
    this.state = call.aggregate().function().newAccumulator();
    this.joined = call.aggregate().function().newAccumulator();
  }

  @Override
  public Vector compute(Stretch rows) {
    Scratch scratch = rows.scratch();
    List<Frames> pieces = framer.pieces(rows);
    Mask changes = Frames.changes(pieces, rows.length(), scratch);
    int count = changes.count();
    if (count > 1 && state.grows() && heldRows(pieces, changes, scratch) > MOST_HELD_ROWS) {
      return inHalves(rows);
    } else if (pieces.size() == 1) {
      Frames frames = pieces.getFirst().select(changes, scratch);
      return Runs.of(changes, count == 1 ? single(frames, rows) : results(frames, count, rows));
    }
    joined.reserve(count);
    joined.clear(count);
    int[] all = scratch.sequence(0, count);
    for (Frames piece : pieces) {
      aggregate(piece.select(changes, scratch), count, rows);
      joined.merge(state, all, all, count);
    }
    return Runs.of(changes, joined.finish(0, count, scratch));
  }

  private static long heldRows(List<Frames> pieces, Mask changes, Scratch scratch) {
    int[] rows = changes.positions(scratch);
    long held = 0;
    for (Frames piece : pieces) {
      for (int index = 0; index < changes.count(); index++) {
        held += piece.ends()[rows[index]] - piece.starts()[rows[index]];
      }
    }
    return held;
  }

  private Vector inHalves(Stretch rows) {
    Scratch scratch = rows.scratch();
    VectorBuilder results = new VectorBuilder(call.type().physical());
    int half = rows.length() / 2;
    for (Stretch part :
        List.of(
            new Stretch(rows.reader(), rows.from(), half, scratch),
            new Stretch(rows.reader(), rows.from() + half, rows.length() - half, scratch))) {
      long mark = scratch.mark();
      results.append(compute(part), scratch);
      scratch.release(mark);
    }
    return results.build();
  }

  private Vector single(Frames frame, Stretch rows) {
    Pages pages = rows.reader().pages();
    int start = frame.starts()[0];
    int end = frame.ends()[0];
    if (last == null || !last.pages.equals(pages) || last.start != start || last.end != end) {
      last = new Known(pages, start, end, results(frame, 1, rows).copy());
    }
    return last.result;
  }

  private Vector results(Frames frames, int count, Stretch rows) {
    aggregate(frames, count, rows);
    return state.finish(0, count, rows.scratch());
  }

  private void aggregate(Frames frames, int count, Stretch rows) {
    state.reserve(3 * count);
    state.clear(3 * count);
    mergeFrom.clear();
    mergeTo.clear();
    Feed feed = new Feed(call.aggregate(), state, 3 * count, rows, batchRows);
    int[] starts = frames.starts();
    int[] ends = frames.ends();
    for (int first = 0, end; first < count; first = end) {
      int latestStart = Math.max(starts[first], ends[first] - 1);
      end = first + 1;
      while (end < count && starts[end] <= latestStart && frames.advances(end)) {
        end++;
      }
      int pivot = starts[end - 1];
      boolean slides = starts[first] < pivot;
      int tails = slides ? 2 * count : 0;
      for (int frame = first; slides && frame < end - 1; frame++) {
        add(feed, starts[frame], starts[frame + 1], frame, rows);
      }
      add(feed, pivot, ends[first], tails + first, rows);
      for (int frame = first + 1; frame < end; frame++) {
        add(feed, ends[frame - 1], ends[frame], count + frame, rows);
        planMerge(tails + frame - 1, tails + frame);
        planMerge(count + frame, tails + frame);
      }
      for (int frame = end - 3; slides && frame >= first; frame--) {
        planMerge(frame + 1, frame);
      }
      for (int frame = first; slides && frame < end; frame++) {
        planMerge(tails + frame, frame);
      }
    }
    feed.flush();
    state.merge(state, mergeFrom.elements(), mergeTo.elements(), mergeFrom.size());
  }

  private void planMerge(int from, int to) {
    mergeFrom.add(from);
    mergeTo.add(to);
  }

  private void add(Feed feed, int from, int to, int group, Stretch rows) {
    if (to - from <= 2 * batchRows) {
      feed.add(from, to, group);
      return;
    }
    int firstBlock = Math.ceilDiv(from, batchRows);
    int endBlock = to / batchRows;
    feed.add(from, firstBlock * batchRows, group);
    feed.flush();
    rows.reader()
        .pages()
        .shared(call, BlockTotals.class, () -> new BlockTotals(call.aggregate(), batchRows))
        .addTo(state, group, firstBlock, endBlock, rows);
    feed.add(endBlock * batchRows, to, group);
  }
}
