package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import java.util.Arrays;
import java.util.List;

/// The first argument in each group's first row by some keys, among which it is itself.
final class FirstRow implements Accumulator {
  private final RowCodec codec;
  private final int neverNull;
  private final Accumulator least = new BytesExtreme(SqlType.VARCHAR, false);

  /// For each group, a rank of the leading key that its first row is known not to exceed. Rows
  /// beyond it are dropped before any other column is touched.
  private long[] bounds = {};

  /// @param neverNull rows are skipped if one of so many leading inputs is NULL
  FirstRow(List<Ordering> keys, int neverNull) {
    this.codec = new RowCodec(keys);
    this.neverNull = neverNull;
  }

  @Override
  public void reserve(int count) {
    least.reserve(count);
    int old = bounds.length;
    if (count > old) {
      bounds = Arrays.copyOf(bounds, ValueAccumulator.grownLength(old, count));
      Arrays.fill(bounds, old, bounds.length, Long.MAX_VALUE);
    }
  }

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    FilledRows rows = FilledRows.of(groups, inputs, neverNull, scratch);
    Ordering leading = codec.keys().getFirst();
    if (rows.groups().rows() > 0
        && OrderKeys.existFor(leading.type())
        && rows.inputs().get(leading.input()).flatten(scratch) instanceof Flat keys) {
      int[] ids = rows.groups().byRow(scratch);
      rows = rows.select(candidates(ids, keys, leading.descending() ? -1 : 0, scratch), scratch);
    }
    if (rows.groups().rows() > 0) {
      Texts encoded = codec.encode(rows.inputs(), rows.groups().rows(), scratch);
      least.add(rows.groups(), List.of(encoded), scratch);
    }
  }

  private Mask candidates(int[] ids, Flat values, long flip, Scratch scratch) {
    long[] keys = OrderKeys.of(values, scratch);
    int rows = values.rows();
    for (int row = 0; row < rows; row++) {
      bounds[ids[row]] = Math.min(bounds[ids[row]], keys[row] ^ flip);
    }
    long[] words = Mask.clearWords(rows, scratch);
    for (int row = 0; row < rows; row++) {
      words[row >>> 6] |= (bounds[ids[row]] == (keys[row] ^ flip) ? 1L : 0L) << row;
    }
    return new Mask(words, rows);
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    least.merge(((FirstRow) other).least, from, to, length);
  }

  @Override
  public List<SqlType> savedTypes() {
    return least.savedTypes();
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return least.save(first, length, scratch);
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    least.mergeSaved(groups, saved, scratch);
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    Vector rows = least.finish(first, length, scratch);
    return rows instanceof Sparse(Mask filled, Texts encoded)
        ? new Sparse(filled, argument(encoded)).flatten(scratch)
        : argument((Texts) rows);
  }

  private Vector argument(Texts encoded) {
    return codec
        .decode(encoded)
        .get(codec.keys().stream().map(Ordering::input).toList().indexOf(0));
  }

  @Override
  public void clear(int count) {
    least.clear(count);
    Arrays.fill(bounds, 0, count, Long.MAX_VALUE);
  }

  @Override
  public long bytes() {
    return least.bytes() + 8L * bounds.length;
  }
}
