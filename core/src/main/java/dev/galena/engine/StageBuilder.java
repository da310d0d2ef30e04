package dev.galena.engine;

import dev.galena.catalog.Table;
import dev.galena.column.Batch;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.group.Lexicon;
import dev.galena.engine.operator.Aggregate;
import dev.galena.engine.operator.Batches;
import dev.galena.engine.operator.Expand;
import dev.galena.engine.operator.Filter;
import dev.galena.engine.operator.Grouping;
import dev.galena.engine.operator.Join;
import dev.galena.engine.operator.LeftFirst;
import dev.galena.engine.operator.Project;
import dev.galena.engine.operator.Query;
import dev.galena.engine.operator.Rounds;
import dev.galena.engine.operator.RowRange;
import dev.galena.engine.operator.Scan;
import dev.galena.engine.operator.SharedJoin;
import dev.galena.engine.operator.SharedRows;
import dev.galena.engine.operator.SliceAggregate;
import dev.galena.engine.operator.SliceJoin;
import dev.galena.engine.operator.Sliced;
import dev.galena.engine.operator.Slices;
import dev.galena.engine.operator.Sort;
import dev.galena.engine.operator.Stage;
import dev.galena.engine.operator.Step;
import dev.galena.engine.operator.TopN;
import dev.galena.engine.operator.Union;
import dev.galena.engine.operator.Window;
import dev.galena.engine.optimize.Estimates;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.PlanText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Turns a plan into stages. A step runs by slice if the step that consumes it asks for that, or if
/// it gains from it itself.
final class StageBuilder {
  private final Query query;
  private final Function<String, Table> tables;
  private final Lexicons lexicons;
  private final Estimates estimates;
  private final Map<String, List<Batch>> previousRounds = new HashMap<>();
  private final Map<Integer, SharedRows> sharedRows = new HashMap<>();

  StageBuilder(
      Query query, Function<String, Table> tables, Lexicons lexicons, Estimates estimates) {
    this.estimates = estimates;
    this.lexicons = lexicons;
    this.query = query;
    this.tables = tables;
  }

  /// The reader applies a long LIMIT at the top itself, so that its rows stream.
  Execution execution(Plan plan) {
    if (plan instanceof Plan.Sort sort && sort.keys().isEmpty() && sort.limit() > TopN.MOST_ROWS) {
      Step source = build(sort.input(), null);
      return new Execution(
          query, step(plan, source, source), new RowRange(sort.offset(), sort.limit()));
    }
    return new Execution(query, build(plan, null), RowRange.ALL);
  }

  /// @param slices those by which the plan must run, which its [Locality] allows
  Step build(Plan plan, @Nullable Slices slices) {
    return switch (plan) {
      case Plan.Scan scan -> step(plan, scan(scan, List.of(), slices));
      case Plan.Filter(Plan.Scan scan, Expr condition) ->
          step(plan, scan(scan, Exprs.conjuncts(condition), slices));
      case Plan.Filter(Plan input, Expr condition) ->
          above(
              plan, input, slices, source -> new Filter(query, source, Exprs.conjuncts(condition)));
      case Plan.Project(Plan input, List<Expr> expressions) ->
          above(plan, input, slices, source -> new Project(query, source, expressions));
      case Plan.Expand expand ->
          above(plan, expand.input(), slices, source -> new Expand(query, expand, source));
      case Plan.Rows rows -> step(plan, new Batches(() -> List.of(batchOf(rows))));
      case Plan.Aggregate aggregate -> aggregate(aggregate, slices);
      case Plan.Recursion recursion -> recursion(recursion);
      case Plan.Previous(String name, _) ->
          step(plan, new Batches(() -> Objects.requireNonNull(previousRounds.get(name))));
      case Plan.Shared shared -> step(plan, shared(shared).newReader());
      case Plan.GroupingSets sets -> groupingSets(sets);
      case Plan.Join join -> join(join, slices);
      case Plan.UnionAll(List<Plan> inputs) -> {
        List<Step> sources = inputs.stream().map(input -> build(input, slices)).toList();
        yield new Step(
            query, new Union(sources, slices != null), () -> PlanText.title(plan), sources);
      }
      case Plan.Window window -> window(window, slices);
      case Plan.Sort sort -> above(plan, sort.input(), null, source -> sort(sort, source));
    };
  }

  private Step step(Plan plan, Stage stage, Step... inputs) {
    return new Step(query, stage, () -> PlanText.title(plan), List.of(inputs));
  }

  private Step above(Plan plan, Plan input, @Nullable Slices slices, UnaryOperator<Stage> make) {
    Step source = build(input, slices);
    return step(plan, make.apply(source), source);
  }

  private Stage scan(Plan.Scan scan, List<Expr> conjuncts, @Nullable Slices slices) {
    return new Scan(query, tables.apply(scan.table()), scan.columns(), conjuncts, slices);
  }

  private static Batch batchOf(Plan.Rows rows) {
    List<Vector> columns = new ArrayList<>();
    for (SqlType type : rows.types()) {
      int column = columns.size();
      columns.add(
          ExpressionCompiler.literalVector(
              rows.rows().stream().map(row -> row.get(column)).toList(), type));
    }
    return Batch.of(columns, rows.rows().size());
  }

  private Sliced sliced(Locality locality, @Nullable Slices required) {
    return new Sliced(
        required == null ? Slices.of(locality.ids(), query.settings()) : required,
        locality.columns());
  }

  private Step aggregate(Plan.Aggregate aggregate, @Nullable Slices slices) {
    Locality locality = Locality.of(aggregate.input(), tables);
    if (locality == null || Collections.disjoint(locality.exact(), aggregate.keys())) {
      return aggregateWhole(
          aggregate, aggregate, List.of(aggregate.keys()), List.of(stage -> stage));
    }
    Sliced sliced = sliced(locality, slices);
    Grouping grouping = grouping(aggregate, aggregate.keys(), sliced, true);
    return above(
        aggregate,
        aggregate.input(),
        sliced.slices(),
        source -> new SliceAggregate(query, source, grouping));
  }

  private Step groupingSets(Plan.GroupingSets plan) {
    Plan.Aggregate aggregate = plan.aggregate();
    List<SqlType> types = aggregate.types();
    List<UnaryOperator<Stage>> outputs = new ArrayList<>();
    for (List<Integer> set : plan.sets()) {
      List<Expr> columns = new ArrayList<>();
      for (int key : aggregate.keys()) {
        SqlType type = types.get(columns.size());
        columns.add(
            set.contains(key)
                ? new Expr.Column(set.indexOf(key), type)
                : new Expr.Literal(null, type));
      }
      for (int call = 0; call < aggregate.calls().size(); call++) {
        columns.add(new Expr.Column(set.size() + call, types.get(columns.size())));
      }
      columns.add(new Expr.Literal((long) outputs.size(), SqlType.INTEGER));
      outputs.add(groups -> new Project(query, groups, columns));
    }
    return aggregateWhole(plan, aggregate, plan.sets(), outputs);
  }

  private Step aggregateWhole(
      Plan plan,
      Plan.Aggregate aggregate,
      List<List<Integer>> sets,
      List<UnaryOperator<Stage>> outputs) {
    Locality locality = Locality.of(aggregate.input(), tables);
    Sliced sliced =
        locality != null && countsEntities(aggregate, locality) ? sliced(locality, null) : null;
    List<Grouping> groupings =
        sets.stream().map(set -> grouping(aggregate, set, sliced, false)).toList();
    return above(
        plan,
        aggregate.input(),
        sliced == null ? null : sliced.slices(),
        source -> new Aggregate(query, source, groupings, outputs));
  }

  private static boolean countsEntities(Plan.Aggregate aggregate, Locality locality) {
    return aggregate.calls().stream()
        .filter(AggregateCall::distinct)
        .map(AggregateCall::argument)
        .anyMatch(argument -> argument != null && locality.columns().contains(argument.index()));
  }

  private Grouping grouping(
      Plan.Aggregate aggregate, List<Integer> keys, @Nullable Sliced sliced, boolean perSlice) {
    Plan input = aggregate.input();
    Map<Integer, Lexicon> shared = lexicons(input, keys);
    for (AggregateCall call : aggregate.calls()) {
      Expr.Column argument = call.argument();
      if (argument != null && call.distinct()) {
        shared.putAll(lexicons(input, List.of(argument.index())));
        // Workers compare their distinct values as 64 bits, so longer ones need common numbers.
        Physical physical = argument.type().physical();
        if (!perSlice && (physical == Physical.TEXT || physical == Physical.WIDE)) {
          shared.computeIfAbsent(argument.index(), _ -> new Lexicon(argument.type()));
        }
      }
    }
    List<SqlType> keyTypes = keys.stream().map(input.types()::get).toList();
    return new Grouping(keys, keyTypes, aggregate.calls(), sliced, perSlice, shared, false);
  }

  private Map<Integer, Lexicon> lexicons(Plan plan, List<Integer> columns) {
    Map<Integer, Lexicon> found = new HashMap<>();
    for (int column : columns) {
      Lexicon lexicon = lexicons.of(plan, column, tables);
      if (lexicon != null) {
        found.put(column, lexicon);
      }
    }
    return found;
  }

  private SharedRows shared(Plan.Shared plan) {
    SharedRows rows = sharedRows.get(plan.id());
    if (rows == null) {
      rows = new SharedRows(query, build(plan.input(), null), plan.types());
      sharedRows.put(plan.id(), rows);
    }
    return rows;
  }

  /// A stage runs once, so each round builds its own. The one that is built here is for EXPLAIN.
  private Step recursion(Plan.Recursion plan) {
    Step seed = build(plan.seed(), null);
    Function<List<Batch>, Stage> next =
        rows -> {
          previousRounds.put(plan.name(), rows);
          return build(plan.step(), null);
        };
    Stage all = new Batches(() -> new Rounds(query, plan).run(seed, next));
    return step(plan, all, seed, build(plan.step(), null));
  }

  private Step join(Plan.Join join, @Nullable Slices slices) {
    Map<Integer, Lexicon> shared =
        lexicons(join.left(), join.keys().stream().map(JoinKey::left).toList());
    Locality left = Locality.of(join.left(), tables);
    Locality right = Locality.of(join.right(), tables);
    if (left != null && right != null && Locality.joinsBySlice(join, left, right)) {

      Sliced sliced = sliced(right, slices);
      Step leftStep = build(join.left(), sliced.slices());
      Step rightStep = build(join.right(), sliced.slices());
      Join stage =
          new SliceJoin(
              query,
              join,
              leftStep,
              rightStep,
              new SliceJoin.Sides(sliced(left, sliced.slices()), sliced),
              shared);
      return step(join, stage, leftStep, rightStep);
    }
    Plan.Join reduced = Join.needsRightRows(join) ? join : withDistinctKeys(join);
    Step leftStep = build(join.left(), slices);
    Step rightStep = build(reduced.right(), null);
    JoinKey leading = slices == null ? leadingKey(reduced) : null;
    Stage probed =
        leading == null
            ? leftStep
            : new LeftFirst(query, leftStep, join.left().types(), leading, rightStep);
    Sliced leftSliced = slices == null ? null : sliced(Objects.requireNonNull(left), slices);
    return step(
        join,
        new SharedJoin(query, reduced, probed, rightStep, leftSliced, shared),
        leftStep,
        rightStep);
  }

  /// The key by which a far smaller left side should restrict the right one, if the join cannot
  /// swap them.
  private @Nullable JoinKey leadingKey(Plan.Join join) {
    List<SqlType> types = join.left().types();
    return join.kind() == JoinKind.INNER
        ? null
        : join.keys().stream()
            .filter(key -> types.get(key.left()).physical() == Physical.LONG)
            .findFirst()
            .filter(_ -> LeftFirst.pays(estimates.rows(join.left()), estimates.rows(join.right())))
            .orElse(null);
  }

  /// One thread at a time fills a shared table, so all threads first drop the rows that add
  /// nothing.
  private static Plan.Join withDistinctKeys(Plan.Join join) {
    List<JoinKey> keys = new ArrayList<>();
    for (JoinKey key : join.keys()) {
      keys.add(new JoinKey(key.left(), keys.size(), key.nullsMatch()));
    }
    Plan right =
        keys.isEmpty()
            ? new Plan.Sort(join.right(), List.of(), 0, 1)
            : new Plan.Aggregate(
                join.right(), join.keys().stream().map(JoinKey::right).toList(), List.of());
    return new Plan.Join(join.kind(), join.left(), right, keys, null);
  }

  private Step window(Plan.Window window, @Nullable Slices slices) {
    Locality locality = Locality.of(window, tables);
    Sliced sliced = locality == null ? null : sliced(locality, slices);
    return above(
        window,
        window.input(),
        sliced == null ? null : sliced.slices(),
        source -> new Window(query, window, source, sliced));
  }

  private Stage sort(Plan.Sort sort, Stage source) {
    RowRange range = new RowRange(sort.offset(), sort.limit());
    if (sort.limit() == 0) {
      return new Batches(List::of);
    }
    if (sort.keys().isEmpty() && sort.limit() <= TopN.MOST_ROWS) {
      return new Batches(() -> range.read(query, source));
    }
    return TopN.suits(query, sort.types(), range)
        ? new Batches(new TopN(query, source, sort.types(), sort.keys(), range)::run)
        : new Sort(query, source, sort.types(), sort.keys(), range);
  }
}
