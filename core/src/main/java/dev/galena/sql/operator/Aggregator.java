package dev.galena.sql.operator;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateFunction;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/// One of our aggregates, of a kind that none of Calcite's rules rewrites. The parser reads
/// `count(*)` as `count(1)`, and gives each one argument, or the fields of `count(DISTINCT (a,
/// b))`.
public final class Aggregator extends SqlAggFunction {
  private static final Map<String, Aggregator> BY_NAME =
      Stream.of(AggregateFunction.values())
          .filter(function -> function != AggregateFunction.ONLY_VALUE)
          .map(Aggregator::new)
          .collect(Collectors.toUnmodifiableMap(Aggregator::getName, aggregator -> aggregator));

  /// False sorts before true, so the aggregates of conditions are their extremes.
  private static final Map<String, String> OF_CONDITIONS =
      Map.of("bool_or", "max", "bool_and", "min", "every", "min");

  private final AggregateFunction function;

  public Aggregator(AggregateFunction function) {
    super(
        Names.fold(function.name()),
        null,
        SqlKind.OTHER_FUNCTION,
        null,
        null,
        null,
        SqlFunctionCategory.SYSTEM,
        false,
        false,
        Optionality.FORBIDDEN);
    this.function = function;
  }

  public static Set<String> names() {
    return BY_NAME.keySet();
  }

  public static @Nullable Aggregator named(String name) {
    return BY_NAME.get(OF_CONDITIONS.getOrDefault(name, name));
  }

  public static boolean takesCondition(String name) {
    return OF_CONDITIONS.containsKey(name);
  }

  public AggregateFunction function() {
    return function;
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    call.getOperandList().forEach(operand -> validator.deriveType(scope, operand));
    SqlType argument = CalciteTypes.toSqlType(validator.deriveType(scope, call.operand(0)));
    SqlType result = function.resultType(argument);
    if (result == null && argument.equals(SqlType.INTERVAL)) {
      throw Positions.error(
          call.getParserPosition(),
          SqlState.FEATURE_NOT_SUPPORTED,
          "%s of INTERVAL is not supported. For seconds, write %<s(extract(epoch FROM ...))."
              .formatted(getName()));
    }
    if (result == null) {
      throw Positions.error(
          call.getParserPosition(),
          SqlState.UNDEFINED_FUNCTION,
          getName() + " does not take " + argument + ". Cast the argument.");
    }
    return CalciteTypes.of(validator.getTypeFactory(), result);
  }

  @Override
  public RelDataType inferReturnType(SqlOperatorBinding binding) {
    SqlType result = function.resultType(CalciteTypes.toSqlType(binding.getOperandType(0)));
    return CalciteTypes.of(binding.getTypeFactory(), Objects.requireNonNull(result));
  }
}
