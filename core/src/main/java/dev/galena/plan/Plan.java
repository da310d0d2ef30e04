package dev.galena.plan;

import dev.galena.catalog.TableColumn;
import dev.galena.column.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A step of a query, with the steps that feed it. Columns are known by position.
public sealed interface Plan {
  /// The types of the columns that it returns.
  List<SqlType> types();

  /// Some columns of every row of a table.
  record Scan(String table, List<TableColumn> columns) implements Plan {
    @Override
    public List<SqlType> types() {
      return columns.stream().map(TableColumn::type).toList();
    }
  }

  /// Rows written in the query.
  record Rows(List<List<Expr.Literal>> rows, List<SqlType> types) implements Plan {}

  /// The rows for which `condition` is true.
  record Filter(Plan input, Expr condition) implements Plan {
    @Override
    public List<SqlType> types() {
      return input.types();
    }
  }

  /// Keeps the order of its input.
  record Project(Plan input, List<Expr> expressions) implements Plan {
    @Override
    public List<SqlType> types() {
      return expressions.stream().map(Expr::type).toList();
    }
  }

  /// Returns the keys and then the calls, for each group.
  record Aggregate(Plan input, List<Integer> keys, List<AggregateCall> calls) implements Plan {
    @Override
    public List<SqlType> types() {
      return Stream.concat(
              keys.stream().map(input.types()::get), calls.stream().map(AggregateCall::type))
          .toList();
    }
  }

  /// Computes `aggregate` once for each set, which is a subset of its keys. The other keys are
  /// NULL. A last column, an INTEGER, is the position of the row's set in `sets`.
  record GroupingSets(Aggregate aggregate, List<List<Integer>> sets) implements Plan {
    @Override
    public List<SqlType> types() {
      return Stream.concat(aggregate.types().stream(), Stream.of(SqlType.INTEGER)).toList();
    }
  }

  /// Two rows match if their keys are equal and `residual`, over the left and then the right
  /// columns, is true. There may be no keys.
  record Join(JoinKind kind, Plan left, Plan right, List<JoinKey> keys, @Nullable Expr residual)
      implements Plan {
    @Override
    public List<SqlType> types() {
      List<SqlType> added =
          switch (kind) {
            case INNER, LEFT, ASOF -> right.types();
            case SEMI, ANTI -> List.of();
            case MARK -> List.of(SqlType.BOOLEAN);
          };
      return Stream.concat(left.types().stream(), added.stream()).toList();
    }
  }

  /// Every row of every input. The inputs have the same types.
  record UnionAll(List<Plan> inputs) implements Plan {
    @Override
    public List<SqlType> types() {
      return inputs.getFirst().types();
    }
  }

  /// Each row once for each row of its table functions, which run side by side, the shorter ones
  /// padded with NULL. Returns the input's columns, a BIGINT that numbers those rows from 1, and
  /// the columns of each call.
  ///
  /// @param outer whether a row for which they return nothing is kept, with NULLs
  record Expand(Plan input, List<TableCall> calls, boolean outer) implements Plan {
    @Override
    public List<SqlType> types() {
      List<SqlType> types = new ArrayList<>(input.types());
      types.add(SqlType.BIGINT);
      calls.forEach(call -> types.addAll(call.types()));
      return types;
    }
  }

  /// Returns the input's columns and then the calls, for each row.
  ///
  /// @param rankLimit a row is not needed once so many of its partition surely sort before it
  record Window(
      Plan input,
      List<Integer> partition,
      List<SortKey> order,
      List<WindowCall> calls,
      long rankLimit)
      implements Plan {
    @Override
    public List<SqlType> types() {
      return Stream.concat(input.types().stream(), calls.stream().map(WindowCall::type)).toList();
    }

    /// The order that brings each partition's rows together, and sorts them.
    public List<SortKey> keys() {
      return Stream.concat(
              partition.stream().map(column -> new SortKey(column, false, false)), order.stream())
          .toList();
    }
  }

  /// The rows of `seed`, and then those of `step` for the rows of each round before, until a round
  /// has none.
  ///
  /// @param distinct whether a row that has come before is dropped
  record Recursion(String name, Plan seed, Plan step, boolean distinct) implements Plan {
    @Override
    public List<SqlType> types() {
      return seed.types();
    }
  }

  /// The rows of the round before, in the step of the [Recursion] of that name.
  record Previous(String name, List<SqlType> types) implements Plan {}

  /// The rows of `input`, which are computed once for all steps of the same `id`.
  record Shared(int id, Plan input) implements Plan {
    @Override
    public List<SqlType> types() {
      return input.types();
    }
  }

  /// Orders by `keys`, if there are any, skips `offset` rows, and returns at most `limit`.
  record Sort(Plan input, List<SortKey> keys, long offset, long limit) implements Plan {
    public static final long NO_LIMIT = Long.MAX_VALUE;

    @Override
    public List<SqlType> types() {
      return input.types();
    }
  }
}
