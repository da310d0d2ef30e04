package dev.galena.sql.algebra;

import dev.galena.base.SqlState;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.WindowOperator;
import dev.galena.sql.syntax.Queries;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.validate.SqlAbstractConformance;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorImpl;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/// Calcite's validator, with PostgreSQL's rules for names. Our operators check their own types.
final class Validator extends SqlValidatorImpl {
  private static final SqlValidator.Config CONFIG =
      SqlValidator.Config.DEFAULT
          .withIdentifierExpansion(true)
          .withCallRewrite(false)
          .withTypeCoercionEnabled(false)
          .withConformance(
              new SqlAbstractConformance() {
                @Override
                public boolean isGroupByAlias() {
                  return true;
                }

                @Override
                public boolean isGroupByOrdinal() {
                  return true;
                }

                @Override
                public boolean isHavingAlias() {
                  return true;
                }
              });

  private final Function<ValuesList, String> tableOfValues;
  private final FromColumns sources;

  /// @param tableOfValues makes a table of constant rows, and returns its name
  Validator(
      CalciteCatalogReader catalog,
      CalciteTypes types,
      Operators operators,
      Function<ValuesList, String> tableOfValues) {
    super(SqlStdOperatorTable.instance(), catalog, types, CONFIG);
    this.tableOfValues = tableOfValues;
    this.sources = new FromColumns(this, operators);
  }

  @Override
  protected @Nullable SqlNode performUnconditionalRewrites(
      @Nullable SqlNode node, boolean underFrom) {
    if (node == null || node.getKind() != SqlKind.VALUES) {
      return super.performUnconditionalRewrites(node, underFrom);
    }
    ValuesList values = ValuesList.of(node);
    return values.isConstant()
        ? Queries.selectAll(
            new SqlIdentifier(tableOfValues.apply(values), node.getParserPosition()))
        : super.performUnconditionalRewrites(Queries.unionAll(values.toSelects()), underFrom);
  }

  /// A name without parentheses, such as `user`, is always a column.
  @Override
  public @Nullable SqlCall makeNullaryCall(SqlIdentifier name) {
    return null;
  }

  @Override
  protected void validateJoin(SqlJoin join, SqlValidatorScope scope) {
    SqlValidatorScope sides = getJoinScope(join);
    validateFrom(join.getLeft(), unknownType, sides);
    validateFrom(join.getRight(), unknownType, sides);
    SqlNode condition = join.getCondition();
    Expansions.check(condition, "ON");
    if (join.isNatural() || join.getConditionType() == JoinConditionType.USING) {
      sources.mergeCommonColumns(join);
    } else if (condition != null) {
      join.setOperand(5, new Qualifier(sources, join, null).rewrite(condition));
    }
    if (join.getCondition() != null) {
      SqlNode expanded = expand(join.getCondition(), sides);
      join.setOperand(5, expanded);
      WindowOperator.refuseIn(expanded, SqlState.WINDOWING_ERROR, "ON");
      validateWhereOrOn(sides, expanded, "ON");
    }
  }

  @Override
  protected void validateSelect(SqlSelect select, RelDataType target) {
    super.validateSelect(select, target);
    WindowPlaces.check(select, isAggregate(select));
  }

  /// Calcite's own would demand a window function of its kind.
  @Override
  protected void validateQualifyClause(SqlSelect select) {
    SqlNode written = select.getQualify();
    if (written != null) {
      SqlValidatorScope scope = getSelectScope(select);
      SqlNode condition = expand(written, scope);
      select.setQualify(condition);
      condition.validateExpr(this, scope);
      scope.validateExpr(condition);
    }
  }

  /// This is the first step after the FROM clause is validated.
  @Override
  protected void validateWhereClause(SqlSelect select) {
    SqlValidatorScope scope = Objects.requireNonNull(getRawSelectScope(select));
    Qualifier names = new Qualifier(sources, select.getFrom(), isAggregate(select) ? scope : null);
    Predicate<SqlIdentifier> isOuter = name -> names.outerColumn(name, scope) != null;
    new OuterAggregates(isOuter).refuseIn(select);
    names.rewrite(select, isOuter);
    Expansions.check(select.getWhere(), "WHERE");
    Expansions.check(select.getHaving(), "HAVING");
    Stream.of(select.getSelectList(), select.getGroup(), select.getOrderList())
        .forEach(list -> Expansions.check(list, null));
    super.validateWhereClause(select);
  }
}
