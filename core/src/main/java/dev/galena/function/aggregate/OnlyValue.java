package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.List;

/// The value of a group's only row. The greatest of one value is that value.
final class OnlyValue implements Accumulator {
  private final Count rows = new Count(false);
  private final Accumulator greatest;

  OnlyValue(Accumulator greatest) {
    this.greatest = greatest;
  }

  @Override
  public void reserve(int count) {
    rows.reserve(count);
    greatest.reserve(count);
  }

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    rows.addRows(groups, scratch);
    greatest.add(groups, inputs, scratch);
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    rows.merge(((OnlyValue) other).rows, from, to, length);
    greatest.merge(((OnlyValue) other).greatest, from, to, length);
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(SqlType.BIGINT, greatest.savedTypes().getFirst());
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(rows.finish(first, length, scratch), greatest.finish(first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    rows.mergeSaved(groups, saved.subList(0, 1), scratch);
    greatest.mergeSaved(groups, saved.subList(1, 2), scratch);
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    for (int group = first; group < first + length; group++) {
      if (rows.get(group) > 1) {
        throw new GalenaException(
            SqlState.CARDINALITY_VIOLATION,
            "A subquery that is used as a value returned more than one row.");
      }
    }
    return greatest.finish(first, length, scratch);
  }

  @Override
  public void clear(int count) {
    rows.clear(count);
    greatest.clear(count);
  }

  @Override
  public long bytes() {
    return rows.bytes() + greatest.bytes();
  }
}
