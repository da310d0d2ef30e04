package dev.galena.engine.expression;

import dev.galena.column.Coded;
import dev.galena.column.Compares;
import dev.galena.column.Constant;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// Reads vectors of BOOLEAN.
public final class Truth {
  private Truth() {}

  /// The rows that are true, and so neither false nor NULL.
  public static Mask of(Vector booleans, Scratch scratch) {
    return switch (booleans) {
      case Flags(Mask mask) -> mask;
      case Constant(Vector value, int rows) ->
          Mask.filled(of(value, scratch).get(0), rows, scratch);
      case Runs(Mask starts, Vector values) -> starts.rowsOfRuns(of(values, scratch), scratch);
      case Sparse(Mask filled, Vector values) -> filled.narrow(of(values, scratch), scratch);
      case Coded(int[] codes, int rows, Verdicts verdicts) -> verdicts.test(codes, rows, scratch);
      case Coded coded -> of(coded.flatten(scratch), scratch);
      case Flat flat -> Compares.between(((Longs) flat).values(), flat.rows(), 1, 1, scratch);
    };
  }

  /// Booleans that are true in `truth`, and NULL outside `known` if that is given.
  static Vector vector(Mask truth, @Nullable Mask known, Scratch scratch) {
    return known == null || known.isFull()
        ? new Flags(truth)
        : new Sparse(known, new Flags(truth.select(known, scratch)));
  }
}
