package dev.galena.engine.operator;

import dev.galena.base.GalenaException;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.expression.ColumnExpression;
import dev.galena.engine.expression.ColumnExpression.Outcome;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.RangeRule;
import dev.galena.plan.Expr;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Finds the rows of a segment that conditions on its order leave, in a table without an entity.
///
/// The first and last row of a stretch bound the first column of the order, and where they agree in
/// it they bound the next. A stretch that those bounds do not decide is halved.
final class KeySearch {
  /// Undecided rows are read once they are a batch divided by this.
  private static final int STRETCHES_PER_BATCH = 8;

  /// A condition on one column.
  ///
  /// @param ofValues what it is between two values
  private record Test(Function<Bounds, Outcome> ofValues, Outcome ofNull) {}

  private record Key(TableColumn column, List<Test> tests) {}

  private final List<TableColumn> columns;
  private final List<Key> keys = new ArrayList<>();
  private final int batchRows;

  /// How many of the keys it takes to reach the last that has a test.
  private int depth;

  /// @param columns those that conditions refer to by position
  KeySearch(TableSchema table, List<TableColumn> columns, int batchRows) {
    this.columns = columns;
    this.batchRows = batchRows;
    if (table.entity() == null) {
      table.rowOrder().forEach(column -> keys.add(new Key(column, new ArrayList<>())));
    }
  }

  /// Takes note of a condition, if it can narrow the search.
  void use(Expr condition, Evaluator compiled) {
    switch (condition) {
      case Expr.IsNull(Expr.Column column) ->
          add(key(column.index()), new Test(_ -> Outcome.NONE_TRUE, Outcome.ALL_TRUE));
      case Expr.Not(Expr.IsNull(Expr.Column column)) ->
          add(key(column.index()), new Test(_ -> Outcome.ALL_TRUE, Outcome.NONE_TRUE));
      default -> {
        if (compiled instanceof ColumnExpression single) {
          use(single);
        }
      }
    }
  }

  void use(ColumnExpression condition) {
    Key key = key(condition.column());
    if (key != null && condition.hasRule()) {
      add(
          key,
          new Test(
              bounds -> condition.decide(bounds, Scratch.HEAP), ofNull(condition, key.column())));
    }
  }

  private @Nullable Key key(int position) {
    TableColumn column = columns.get(position);
    return keys.stream().filter(key -> key.column().equals(column)).findFirst().orElse(null);
  }

  private void add(@Nullable Key key, Test test) {
    if (key != null) {
      key.tests().add(test);
      depth = Math.max(depth, keys.indexOf(key) + 1);
    }
  }

  private static Outcome ofNull(ColumnExpression condition, TableColumn column) {
    Vector nothing = Values.single(column.type(), null);
    Batch row = Batch.of(Collections.nCopies(condition.column() + 1, nothing), 1);
    try {
      return condition.test(row, Scratch.HEAP).get(0) ? Outcome.ALL_TRUE : Outcome.NONE_TRUE;
    } catch (GalenaException _) {
      return Outcome.UNKNOWN;
    }
  }

  /// The names of the columns that it searches by.
  List<String> names() {
    return keys.stream()
        .filter(key -> !key.tests().isEmpty())
        .map(key -> key.column().name())
        .toList();
  }

  /// The rows that may meet the conditions.
  RowStretches search(Segment segment) {
    List<StoredColumn> stored =
        keys.subList(0, depth).stream().map(key -> key.column().in(segment)).toList();
    RowStretches found = new RowStretches();
    search(stored, 0, 0, segment.rows(), found);
    return found;
  }

  /// The rows from `from` up to `to` agree in the keys before `level`.
  private void search(List<StoredColumn> stored, int level, int from, int to, RowStretches found) {
    if (level == depth) {
      found.add(from, to);
      return;
    }
    Key key = keys.get(level);
    VectorBuilder builder = new VectorBuilder(key.column().type().physical());
    builder.append(stored.get(level).read(from, 1, null, Scratch.HEAP), Scratch.HEAP);
    builder.append(stored.get(level).read(to - 1, 1, null, Scratch.HEAP), Scratch.HEAP);
    Vector ends = builder.build();
    Outcome outcome = decide(key.tests(), ends);
    if (outcome == Outcome.NONE_TRUE) {
      return;
    }
    if (ends instanceof Flat flat ? RangeRule.same(flat, 0, flat, 1) : areNull(ends)) {
      search(stored, level + 1, from, to, found);
    } else if (to - from <= rowsToRead(outcome, level)) {
      found.add(from, to);
    } else {
      int middle = (from + to) >>> 1;
      search(stored, level, from, middle, found);
      search(stored, level, middle, to, found);
    }
  }

  /// The longest stretch that is not worth halving. Where only a later key can rule rows out, that
  /// needs a long run of this one, and looking for shorter ones would cost more than reading.
  private int rowsToRead(Outcome outcome, int level) {
    if (outcome == Outcome.UNKNOWN) {
      return Math.max(1, batchRows / STRETCHES_PER_BATCH);
    }
    return level + 1 < depth ? batchRows : Integer.MAX_VALUE;
  }

  private static Outcome decide(List<Test> tests, Vector ends) {
    Outcome all = Outcome.ALL_TRUE;
    for (Test test : tests) {
      Outcome outcome =
          ends instanceof Flat flat
              ? test.ofValues().apply(new Bounds(flat, false))
              : areNull(ends) ? test.ofNull() : Outcome.UNKNOWN;
      if (outcome == Outcome.NONE_TRUE) {
        return outcome;
      }
      all = outcome == Outcome.UNKNOWN ? outcome : all;
    }
    return all;
  }

  private static boolean areNull(Vector ends) {
    return ends instanceof Sparse sparse && sparse.filled().count() == 0;
  }
}
