package dev.galena.sql.operator;

import dev.galena.base.SqlState;
import dev.galena.function.Overload;
import dev.galena.function.Signature;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunction;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.plan.Expr;
import dev.galena.plan.SortKey;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/// One call of an aggregate, of a kind that none of Calcite's rules rewrites. To Calcite, the keys
/// of its ORDER BY are further operands, as are the later fields of `count(DISTINCT (a, b))`. The
/// parser reads `count(*)` as `count(1)`.
public final class Aggregator extends SqlAggFunction {
  private final String function;
  private final List<SortKey> order;
  private final Coercion coercion;
  private final SqlParserPos position;

  /// For each argument, itself if it is constant. In the algebra it becomes a mere column.
  private final List<@Nullable Operand> constants = new ArrayList<>();

  /// A function with the expression of each of its inputs.
  public record Use(AggregateFunction function, List<Expr> inputs) {
    /// This use with one more key in its order.
    public Use orderedBy(Expr value, boolean descending, boolean nullsFirst) {
      List<Expr> all = new ArrayList<>(inputs);
      if (!all.contains(value)) {
        all.add(value);
      }
      Ordering key = new Ordering(all.indexOf(value), value.type(), descending, nullsFirst);
      return new Use(function.orderedBy(key), List.copyOf(all));
    }
  }

  /// @param order by positions among the call's operands
  public Aggregator(
      String function,
      List<SqlNode> arguments,
      List<SortKey> order,
      Coercion coercion,
      SqlParserPos position) {
    // Calcite takes operators of one name to be equal.
    super(
        function + order.stream().map(key -> " " + key).collect(Collectors.joining()),
        null,
        SqlKind.OTHER_FUNCTION,
        ReturnTypes.ARG0, // Never asked: each call states its type.
        null,
        null,
        SqlFunctionCategory.SYSTEM,
        false,
        false,
        Optionality.FORBIDDEN);
    this.function = function;
    this.order = order;
    this.coercion = coercion;
    this.position = position;
    for (SqlNode argument : arguments) {
      constants.add(Operator.isConstant(argument) ? Operator.constant(argument) : null);
    }
  }

  /// An aggregate of one column, for a rule to add.
  public static Aggregator ofColumn(String function) {
    return ofColumn(function, List.of());
  }

  /// As [#ofColumn(String)], in the order of further columns.
  public static Aggregator ofColumn(String function, List<SortKey> order) {
    Aggregator aggregator =
        new Aggregator(function, List.of(), order, new Coercion(ZoneOffset.UTC), SqlParserPos.ZERO);
    aggregator.constants.add(null);
    return aggregator;
  }

  public String function() {
    return function;
  }

  /// The function for operands of these types, without its order.
  public AggregateFunction resolve(List<RelDataType> types) {
    List<Operand> arguments = new ArrayList<>();
    for (Operand constant : constants) {
      arguments.add(constant == null ? Operand.standIn(types.get(arguments.size())) : constant);
    }
    return Positions.at(position, () -> resolveFor(arguments));
  }

  private AggregateFunction resolveFor(List<Operand> arguments) {
    var forms = AggregateFunctions.named(function).forms();
    Expr.Call call =
        coercion.call(
            function,
            arguments,
            (types, values) -> Overload.choose(function, forms, types).signature(types, values));
    List<@Nullable Object> values = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      values.add(
          coercion.folded(argument) instanceof Expr.Literal literal ? literal.value() : null);
    }
    Signature signature =
        new Signature(call.arguments().stream().map(Expr::type).toList(), call.type());
    AggregateFunction resolved =
        new AggregateFunction(
            function, signature, Collections.unmodifiableList(values), List.of(), false);
    // A constant that it cannot take is refused here, where its place is known.
    resolved.newAccumulator();
    return resolved;
  }

  /// The call over `operands`, which Calcite knows to have `types`.
  public Use use(List<Expr> operands, List<RelDataType> types, boolean distinct) {
    AggregateFunction resolved = resolve(types);
    List<Expr> arguments = new ArrayList<>();
    for (Object constant : resolved.constants()) {
      int index = arguments.size();
      arguments.add(
          constant == null
              ? coercion.cast(Operand.of(operands.get(index)), resolved.parameter(index))
              : new Expr.Literal(constant, resolved.parameter(index)));
    }
    boolean dropsRepeats = distinct && !resolved.has(Trait.IGNORES_REPEATS);
    Use use = new Use(resolved.droppingRepeats(dropsRepeats), List.copyOf(arguments));
    for (SortKey key : order) {
      Expr value = (resolved.has(Trait.ORDERED_SET) ? arguments : operands).get(key.column());
      if (distinct && !operands.subList(0, arguments.size()).contains(Collation.bare(value))) {
        throw Positions.error(
            position,
            SqlState.INVALID_COLUMN_REFERENCE,
            "With DISTINCT, an aggregate can be ordered only by its arguments.");
      }
      use = resolved.heedsOrder() ? use.orderedBy(value, key.descending(), key.nullsFirst()) : use;
    }
    return use;
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<RelDataType> types =
        call.getOperandList().stream().map(node -> validator.deriveType(scope, node)).toList();
    return CalciteTypes.of(validator.getTypeFactory(), resolve(types).result());
  }

  @Override
  public RelDataType inferReturnType(SqlOperatorBinding binding) {
    return CalciteTypes.of(
        binding.getTypeFactory(), resolve(binding.collectOperandTypes()).result());
  }
}
