package dev.galena.engine.window;

import dev.galena.column.Gather;
import dev.galena.column.Scratch;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.plan.AggregateCall;
import java.util.BitSet;

/// An aggregate's state for each block of a window's rows, made when a frame first covers the
/// block. With it a wide frame reads only the rows at its ends. All threads share it.
final class BlockTotals {
  private final AggregateCall call;
  private final int blockRows;
  private final Accumulator blocks;
  private final BitSet known = new BitSet();

  BlockTotals(AggregateCall call, int blockRows) {
    this.call = call;
    this.blockRows = blockRows;
    this.blocks = call.function().newAccumulator();
  }

  /// Adds the blocks from `first` up to `end` to a group of `target`.
  synchronized void addTo(Accumulator target, int group, int first, int end, Stretch rows) {
    Scratch scratch = rows.scratch();
    long mark = scratch.mark();
    blocks.reserve(end);
    Feed feed = new Feed(call, blocks, end, rows, blockRows);
    for (int block = known.nextClearBit(first); block < end; block = known.nextClearBit(block)) {
      feed.add(block * blockRows, (block + 1) * blockRows, block);
      known.set(block);
    }
    int count = end - first;
    target.merge(blocks, scratch.sequence(first, count), Gather.fill(group, count, scratch), count);
    scratch.release(mark);
  }
}
