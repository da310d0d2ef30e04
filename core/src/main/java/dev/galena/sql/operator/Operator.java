package dev.galena.sql.operator;

import dev.galena.plan.Expr;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.plan.Strong;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;

/// A scalar operator. Calcite knows nothing of it but its name and its type, so it can neither fold
/// nor simplify it by another meaning than ours. Operators of one name must mean the same.
///
/// One function gives both the type, during validation, and the expression, during translation.
public class Operator extends SqlSpecialOperator {
  /// What the rules may rely on.
  public enum Trait {
    NONE,
    /// A NULL operand makes it NULL, so a filter with it turns an outer join into an inner one.
    STRICT,
    /// `=`, which is strict too.
    EQUALITY,
    /// `IS NOT DISTINCT FROM`.
    SAMENESS
  }

  private static final String GIVEN = " given ";

  private final Trait trait;
  private final Function<List<Operand>, Expr> meaning;

  Operator(String name, Trait trait, Function<List<Operand>, Expr> meaning) {
    super(name, SqlKind.OTHER_FUNCTION);
    this.trait = trait;
    this.meaning = meaning;
  }

  public final Trait trait() {
    return trait;
  }

  /// Whether it can be the key of a join.
  public final boolean isEquality() {
    return trait == Trait.EQUALITY || trait == Trait.SAMENESS;
  }

  public Operand apply(List<Operand> operands) {
    return Operand.of(meaning.apply(operands));
  }

  /// This operator with its last operands given.
  ///
  /// @param identity is the same only for the same `constants`
  public final Operator followedBy(List<Operand> constants, String identity) {
    return new Operator(
        getName() + GIVEN + identity,
        trait,
        first -> meaning.apply(Stream.concat(first.stream(), constants.stream()).toList()));
  }

  /// The name, without what [#followedBy] has added.
  public final String family() {
    return getName().split(GIVEN, 2)[0];
  }

  /// Whether `node` consists of literals and scalar operators alone.
  public static boolean isConstant(SqlNode node) {
    return node instanceof SqlCall call
        && call.getOperator() instanceof Operator
        && call.getOperandList().stream().allMatch(Operator::isConstant);
  }

  /// Translates a node that [#isConstant], which needs neither validation nor algebra.
  public static Operand constant(SqlNode node) {
    SqlCall call = (SqlCall) node;
    return apply(call, call.getOperandList().stream().map(Operator::constant).toList());
  }

  private static Operand apply(SqlCall call, List<Operand> operands) {
    Operator operator = (Operator) call.getOperator();
    Operand result = Positions.at(call.getParserPosition(), () -> operator.apply(operands));
    return new Operand(result.expr(), result.untyped(), call.getParserPosition());
  }

  static Operand validated(SqlValidator validator, SqlValidatorScope scope, SqlNode node) {
    return Literal.of(node) != null
        ? constant(node)
        : Operand.standIn(validator.deriveType(scope, node));
  }

  @Override
  public final RelDataType deriveType(
      SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<Operand> operands =
        call.getOperandList().stream().map(node -> validated(validator, scope, node)).toList();
    return CalciteTypes.of(validator.getTypeFactory(), apply(call, operands));
  }

  @Override
  public final Supplier<Strong.Policy> getStrongPolicyInference() {
    return () ->
        trait == Trait.STRICT || trait == Trait.EQUALITY ? Strong.Policy.ANY : Strong.Policy.AS_IS;
  }

  @Override
  public final void unparse(SqlWriter writer, SqlCall call, int left, int right) {
    SqlSyntax.FUNCTION.unparse(writer, this, call, left, right);
  }
}
