package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.syntax.ColumnNames;
import dev.galena.sql.syntax.Queries;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SelectScope;
import org.apache.calcite.sql.validate.SqlAbstractConformance;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorImpl;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql.validate.implicit.TypeCoercion;
import org.apache.calcite.sql.validate.implicit.TypeCoercionImpl;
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

  /// @param tableOfValues makes a table of constant rows, and returns its name
  Validator(
      CalciteCatalogReader catalog,
      CalciteTypes types,
      Function<ValuesList, String> tableOfValues) {
    super(SqlStdOperatorTable.instance(), catalog, types, CONFIG);
    this.tableOfValues = tableOfValues;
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

  /// Leaves the columns of USING as they are, for our comparison to convert.
  @Override
  public TypeCoercion getTypeCoercion() {
    return new TypeCoercionImpl(getTypeFactory(), this) {
      @Override
      public @Nullable RelDataType commonTypeForBinaryComparison(
          @Nullable RelDataType left, @Nullable RelDataType right) {
        return null;
      }
    };
  }

  /// Expands a column of `*`. Calcite would rename a second `x` to `x0`.
  @Override
  protected void addToSelectList(
      List<SqlNode> items,
      Set<String> aliases,
      List<Map.Entry<String, RelDataType>> fields,
      SqlNode column,
      SelectScope scope,
      boolean includeSystemVars) {
    String name = ((SqlIdentifier) column).names.getLast();
    boolean taken = aliases.stream().map(Names::fold).anyMatch(Names.fold(name)::equals);
    SqlNode item =
        taken ? ColumnNames.as(column, ColumnNames.withSuffix(name, -items.size())) : column;
    super.addToSelectList(items, aliases, fields, item, scope, includeSystemVars);
  }

  /// A bare name in ORDER BY is first a result column, but within an expression first an input's.
  @Override
  protected void validateOrderList(SqlSelect select) {
    SqlNodeList keys = select.getOrderList();
    SelectScope inputs = getRawSelectScope(select);
    if (keys != null && inputs != null) {
      SqlShuttle qualifier = new InputQualifier(inputs);
      for (int index = 0; index < keys.size(); index++) {
        SqlNode key = keys.get(index);
        while (key.isA(Set.of(SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST, SqlKind.DESCENDING))) {
          key = ((SqlCall) key).operand(0);
        }
        if (key instanceof SqlCall) {
          keys.set(index, keys.get(index).accept(qualifier));
        }
      }
    }
    super.validateOrderList(select);
  }

  private static final class InputQualifier extends SqlShuttle {
    private final SqlValidatorScope inputs;

    InputQualifier(SqlValidatorScope inputs) {
      this.inputs = inputs;
    }

    @Override
    public @Nullable SqlNode visit(SqlCall call) {
      return call.isA(SqlKind.QUERY) ? call : super.visit(call);
    }

    @Override
    public SqlNode visit(SqlIdentifier name) {
      try {
        return inputs.fullyQualify(name).identifier;
      } catch (CalciteContextException _) {
        // It may still be a result column, and otherwise validation reports it.
        return name;
      }
    }
  }
}
