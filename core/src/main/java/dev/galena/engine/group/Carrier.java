package dev.galena.engine.group;

import dev.galena.column.Batch;
import dev.galena.column.Dictionary;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// Gives rows the form in which they pass through the sort. A slice-local column travels as its
/// number in the slice, which is quick to sort and turns back into an id.
///
/// @param types those of the columns as they travel
/// @param numbering is given if there are `local` columns

public record Carrier(List<SqlType> types, Set<Integer> local, @Nullable SliceNumbering numbering) {
  public Carrier {
    List<SqlType> carried = new ArrayList<>(types);
    local.forEach(column -> carried.set(column, SqlType.BIGINT));
    types = List.copyOf(carried);
  }

  /// A carrier for the ids of any slice.
  public static Carrier of(List<SqlType> types, Set<Integer> local, Dictionary ids) {
    SliceNumbering all = new SliceNumbering(ids);
    all.restart(new Slice(1, ids.size()));
    return new Carrier(types, local, all);
  }

  public Batch pack(Batch batch, Scratch scratch) {
    return convert(
        batch, (ids, column) -> Longs.ofInts(ids.number(column, scratch), batch.rows(), scratch));
  }

  public Batch unpack(Batch batch, Scratch scratch) {
    return convert(
        batch,
        (ids, column) ->
            ids.decode(((Longs) column.flatten(scratch)).toInts(scratch), batch.rows(), scratch));
  }

  private Batch convert(Batch batch, BiFunction<SliceNumbering, Vector, Vector> change) {
    SliceNumbering ids = numbering;
    return ids == null
        ? batch
        : new LazyBatch(
            batch.rows(),
            batch.width(),
            index ->
                local.contains(index)
                    ? change.apply(ids, batch.column(index))
                    : batch.column(index));
  }
}
