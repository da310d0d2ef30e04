package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.plan.Comparison;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.TimeFields;
import dev.galena.sql.syntax.ColumnNames;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.jspecify.annotations.Nullable;

/// The columns that a validated FROM clause offers to `*` and to names without a table. Calcite
/// knows the merged columns of USING in some clauses only, so here each USING becomes an ON.
final class FromColumns {
  private final SqlValidator validator;
  private final Operators operators;
  private final FieldColumns fields;
  private final IdentityHashMap<SqlNode, List<Column>> merged = new IdentityHashMap<>();

  /// @param type null if the column is merged from two of different types
  record Column(String name, SqlNode value, @Nullable RelDataType type) {
    boolean isNamed(String other) {
      return ColumnNames.visible(name).equalsIgnoreCase(other);
    }
  }

  FromColumns(SqlValidator validator, Operators operators) {
    this.validator = validator;
    this.operators = operators;
    this.fields = new FieldColumns(validator, operators);
  }

  TimeFields timeFields(@Nullable SqlNode from) {
    return fields.over(from);
  }

  List<Column> of(SqlNode from) {
    if (from instanceof SqlJoin join) {
      List<Column> known = merged.get(join);
      return known != null ? known : Plans.concat(of(join.getLeft()), of(join.getRight()));
    }
    String table = SqlValidatorUtil.alias(from, 0);
    List<Column> columns = new ArrayList<>();
    for (RelDataTypeField field : validator.getValidatedNodeType(from).getFieldList()) {
      SqlNode value = new SqlIdentifier(List.of(table, field.getName()), from.getParserPosition());
      columns.add(new Column(field.getName(), value, field.getType()));
    }
    return columns;
  }

  /// The table or subquery of that name in `from`, if there is one.
  static @Nullable SqlNode table(SqlNode from, String name) {
    if (from instanceof SqlJoin join) {
      SqlNode left = table(join.getLeft(), name);
      return left != null ? left : table(join.getRight(), name);
    }
    return name.equalsIgnoreCase(SqlValidatorUtil.alias(from)) ? from : null;
  }

  /// Rewrites a join that has USING or is NATURAL, and whose sides are validated.
  void mergeCommonColumns(SqlJoin join) {
    List<Column> left = new ArrayList<>(of(join.getLeft()));
    List<Column> right = new ArrayList<>(of(join.getRight()));
    SqlParserPos position = join.getParserPosition();
    List<Column> common = new ArrayList<>();
    List<SqlNode> equalities = new ArrayList<>();
    List<SqlIdentifier> names = commonNames(join, left, right);
    for (SqlIdentifier name : names) {
      Column ofLeft = take(left, name, "left");
      Column ofRight = take(right, name, "right");
      List<SqlNode> both = List.of(ofLeft.value, ofRight.value);
      boolean nearest = join instanceof SqlAsofJoin && equalities.size() == names.size() - 1;
      Comparison comparison = nearest ? Comparison.GREATER_OR_EQUAL : Comparison.EQUAL;
      equalities.add(
          new SqlBasicCall(operators.compare(comparison), both, name.getParserPosition()));
      if (join.getJoinType() != JoinType.FULL
          && ofLeft.type != null
          && ofLeft.type.equals(ofRight.type)) {
        common.add(join.getJoinType() == JoinType.RIGHT ? ofRight : ofLeft);
      } else {
        common.add(
            new Column(ofLeft.name, new SqlBasicCall(operators.coalesce(), both, position), null));
      }
    }
    merged.put(join, Plans.concat(common, Plans.concat(left, right)));
    join.setOperand(1, SqlLiteral.createBoolean(false, position));
    join.setOperand(4, JoinConditionType.ON.symbol(position));
    join.setOperand(5, new SqlBasicCall(Operators.AND, equalities, position));
  }

  private static List<SqlIdentifier> commonNames(
      SqlJoin join, List<Column> left, List<Column> right) {
    if (join.getCondition() instanceof SqlNodeList using) {
      return using.stream().map(SqlIdentifier.class::cast).toList();
    }
    return left.stream()
        .map(column -> ColumnNames.visible(column.name))
        .filter(name -> right.stream().anyMatch(column -> column.isNamed(name)))
        .map(name -> new SqlIdentifier(name, join.getParserPosition()))
        .toList();
  }

  private static Column take(List<Column> columns, SqlIdentifier wanted, String side) {
    String name = wanted.getSimple();
    List<Column> found = columns.stream().filter(column -> column.isNamed(name)).toList();
    if (found.isEmpty()) {
      List<String> names =
          columns.stream().map(column -> ColumnNames.visible(column.name)).toList();
      throw Positions.error(
          wanted.getParserPosition(),
          SqlState.UNDEFINED_COLUMN,
          "The join's %s side has no column %s.%s"
              .formatted(side, name, Names.suggestion(name, names)));
    }
    if (found.size() > 1) {
      throw Positions.error(
          wanted.getParserPosition(),
          SqlState.AMBIGUOUS_COLUMN,
          "The join's %s side has several columns named %s. Use ON.".formatted(side, name));
    }
    columns.remove(found.getFirst());
    return found.getFirst();
  }
}
