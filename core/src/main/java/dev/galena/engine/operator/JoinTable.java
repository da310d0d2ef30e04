package dev.galena.engine.operator;

import dev.galena.base.Scheduler;
import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Lexicon;
import dev.galena.engine.group.LexiconGrowth;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.Slice;
import dev.galena.engine.group.SliceNumbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The right rows of a join, by key: all of them, or those of one slice.
final class JoinTable {
  private final Plan.Join join;
  private final List<Integer> keys;
  private final List<Integer> keysWithoutNull;

  /// For each column that is numbered by its ids, a key that does so.
  private final Map<Integer, Integer> localKeys = new HashMap<>();

  private final GroupTable groups;
  private final LexiconGrowth lexiconGrowth;
  private final List<JoinColumn> columns = new ArrayList<>();
  private final boolean keepsRows;
  private final IntArrayList groupOfRow = new IntArrayList();
  private boolean empty = true;

  /// The rows of group `g` are in `rows`, from `starts[g]` up to `starts[g + 1]`.
  private int[] starts = {};

  private int[] rows = {};
  private boolean unique;

  /// Whether the groups are numbered as the rows are, as they are unless a key is NULL.
  private boolean inOrder;

  private @Nullable AsofIndex asofIndex;

  JoinTable(Plan.Join join, SliceJoin.@Nullable Sides bySlice, Map<Integer, Lexicon> lexicons) {
    this.join = join;
    List<SqlType> types = join.right().types();
    keys = join.keys().stream().map(JoinKey::right).toList();
    keysWithoutNull =
        join.keys().stream().filter(key -> !key.nullsMatch()).map(JoinKey::right).toList();
    keepsRows = Join.needsRightRows(join);
    List<Numbering> numberings = new ArrayList<>();
    for (JoinKey key : join.keys()) {
      SliceNumbering local =
          bySlice != null && bySlice.left().columns().contains(key.left())
              ? local(bySlice, key.right())
              : null;
      if (local != null) {
        localKeys.put(key.right(), numberings.size());
      }
      numberings.add(
          local == null
              ? new ValueNumbering(types.get(key.right()), lexicons.get(key.left()))
              : local);
    }
    lexiconGrowth = new LexiconGrowth(lexicons.values());
    groups = new GroupTable(numberings, bySlice != null);
    for (int column = 0; keepsRows && column < types.size(); column++) {
      columns.add(new JoinColumn(types.get(column), local(bySlice, column)));
    }
  }

  private static @Nullable SliceNumbering local(SliceJoin.@Nullable Sides bySlice, int column) {
    return bySlice != null && bySlice.right().columns().contains(column)
        ? new SliceNumbering(bySlice.right().slices().ids())
        : null;
  }

  void restart(Slice slice) {
    groups.restart(slice);
    columns.forEach(column -> column.restart(slice));
    groupOfRow.clear();
    empty = true;
  }

  void add(Batch offered, Scratch scratch) {
    Batch batch = offered;
    for (int key : keysWithoutNull) {
      Mask present = batch.column(key).present(scratch);
      batch = present == null ? batch : batch.select(present, scratch);
      if (batch.rows() == 0) {
        return;
      }
    }
    empty = false;
    RunAlignment runs = RunAlignment.of(batch.columns(keys), batch.rows(), scratch);
    int[] ids = groups.number(runs.values(), runs.entries(), scratch);
    if (keepsRows) {
      groupOfRow.addElements(groupOfRow.size(), runs.spread(ids, scratch), 0, batch.rows());
      for (int column = 0; column < columns.size(); column++) {
        columns.get(column).append(batch.column(column), scratch);
      }
    }
  }

  /// About how much of the heap it holds once it is sealed.
  long bytes() {
    long bytes = groups.bytes() + lexiconGrowth.bytes() + 3L * Integer.BYTES * groupOfRow.size();
    for (JoinColumn column : columns) {
      bytes += column.bytes();
    }
    return bytes;
  }

  /// Those of the slice-local `columns` whose ids [#drain] gives back.
  Set<Integer> keptIds(Set<Integer> columns) {
    return keepsRows ? columns : localKeys.keySet();
  }

  /// Gives `sink` rows that would make the same table.
  void drain(int batchRows, Worker worker, Sink sink) {
    columns.forEach(JoinColumn::seal);
    int end = empty ? 0 : keepsRows ? groupOfRow.size() : groups.size();
    for (int next = keepsRows ? 0 : groups.firstGroup(); next < end; next += batchRows) {
      int first = next;
      worker.emit(sink, () -> stored(first, Math.min(batchRows, end - first), worker.scratch()));
    }
  }

  /// Some rows, or where only the keys are kept, some groups.
  private Batch stored(int first, int length, Scratch scratch) {
    int[] positions = scratch.sequence(first, length);
    List<SqlType> types = join.right().types();
    return new LazyBatch(
        length,
        types.size(),
        column -> {
          if (keepsRows) {
            return take(column, positions, length, scratch);
          }
          int key = localKeys.getOrDefault(column, keys.indexOf(column));
          return key >= 0
              ? groups.key(key, positions, length, scratch)
              : Constant.ofNull(types.get(column).physical(), length);
        });
  }

  /// Ends the adding. Any number of threads may then read the table.
  void seal() {
    if (!keepsRows) {
      return;
    }
    columns.forEach(JoinColumn::seal);
    int count = groupOfRow.size();
    int[] ids = groupOfRow.elements();
    starts = new int[groups.size() + 2];
    rows = rows.length < count ? new int[ids.length] : rows;
    for (int row = 0; row < count; row++) {
      starts[ids[row] + 2]++;
    }
    Scheduler.checkpoint();
    for (int group = 0; group < groups.size(); group++) {
      starts[group + 2] += starts[group + 1];
    }
    for (int row = 0; row < count; row++) {
      rows[starts[ids[row] + 1]++] = row;
    }
    unique = count == groups.size() - groups.firstGroup();
    inOrder = unique;
    for (int row = 0; row < count && inOrder; row++) {
      inOrder = rows[row] == row;
    }
    asofIndex = join.kind() == JoinKind.ASOF ? new AsofIndex(join, this, count) : null;
  }

  AsofIndex asofIndex() {
    return Objects.requireNonNull(asofIndex);
  }

  boolean isEmpty() {
    return empty;
  }

  /// Whether each group has exactly one row.
  boolean isUnique() {
    return unique;
  }

  /// The row of each group, in a table that [#isUnique].
  int[] onlyRows(int[] found, int length, Scratch scratch) {
    if (!inOrder) {
      return Gather.take(rows, Gather.take(starts, found, length, scratch), length, scratch);
    }
    int[] only = scratch.ints(length);
    int first = groups.firstGroup();
    for (int index = 0; index < length; index++) {
      only[index] = found[index] - first;
    }
    return only;
  }

  /// The values of a key, if they are at hand and none is NULL.
  @Nullable Flat keyValues(int key) {
    return groups.values(key, JoinKeys.MOST_LISTED);
  }

  GroupTable lookup() {
    return groups.lookup();
  }

  int[] starts() {
    return starts;
  }

  int[] rows() {
    return rows;
  }

  Vector take(int column, int[] taken, int length, Scratch scratch) {
    return columns.get(column).take(taken, length, scratch);
  }
}
