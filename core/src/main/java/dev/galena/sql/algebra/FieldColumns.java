package dev.galena.sql.algebra;

import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.TimeFields;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.jspecify.annotations.Nullable;

/// Follows [TimeFields] through the subqueries and WITH tables of a validated FROM clause.
final class FieldColumns {
  private final SqlValidator validator;
  private final Operators operators;
  private final IdentityHashMap<SqlNode, BitSet> known = new IdentityHashMap<>();

  FieldColumns(SqlValidator validator, Operators operators) {
    this.validator = validator;
    this.operators = operators;
  }

  /// For expressions whose columns are named with their tables in `from`.
  TimeFields over(@Nullable SqlNode from) {
    return new TimeFields(
        operators,
        node -> from != null && node instanceof SqlIdentifier name && isField(from, name));
  }

  private boolean isField(SqlNode from, SqlIdentifier name) {
    SqlNode table = name.names.size() == 2 ? FromColumns.table(from, name.names.getFirst()) : null;
    RelDataTypeField column =
        table == null
            ? null
            : validator.getValidatedNodeType(table).getField(name.names.getLast(), false, false);
    return table != null && column != null && fields(table).get(column.getIndex());
  }

  /// The positions of such columns.
  private BitSet fields(SqlNode table) {
    BitSet fields = known.get(table);
    if (fields == null) {
      fields = new BitSet();
      known.put(table, fields);
      if (table instanceof SqlSelect select) {
        TimeFields values = over(select.getFrom());
        for (int at = 0; at < select.getSelectList().size(); at++) {
          fields.set(at, values.isField(select.getSelectList().get(at)));
        }
      } else {
        for (SqlNode source : sources(table)) {
          fields.or(fields(source));
        }
      }
    }
    return fields;
  }

  private List<SqlNode> sources(SqlNode table) {
    return switch (table) {
      case SqlWith with -> List.of(with.body);
      case SqlWithItem item -> List.of(item.query);
      case SqlCall call when call.isA(SqlKind.SET_QUERY) -> call.getOperandList();
      case SqlCall call when call.isA(Set.of(SqlKind.AS, SqlKind.LATERAL)) ->
          List.of(call.<SqlNode>operand(0));
      default -> {
        SqlValidatorNamespace named = validator.getNamespace(table);
        yield Stream.ofNullable(named == null ? null : named.resolve().getNode()).toList();
      }
    };
  }
}
