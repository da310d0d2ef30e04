package dev.galena.engine.window;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Compares;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.WindowCall;
import dev.galena.plan.WindowFunction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The functions that return a value of another row: `lag`, `lead`, `first_value`, `last_value` and
/// `nth_value`. With IGNORE NULLS they count among the rows that have a value, and so never search.
final class ValuePicker implements WindowColumn {
  private static final int NONE = -1;

  private final WindowCall.Positional call;
  private final List<Evaluator> arguments;
  private final Framer framer;
  private final int batchRows;

  ValuePicker(
      WindowCall.Positional call, Framer framer, ExpressionCompiler expressions, int batchRows) {
    this.call = call;
    this.arguments = call.arguments().stream().map(expressions::compile).toList();
    this.framer = framer;
    this.batchRows = batchRows;
  }

  @Override
  public Vector compute(Stretch rows) {
    Scratch scratch = rows.scratch();
    int length = rows.length();
    Marks counted =
        call.ignoreNulls()
            ? rows.reader().pages().shared(call, Marks.class, () -> withValues(rows))
            : null;
    Counts counts =
        arguments.size() > 1
            ? Counts.of(arguments.get(1), rows.rows(), scratch)
            : new Counts(Gather.fill(1, length, scratch), Mask.filled(true, length, scratch));
    int[] positions =
        switch (call.function()) {
          case LAG -> neighbours(rows, counts.values(), -1, counted);
          case LEAD -> neighbours(rows, counts.values(), 1, counted);
          default -> inFrames(rows, counts.values(), counted);
        };
    Mask found =
        Compares.between(positions, length, 0, Integer.MAX_VALUE, scratch)
            .and(counts.known(), scratch);
    Vector values = valuesAt(rows, Gather.select(positions, found, scratch), found.count());
    Mask defaulted = counts.known().and(found.not(scratch), scratch);
    return arguments.size() < 3 || defaulted.isEmpty()
        ? Sparse.of(found, values)
        : Sparse.of(counts.known(), withDefaults(rows, values, defaulted, counts.known()));
  }

  private Vector valuesAt(Stretch rows, int[] positions, int count) {
    return count == 0
        ? Flat.empty(call.type().physical())
        : arguments
            .getFirst()
            .evaluate(rows.reader().take(positions, count, rows.scratch()), rows.scratch());
  }

  /// A row for each of `known`: the default if it is `defaulted`, and else the next of `values`.
  private Vector withDefaults(Stretch rows, Vector values, Mask defaulted, Mask known) {
    Scratch scratch = rows.scratch();
    VectorBuilder both = new VectorBuilder(call.type().physical());
    both.append(values, scratch);
    both.append(
        arguments.get(2).evaluate(rows.rows().select(defaulted, scratch), scratch), scratch);
    Mask takesDefault = defaulted.select(known, scratch);
    int[] sources = scratch.ints(both.rows());
    for (int row = 0, defaults = 0; row < takesDefault.rows(); row++) {
      sources[row] = takesDefault.get(row) ? values.rows() + defaults++ : row - defaults;
    }
    return both.build().take(sources, both.rows(), scratch);
  }

  private static int[] neighbours(
      Stretch rows, int[] distances, int direction, @Nullable Marks counted) {
    int[] starts = rows.partitionStarts();
    int[] ends = rows.partitionEnds();
    int[] positions = rows.scratch().ints(rows.length());
    for (int index = 0, row = rows.from(), length = rows.length(); index < length; index++, row++) {
      long distance = (long) direction * distances[index];
      long position = row + distance;
      if (counted != null && distance != 0) {
        long mark =
            distance < 0 ? counted.before(row) + distance : counted.before(row + 1) + distance - 1;
        position = mark < 0 ? NONE : counted.row(mark);
      }
      // Without a branch: partitions are short, and end where none can foresee.
      long outside = (position - starts[index]) | (ends[index] - 1 - position);
      positions[index] = (int) (position | outside >> 63);
    }
    return positions;
  }

  private int[] inFrames(Stretch rows, int[] ordinals, @Nullable Marks counted) {
    boolean fromEnd = call.function() == WindowFunction.LAST_VALUE;
    List<Frames> inOrder = framer.pieces(rows);
    Frames[] pieces = (fromEnd ? inOrder.reversed() : inOrder).toArray(Frames[]::new);
    int[] positions = Gather.fill(NONE, rows.length(), rows.scratch());
    for (int row = 0; row < rows.length(); row++) {
      if (ordinals[row] <= 0) {
        throw new GalenaException(
            SqlState.INVALID_ARGUMENT_FOR_NTH_VALUE_FUNCTION, "nth_value counts from 1.");
      }
      int skipped = ordinals[row] - 1;
      for (Frames piece : pieces) {
        int start = counted == null ? piece.starts()[row] : counted.before(piece.starts()[row]);
        int end = counted == null ? piece.ends()[row] : counted.before(piece.ends()[row]);
        if (skipped < end - start) {
          int index = fromEnd ? end - 1 - skipped : start + skipped;
          positions[row] = counted == null ? index : counted.row(index);
          break;
        }
        skipped -= end - start;
      }
    }
    return positions;
  }

  /// Finds all of the window's rows whose value is not NULL.
  private Marks withValues(Stretch any) {
    Scratch scratch = any.scratch();
    List<Mask> pieces = new ArrayList<>();
    for (int from = 0, rows = any.reader().pages().rows(), length; from < rows; from += length) {
      length = Math.min(batchRows, rows - from);
      long mark = scratch.mark();
      Mask present = valuesAt(any, scratch.sequence(from, length), length).present(scratch);
      pieces.add((present == null ? Mask.filled(true, length, scratch) : present).copy());
      scratch.release(mark);
    }
    return new Marks(pieces);
  }
}
