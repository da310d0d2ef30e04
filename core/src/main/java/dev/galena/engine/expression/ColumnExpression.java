package dev.galena.engine.expression;

import dev.galena.base.GalenaException;
import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.DictionaryNotes;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.plan.Expr;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// An expression that reads one column. It is decided from the column's bounds where it can be, and
/// is otherwise computed once per constant, run or dictionary entry.
public final class ColumnExpression implements Evaluator {
  /// What a condition is for the rows of a range.
  public enum Outcome {
    ALL_TRUE,
    NONE_TRUE,
    UNKNOWN
  }

  /// A sorted dictionary is halved by its rule until the pieces are this small.
  private static final int SMALLEST_PIECE = 256;

  /// A guess at the memory that one text takes while it is worked on.
  private static final int TEXT_BYTES = 64;

  private final int column;
  private final SqlType type;
  private final Evaluator byRow;
  private final @Nullable RangeRule rule;
  private final @Nullable Stairs stairs;
  private final int listed;

  /// Empty where the dictionary is too large, or where an entry that no row may use makes the
  /// expression fail.
  private final DictionaryNotes<Optional<Dictionary>> results;

  /// @param byRow computes the expression from a batch whose only column is `column`
  /// @param listed the literals of its IN lists, each of which takes a search of its own
  ColumnExpression(
      Expr.Column column, SqlType type, Evaluator byRow, @Nullable RangeRule rule, int listed) {
    this.listed = listed;
    this.column = column.index();
    this.type = type;
    this.byRow = byRow;
    this.rule = rule;
    boolean ofInstants = column.type().isTime() && !column.type().equals(SqlType.DATE);
    this.stairs =
        rule != null && ofInstants && !type.equals(SqlType.BOOLEAN)
            ? new Stairs(rule, type.physical())
            : null;
    int bytesPerEntry =
        type.equals(SqlType.BOOLEAN)
            ? 1
            : type.physical() == Physical.TEXT ? TEXT_BYTES : 2 * Long.BYTES;
    this.results = new DictionaryNotes<>(4, bytesPerEntry, this::derive);
  }

  public int column() {
    return column;
  }

  /// Whether bounds can ever decide it.
  public boolean hasRule() {
    return rule != null;
  }

  @Override
  public Vector evaluate(Batch batch, Scratch scratch) {
    Bounds bounds = rule == null ? null : batch.bounds(column);
    if (rule != null && bounds != null && !bounds.mayHoldNull()) {
      Flat constant = rule.constant(bounds.ends(), scratch);
      if (constant != null) {
        return new Constant(constant, batch.rows());
      }
      if (stairs != null && bounds.ends() instanceof Longs(long[] ends, _)) {
        Stairs.Steps steps = stairs.over(ends[0], ends[1], scratch);
        if (steps != null && batch.column(column) instanceof Longs times && times.rows() > 0) {
          return steps.apply(times, scratch);
        }
      }
    }
    return apply(batch.column(column), scratch);
  }

  /// Decides a condition for the rows within `bounds`.
  public Outcome decide(@Nullable Bounds bounds, Scratch scratch) {
    if (rule == null
        || bounds == null
        || !(rule.constant(bounds.ends(), scratch) instanceof Longs(long[] value, _))) {
      return Outcome.UNKNOWN;
    }
    if (value[0] != 0) {
      return bounds.mayHoldNull() ? Outcome.UNKNOWN : Outcome.ALL_TRUE;
    }
    // A rule knows nothing of NULL, but a condition that it finds false is false or NULL for NULL,
    // as every part of it that has a rule is strict.
    return Outcome.NONE_TRUE;
  }

  /// A condition's value for each entry, if that is cheap beside testing `rows` rows.
  public @Nullable Verdicts verdicts(Dictionary dictionary, int rows) {
    Optional<Dictionary> derived =
        results.get(dictionary, bisects(dictionary) ? dictionary.size() : rows);
    return derived != null && derived.orElse(null) instanceof Verdicts verdicts ? verdicts : null;
  }

  private Vector apply(Vector input, Scratch scratch) {
    switch (input) {
      case Constant(Vector value, int rows) -> {
        return new Constant(apply(value, scratch), rows);
      }
      case Runs(Mask starts, Vector values) -> {
        return Runs.of(starts, apply(values, scratch));
      }
      case Coded(int[] codes, int rows, Dictionary dictionary) -> {
        Optional<Dictionary> derived = results.get(dictionary, rows);
        if (derived != null && derived.isPresent()) {
          return new Coded(codes, rows, derived.get());
        }
      }
      case Flags _ -> {
        return compute(input, scratch);
      }
      default -> {}
    }
    return compute(input.flatten(scratch), scratch);
  }

  private Vector compute(Vector values, Scratch scratch) {
    return byRow.evaluate(Batch.of(List.of(values), values.rows()), scratch);
  }

  private boolean bisects(Dictionary dictionary) {
    return rule != null
        && type.equals(SqlType.BOOLEAN)
        && dictionary.isSorted()
        && dictionary.size() / Math.max(1, listed) > SMALLEST_PIECE;
  }

  private Optional<Dictionary> derive(Dictionary dictionary) {
    if (!bisects(dictionary) && !DictionaryNotes.fits((long) dictionary.size() * TEXT_BYTES)) {
      return Optional.empty();
    }
    Scratch heap = Scratch.HEAP;
    try {
      Vector derived =
          bisects(dictionary) ? bisect(dictionary) : compute(dictionary.entries(), heap);
      if (!type.equals(SqlType.BOOLEAN)) {
        return Optional.of(new VectorDictionary(derived.flatten(heap)));
      }
      Mask known = derived.present(heap);
      return Optional.of(
          new Verdicts(
              Truth.of(derived, heap),
              known == null ? Mask.filled(true, derived.rows(), heap) : known));
    } catch (GalenaException _) {
      return Optional.empty();
    }
  }

  private Vector bisect(Dictionary sorted) {
    long[] starts = Mask.clearWords(sorted.size(), Scratch.HEAP);
    VectorBuilder values = new VectorBuilder(Physical.LONG);
    bisect(sorted, 0, 1, starts, values);
    bisect(sorted, 1, sorted.size(), starts, values);
    return new Runs(new Mask(starts, sorted.size()), values.build());
  }

  /// Appends the runs of the results for the entries from `from` up to `to`.
  private void bisect(Dictionary sorted, int from, int to, long[] starts, VectorBuilder values) {
    Scratch heap = Scratch.HEAP;
    if (to - from <= SMALLEST_PIECE / 16) {
      values.append(
          compute(sorted.take(heap.sequence(from, to - from), to - from, heap), heap), heap);
      for (int code = from; code < to; code++) {
        starts[code >>> 6] |= 1L << code;
      }
      return;
    }
    Flat ends = (Flat) sorted.take(new int[] {from, to - 1}, 2, heap);
    Flat constant = Objects.requireNonNull(rule).constant(ends, heap);
    if (constant == null) {
      bisect(sorted, from, (from + to) >>> 1, starts, values);
      bisect(sorted, (from + to) >>> 1, to, starts, values);
    } else {
      values.append(constant, heap);
      starts[from >>> 6] |= 1L << from;
    }
  }
}
