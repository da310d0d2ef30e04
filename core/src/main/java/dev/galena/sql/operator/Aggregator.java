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

/// One of our aggregates, of a kind that none of Calcite's rules rewrites. Each takes one argument:
/// the parser reads `count(*)` as `count(1)`.
public final class Aggregator extends SqlAggFunction {
  private static final Map<String, Aggregator> BY_NAME =
      Stream.of(AggregateFunction.values())
          .filter(function -> function != AggregateFunction.ONLY_VALUE)
          .map(Aggregator::new)
          .collect(Collectors.toUnmodifiableMap(Aggregator::getName, aggregator -> aggregator));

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
    return BY_NAME.get(name);
  }

  public AggregateFunction function() {
    return function;
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    if (call.operandCount() != 1) {
      throw Positions.error(
          call.getParserPosition(),
          SqlState.UNDEFINED_FUNCTION,
          getName() + " takes one argument.");
    }
    SqlType argument = CalciteTypes.toSqlType(validator.deriveType(scope, call.operand(0)));
    SqlType result = function.resultType(argument);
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
