package dev.galena.engine.window;

import dev.galena.base.Cancellation;
import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.group.Carrier;
import dev.galena.function.aggregate.AggregateFunction;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Frame;
import dev.galena.plan.Plan;
import dev.galena.plan.WindowCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// One thread's means of adding a window's results to its rows.
public final class WindowColumns {
  private final Carrier carrier;
  private final Cancellation cancellation;
  private final int batchRows;
  private final List<WindowColumn> columns = new ArrayList<>();
  private @Nullable PageReader reader;

  /// Fails if the offset of a frame is not allowed.
  public WindowColumns(
      Plan.Window window,
      Carrier carrier,
      ExpressionCompiler expressions,
      int batchRows,
      Cancellation cancellation) {
    this.carrier = carrier;
    this.cancellation = cancellation;
    this.batchRows = batchRows;
    for (WindowCall call : window.calls()) {
      Framer framer = new Framer(call.frame(), window.order(), expressions);
      columns.add(
          switch (call) {
            case WindowCall.Aggregated aggregated -> column(aggregated, framer);
            case WindowCall.Positional positional -> column(positional, framer, expressions);
          });
    }
  }

  private WindowColumn column(WindowCall.Aggregated call, Framer framer) {
    AggregateCall aggregate = call.aggregate();
    AggregateFunction function = aggregate.function();
    if (!aggregate.distinct()) {
      return new FrameAggregator(call, framer, batchRows);
    } else if (call.frame().exclusion() == Frame.Exclusion.NO_OTHERS
        && !function.newAccumulator().grows()) {
      return new DistinctAggregator(aggregate, framer, batchRows);
    }
    // The accumulator then holds each frame's values, and drops their repeats itself.
    AggregateCall holding =
        new AggregateCall(
            function.droppingRepeats(true), aggregate.inputs(), false, aggregate.filter());
    return new FrameAggregator(new WindowCall.Aggregated(holding, call.frame()), framer, batchRows);
  }

  private WindowColumn column(
      WindowCall.Positional call, Framer framer, ExpressionCompiler expressions) {
    int orderKeys = call.frame().orderKeys();
    return switch (call.function()) {
      case ROW_NUMBER -> Ranks::rowNumber;
      case RANK -> rows -> Ranks.rank(rows, orderKeys);
      case DENSE_RANK -> rows -> Ranks.denseRank(rows, orderKeys);
      case PERCENT_RANK -> rows -> Ranks.percentRank(rows, orderKeys);
      case CUME_DIST -> rows -> Ranks.cumulativeShare(rows, orderKeys);
      case NTILE -> {
        Evaluator buckets = expressions.compile(call.arguments().getFirst());
        yield rows -> Ranks.bucket(rows, buckets);
      }
      case LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE ->
          new ValuePicker(call, framer, expressions, batchRows);
    };
  }

  /// Gives `sink` the rows of a page and their results, in batches that last only for the call.
  public void emit(Pages pages, int page, Scratch scratch, Consumer<Batch> sink) {
    if (reader == null || !reader.pages().equals(pages)) {
      reader = new PageReader(pages, carrier, cancellation);
    }
    int first = page * pages.pageRows();
    int end = first + Math.min(pages.pageRows(), pages.rows() - first);
    for (int from = first, length; from < end; from += length) {
      cancellation.check();
      length = Math.min(batchRows, end - from);
      long mark = scratch.mark();
      Stretch rows = new Stretch(reader, from, length, scratch);
      Batch results = new LazyBatch(length, columns.size(), at -> columns.get(at).compute(rows));
      sink.accept(rows.rows().beside(results));
      scratch.release(mark);
    }
  }
}
