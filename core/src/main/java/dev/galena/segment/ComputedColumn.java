package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column that is computed from another's dictionary, for the entries that are asked for.
final class ComputedColumn implements StoredColumn, Dictionary {
  private final StoredColumn source;
  private final Dictionary values;
  private final Function<Texts, Vector> function;

  /// `function` gives a flattened vector, and NULL stays NULL.
  ComputedColumn(StoredColumn source, Function<Texts, Vector> function) {
    this.source = source;
    this.values = Objects.requireNonNull(source.dictionary());
    this.function = function;
  }

  /// The same shapes around other codes.
  static Vector recode(Vector vector, UnaryOperator<Coded> change) {
    return switch (vector) {
      case Constant(Vector value, int rows) -> new Constant(recode(value, change), rows);
      case Runs(Mask starts, Vector runs) -> new Runs(starts, recode(runs, change));
      default -> change.apply((Coded) vector);
    };
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return recode(
        source.read(from, rows, keep, scratch),
        coded -> new Coded(coded.codes(), coded.rows(), this));
  }

  @Override
  public @Nullable Bounds bounds() {
    return null;
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return null;
  }

  @Override
  public Dictionary dictionary() {
    return this;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return source.rowsOfCode(code);
  }

  @Override
  public int size() {
    return values.size();
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    return compute(values.take(codes, length, scratch), scratch);
  }

  @Override
  public Vector entries() {
    return compute(values.entries(), Scratch.HEAP);
  }

  private Vector compute(Vector flat, Scratch scratch) {
    return flat instanceof Sparse(Mask filled, Texts texts)
        ? new Sparse(filled, function.apply(texts)).flatten(scratch)
        : function.apply((Texts) flat);
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    return take(codes, length, scratch).present(scratch);
  }
}
