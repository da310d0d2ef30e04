package dev.galena.sql.algebra;

import com.google.common.collect.ImmutableList;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.function.table.TableFunction;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.LookupOperator;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.RecursiveUnion;
import dev.galena.sql.operator.SubqueryOperator;
import dev.galena.sql.operator.TableOperator;
import dev.galena.sql.operator.WindowOperator;
import dev.galena.sql.syntax.Queries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.plan.ViewExpanders;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.ListScope;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.sql2rel.StandardConvertletTable;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// Turns a validated query into the algebra, keeping our operators, and making each subquery in an
/// expression a [Subquery].
final class Converter extends SqlToRelConverter {
  private static final Config CONFIG =
      config()
          .withExpand(false)
          .withRemoveSortInSubQuery(false)
          .withAddJsonTypeOperatorEnabled(false)
          .withRelBuilderFactory(Optimizer.BUILDERS)
          .withRelBuilderConfigTransform(builder -> builder);

  private final Validator names;
  private final Operators operators;
  private final Budget budget;
  private final Rels rels;
  private final CommonTables commonTables;

  /// The queries whose grouping is done, so that only its keys and aggregates are left.
  private final Set<Blackboard> grouped = new HashSet<>();

  /// The latest table functions of each query.
  private final Map<Blackboard, Expansions> expansions = new HashMap<>();

  /// The lateral subquery for each stand-in, until its join is made.
  private final IdentityHashMap<RelNode, SqlSelect> laterals = new IdentityHashMap<>();

  /// The columns of each query's DISTINCT ON, until its rows are ordered.
  private final Map<Blackboard, List<Integer>> distinctOn = new HashMap<>();

  /// The innermost subquery that is being converted.
  private @Nullable Enclosure enclosure;

  /// Where a subquery stands, and the values from there that it uses.
  private record Enclosure(Blackboard place, List<RexNode> arguments, @Nullable Enclosure outer) {}

  Converter(
      Validator validator,
      CalciteCatalogReader catalog,
      RelOptCluster cluster,
      Operators operators,
      Budget budget,
      CommonTables commonTables) {
    super(
        ViewExpanders.simpleContext(cluster),
        validator,
        catalog,
        cluster,
        StandardConvertletTable.INSTANCE,
        CONFIG);
    this.names = validator;
    this.operators = operators;
    this.budget = budget;
    this.commonTables = commonTables;
    this.rels = new Rels(cluster.getRexBuilder());
  }

  @Override
  protected RelRoot convertQueryRecursive(
      SqlNode query, boolean top, @Nullable RelDataType target) {
    budget.spendStep();
    return super.convertQueryRecursive(query, top, target);
  }

  @Override
  protected void convertFrom(
      Blackboard place, @Nullable SqlNode from, @Nullable List<String> names) {
    if (from == null || from.getKind() != SqlKind.LATERAL) {
      super.convertFrom(place, from, names);
      if (from instanceof SqlWithItem table) {
        place.setRoot(commonTables.use(table, Objects.requireNonNull(place.root)), true);
      }
      return;
    }
    SqlSelect query = ((SqlCall) from).operand(0);
    RelNode standIn = LogicalValues.createEmpty(cluster, this.names.getValidatedNodeType(query));
    laterals.put(standIn, query);
    place.setRoot(standIn, true);
  }

  @Override
  protected RelNode createJoin(
      Blackboard place, RelNode left, RelNode right, RexNode condition, JoinRelType type) {
    SqlSelect select = laterals.remove(right);
    if (select == null) {
      return super.createJoin(place, left, right, condition, type);
    }
    ListScope items =
        (ListScope) Objects.requireNonNull(names.getRawSelectScope(select)).getParent();
    Blackboard earlier =
        new Blackboard(items, null, false) {
          @Override
          public RexNode convertExpression(SqlNode column) {
            int position = LateralJoin.position((SqlIdentifier) column, items);
            return position < 0
                ? super.convertExpression(column)
                : Rels.columns(left, 0).get(position);
          }
        };
    List<RexNode> arguments = new ArrayList<>();
    RelNode query = convertEnclosed(select, earlier, arguments);
    if (RelOptUtil.InputFinder.bits(arguments, null).isEmpty()) {
      RelNode plain = Subquery.bind(query, arguments);
      leaves.put(plain, Rels.width(plain));
      return super.createJoin(place, left, plain, condition, type);
    }
    if (type.generatesNullsOnLeft()) {
      throw Positions.error(
          select.getParserPosition(),
          SqlState.INVALID_COLUMN_REFERENCE,
          "The right side of a RIGHT or FULL JOIN cannot use columns of the left.");
    }
    RexNode link = LateralJoin.link(rels, query, Rels.width(left), arguments);
    return rels.join(type, left, right, List.of(link, condition));
  }

  @Override
  protected RelNode createAggregate(
      Blackboard place,
      ImmutableBitSet keys,
      ImmutableList<ImmutableBitSet> sets,
      List<AggregateCall> calls) {
    grouped.add(place);
    return sets.stream().distinct().count() == sets.size()
        ? super.createAggregate(place, keys, sets, calls)
        : withRepeatedSets(Objects.requireNonNull(place.root), keys, sets, calls);
  }

  /// Calcite's grouping sets must differ, so each repetition gets a constant key of its own.
  private RelNode withRepeatedSets(
      RelNode input, ImmutableBitSet keys, List<ImmutableBitSet> sets, List<AggregateCall> calls) {
    List<RexNode> inputs = new ArrayList<>(Rels.columns(input, 0));
    Set<ImmutableBitSet> different = new TreeSet<>(ImmutableBitSet.COMPARATOR);
    for (ImmutableBitSet set : sets) {
      ImmutableBitSet copy = set;
      for (int extra = Rels.width(input); !different.add(copy); extra++) {
        copy = set.set(extra);
        if (extra == inputs.size()) {
          inputs.add(rels.literal((long) extra, SqlType.INTEGER));
        }
      }
    }
    ImmutableBitSet allKeys = keys.union(ImmutableBitSet.range(Rels.width(input), inputs.size()));
    RelNode aggregate =
        LogicalAggregate.create(
            Rels.project(input, inputs), List.of(), allKeys, List.copyOf(different), calls);
    List<RexNode> columns = new ArrayList<>(Rels.columns(aggregate, 0));
    columns.subList(keys.cardinality(), allKeys.cardinality()).clear();
    return Rels.project(aggregate, columns);
  }

  @Override
  protected void gatherOrderExprs(
      Blackboard place,
      SqlSelect select,
      @Nullable SqlNodeList keys,
      List<SqlNode> hidden,
      List<RelFieldCollation> order) {
    super.gatherOrderExprs(place, select, keys, hidden, order);
    List<RelFieldCollation> distinct = order.subList(Queries.sortKeys(select).size(), order.size());
    if (!distinct.isEmpty()) {
      distinctOn.put(place, RelCollations.ordinals(List.copyOf(distinct)));
      distinct.clear();
    }
  }

  @Override
  protected void convertOrder(
      SqlSelect select,
      Blackboard place,
      RelCollation order,
      List<SqlNode> hidden,
      @Nullable SqlNode offset,
      @Nullable SqlNode limit) {
    List<Integer> keys = distinctOn.remove(place);
    if (keys != null) {
      RelNode rows = Objects.requireNonNull(place.root);
      place.setRoot(Over.firstRows(rels, operators, rows, keys, order, 0, 1), false);
    }
    // Calcite demands a sort here, and of a sort that it have a key or a count.
    SqlNode none = keys == null ? null : SqlLiteral.createExactNumeric("0", SqlParserPos.ZERO);
    super.convertOrder(select, place, order, hidden, offset == null ? none : offset, limit);
  }

  @Override
  protected RelNode convertSetOp(SqlCall call) {
    SetOp operation = (SetOp) super.convertSetOp(call);
    if (call.getOperator() instanceof RecursiveUnion union) {
      return cast(recursion(call, union, operation.getInputs()), operation.getRowType());
    }
    return operation.copy(
        operation.getTraitSet(),
        operation.getInputs().stream().map(input -> cast(input, operation.getRowType())).toList());
  }

  private RelNode recursion(SqlCall call, RecursiveUnion union, List<RelNode> inputs) {
    List<Field> columns = Recursion.columns(union, inputs.getFirst().getRowType());
    Recursion.check(columns, inputs.getLast().getRowType(), call.getParserPosition());
    RelDataType row = Source.rowType(typeFactory, columns);
    return new Recursion(cast(inputs.getFirst(), row), cast(inputs.getLast(), row), union);
  }

  /// As many of the input's columns as `row` has, with its types.
  RelNode cast(RelNode input, RelDataType row) {
    List<RexNode> columns = new ArrayList<>();
    for (RexNode column : Rels.columns(input, 0).subList(0, row.getFieldCount())) {
      columns.add(cast(column, row.getFieldList().get(columns.size()).getType()));
    }
    return columns.equals(Rels.columns(input, 0))
        ? input
        : Optimizer.BUILDERS
            .create(cluster, null)
            .push(input)
            .project(columns, input.getRowType().getFieldNames().subList(0, columns.size()))
            .build();
  }

  private RexNode cast(RexNode value, RelDataType type) {
    return value.getType().equals(type)
        ? value
        : rels.rex().makeCall(type, operators.cast(CalciteTypes.toSqlType(type)), List.of(value));
  }

  @Override
  protected @Nullable RexNode convertExtendedExpression(SqlNode node, Blackboard place) {
    if (node instanceof SqlIdentifier column) {
      return outerColumn(column, place);
    }
    if (!(node instanceof SqlCall call)) {
      return null;
    }
    return switch (call.getOperator()) {
      case SubqueryOperator syntax -> subquery(syntax, call, place);
      case LookupOperator lookup -> lookup(lookup, call, place);
      case TableOperator function -> tableFunction(function, call, place);
      case WindowOperator window ->
          Over.call(
              rels, typeOf(call, place), window.shape(), convert(call.getOperandList(), place));
      case Operator operator -> operation(operator, call, place);
      default -> null;
    };
  }

  private RexNode operation(Operator operator, SqlCall call, Blackboard place) {
    List<RexNode> operands = convert(call.getOperandList(), place);
    // The rules must see AND and OR, to move their parts one by one.
    if (operator.equals(Operators.AND)) {
      return rels.and(operands);
    }
    if (operator.equals(Operators.OR)) {
      RexNode any = rels.test(SqlStdOperatorTable.OR, operands.toArray(RexNode[]::new));
      return RexUtil.flatten(
          rels.rex(), RexUtil.pullFactors(rels.rex(), RexUtil.flatten(rels.rex(), any)));
    }
    if (operator.equals(Operators.OUTER_COLUMN)
        || (operator.equals(operators.condition())
            && CalciteTypes.toSqlType(operands.getFirst().getType()).equals(SqlType.BOOLEAN))) {
      return operands.getFirst();
    }
    return rels.rex().makeCall(typeOf(call, place), operator, operands);
  }

  private RexNode lookup(LookupOperator lookup, SqlCall call, Blackboard place) {
    RelOptTable found = Objects.requireNonNull(catalogReader.getTable(List.of(lookup.table())));
    RelNode table = toRel(found, List.of());
    List<RexNode> columns = Rels.columns(table, 0);
    RelDataType row = found.getRowType();
    RexNode value = columns.get(lookup.column(row, call.getParserPosition()).getIndex());
    RelNode pairs = rels.hideConnectives(Rels.project(table, List.of(columns.getFirst(), value)));
    return rels.rex()
        .makeCall(
            value.getType(),
            new Subquery(SubqueryOperator.lookup(), pairs),
            convert(call.getOperandList(), place));
  }

  /// Puts the function below whatever the query computes next.
  private RexNode tableFunction(TableOperator function, SqlCall call, Blackboard place) {
    TableFunction.Typed types = function.resolve(names, place.scope, call);
    List<RexNode> arguments = new ArrayList<>();
    for (RexNode argument : convert(call.getOperandList(), place)) {
      SqlType parameter = types.parameters().get(arguments.size());
      arguments.add(cast(argument, CalciteTypes.of(typeFactory, parameter)));
    }
    RelNode root = Objects.requireNonNull(place.root);
    Expansions own =
        Expansions.at(expansions.get(place), root, arguments, call.getParserPosition());
    expansions.put(place, own);
    RexNode column = own.column(function, arguments, types.columns());
    place.root = own.result();
    return column;
  }

  private RexNode subquery(SubqueryOperator syntax, SqlCall call, Blackboard place) {
    List<SqlNode> operands = call.getOperandList();
    List<RexNode> compared = convert(operands.subList(0, operands.size() - 1), place);
    List<RexNode> arguments = new ArrayList<>();
    RelNode query = convertEnclosed(operands.getLast(), place, arguments);
    Subquery subquery =
        syntax.form() == SubqueryOperator.Form.ARRAY
            ? new Subquery(SubqueryOperator.scalar(), ArrayQuery.of(query, rels, operators))
            : new Subquery(syntax, query);
    return rels.rex().makeCall(typeOf(call, place), subquery, Plans.concat(compared, arguments));
  }

  /// Converts a query that stands at `place`, and adds the values that it uses to `arguments`.
  private RelNode convertEnclosed(SqlNode query, Blackboard place, List<RexNode> arguments) {
    Enclosure own = new Enclosure(place, arguments, enclosure);
    enclosure = own;
    RelNode rel = rels.hideConnectives(convertQueryRecursive(query, false, null).project());
    enclosure = own.outer;
    return rel;
  }

  /// The parameter for a column of an outer query, or null for one of this query.
  private @Nullable RexNode outerColumn(SqlIdentifier column, Blackboard place) {
    Enclosure own = enclosure;
    if (own == null && !grouped.contains(place)) {
      return null;
    }
    SqlIdentifier qualified = place.scope.fullyQualify(column).identifier;
    SqlValidatorScope home = homeOf(qualified, place);
    if (home == null || home.equals(place.scope) || own == null) {
      // Validation does not look for ungrouped columns inside subqueries.
      if (grouped.contains(place)) {
        throw Positions.error(
            column.getParserPosition(),
            SqlState.GROUPING_ERROR,
            ValidationErrors.notGrouped(qualified.names.getLast()));
      }
      return null;
    }
    if (!home.equals(homeOf(qualified, own.place))) {
      throw Positions.unsupported(column.getParserPosition(), "An outer column in this place");
    }
    enclosure = own.outer;
    RexNode argument = own.place.convertExpression(qualified);
    enclosure = own;
    if (!own.arguments.contains(argument)) {
      own.arguments.add(argument);
    }
    return rels.rex()
        .makeCall(
            argument.getType(), new Subquery.Parameter(own.arguments.indexOf(argument)), List.of());
  }

  private @Nullable SqlValidatorScope homeOf(SqlIdentifier column, Blackboard place) {
    SqlValidatorScope.ResolvedImpl found = new SqlValidatorScope.ResolvedImpl();
    place.scope.resolve(column.names.subList(0, 1), catalogReader.nameMatcher(), false, found);
    return found.count() == 1 ? found.only().scope : null;
  }

  private static List<RexNode> convert(List<SqlNode> nodes, Blackboard place) {
    return nodes.stream().map(place::convertExpression).toList();
  }

  private RelDataType typeOf(SqlCall call, Blackboard place) {
    return names.deriveType(place.scope, call);
  }
}
