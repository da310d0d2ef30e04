package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Collation;
import dev.galena.sql.operator.Literal;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// Builds the syntax tree of queries.
public final class Queries {
  private static final String INFORMATION_SCHEMA = "information_schema";

  private Queries() {}

  static SqlSelect select(
      Token start,
      boolean distinct,
      List<SqlNode> items,
      @Nullable SqlNode from,
      @Nullable SqlNode where,
      @Nullable List<SqlNode> groups,
      @Nullable SqlNode having) {
    SqlParserPos position = Tokens.position(start);
    SqlSelect select =
        select(position, distinct, items, from == null ? null : Laterals.placed(from));
    select.setWhere(where);
    select.setHaving(having);
    if (groups != null || having != null) {
      select.setGroupBy(Groupings.clause(start, groups == null ? List.of() : groups));
    }
    return select;
  }

  public static SqlSelect select(
      SqlParserPos position, boolean distinct, List<SqlNode> items, @Nullable SqlNode from) {
    List<SqlNode> keywords =
        distinct ? List.of(SqlSelectKeyword.DISTINCT.symbol(position)) : List.of();
    return new SqlSelect(
        position,
        new SqlNodeList(keywords, position),
        new SqlNodeList(items, position),
        from,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  public static SqlSelect selectAll(SqlNode from) {
    SqlParserPos position = from.getParserPosition();
    return select(position, false, List.of(SqlIdentifier.star(position)), from);
  }

  static SqlNode star(Token star, @Nullable SqlIdentifier table) {
    return table == null
        ? SqlIdentifier.star(Tokens.position(star))
        : new SqlIdentifier(List.of(table.getSimple(), ""), table.getParserPosition());
  }

  static SqlNode named(SqlNode item, @Nullable SqlIdentifier alias) {
    if (alias == null && item instanceof SqlIdentifier) {
      return item;
    }
    return ColumnNames.as(item, alias == null ? ColumnNames.of(item) : alias.getSimple());
  }

  static SqlNode values(Token start, List<List<SqlNode>> rows) {
    SqlParserPos position = Tokens.position(start);
    List<SqlNode> calls = new ArrayList<>();
    for (List<SqlNode> row : rows) {
      SqlParserPos rowPosition = row.getFirst().getParserPosition();
      if (row.size() != rows.getFirst().size()) {
        throw Positions.error(
            rowPosition,
            SqlState.SYNTAX_ERROR,
            "This row has %s values, and the first has %s."
                .formatted(row.size(), rows.getFirst().size()));
      }
      calls.add(new SqlBasicCall(SqlStdOperatorTable.ROW, row, rowPosition));
    }
    return new SqlBasicCall(SqlStdOperatorTable.VALUES, calls, position);
  }

  static SqlNode setOperation(Token keyword, boolean all, SqlNode left, SqlNode right) {
    SqlOperator operator =
        switch (keyword.kind) {
          case GrammarConstants.UNION ->
              all ? SqlStdOperatorTable.UNION_ALL : SqlStdOperatorTable.UNION;
          case GrammarConstants.EXCEPT ->
              all ? SqlStdOperatorTable.EXCEPT_ALL : SqlStdOperatorTable.EXCEPT;
          default -> all ? SqlStdOperatorTable.INTERSECT_ALL : SqlStdOperatorTable.INTERSECT;
        };
    return new SqlBasicCall(operator, List.of(left, right), Tokens.position(keyword));
  }

  /// A balanced tree, so that a long chain needs no deep stack.
  public static SqlNode unionAll(List<SqlNode> queries) {
    int half = queries.size() / 2;
    return half == 0
        ? queries.getFirst()
        : new SqlBasicCall(
            SqlStdOperatorTable.UNION_ALL,
            List.of(
                unionAll(queries.subList(0, half)),
                unionAll(queries.subList(half, queries.size()))),
            queries.get(half).getParserPosition());
  }

  static void addCommonTable(
      List<SqlNode> tables, SqlIdentifier name, List<SqlIdentifier> columns, SqlNode query) {
    SqlParserPos position = name.getParserPosition();
    for (SqlNode table : tables) {
      if (((SqlWithItem) table).name.getSimple().equalsIgnoreCase(name.getSimple())) {
        throw Positions.error(
            position, SqlState.DUPLICATE_ALIAS, "WITH defines " + name + " twice.");
      }
    }
    SqlNodeList names = columns.isEmpty() ? null : new SqlNodeList(columns, position);
    tables.add(
        new SqlWithItem(position, name, names, query, SqlLiteral.createBoolean(false, position)));
  }

  static SqlNode with(Token start, List<SqlNode> tables, SqlNode body) {
    SqlParserPos position = Tokens.position(start);
    return tables.isEmpty() ? body : new SqlWith(position, new SqlNodeList(tables, position), body);
  }

  static SqlNode ordered(
      SqlNode query, List<SqlNode> order, @Nullable SqlNode offset, @Nullable SqlNode limit) {
    if (order.isEmpty() && offset == null && limit == null) {
      return query;
    }
    SqlSelect select =
        query instanceof SqlSelect plain
                && sortKeys(plain).isEmpty()
                && plain.getOffset() == null
                && plain.getFetch() == null
                && !(plain.isDistinct() && order.stream().anyMatch(Queries::isCollated))
            ? plain
            : selectAll(query);
    SqlNodeList keys = new SqlNodeList(order, query.getParserPosition());
    keys.addAll(Objects.requireNonNullElse(select.getOrderList(), List.of()));
    select.setOrderBy(keys.isEmpty() ? null : keys);
    select.setOffset(offset);
    select.setFetch(limit);
    return select;
  }

  /// Such a key is not among the results, so after DISTINCT it is computed from them.
  private static boolean isCollated(SqlNode key) {
    return key instanceof SqlCall call
        && ((isDirected(call) || call.getKind() == SqlKind.DESCENDING)
            ? isCollated(call.operand(0))
            : Collation.isKey(call.getOperator().getName()));
  }

  /// The keys of DISTINCT ON mean what they would in ORDER BY, so they follow its keys, from which
  /// they differ in having no direction.
  static void setDistinctOn(SqlSelect select, List<SqlNode> keys) {
    List<SqlNode> order = keys.stream().map(Queries::ordinalOrItself).toList();
    select.setOrderBy(keys.isEmpty() ? null : new SqlNodeList(order, select.getParserPosition()));
  }

  /// The keys of ORDER BY alone.
  public static List<SqlNode> sortKeys(SqlSelect select) {
    SqlNodeList keys = select.getOrderList();
    return keys == null ? List.of() : keys.stream().filter(Queries::isDirected).toList();
  }

  private static boolean isDirected(SqlNode key) {
    return key.getKind() == SqlKind.NULLS_FIRST || key.getKind() == SqlKind.NULLS_LAST;
  }

  static boolean isDescending(SqlNode directed) {
    return ((SqlCall) directed).operand(0).getKind() == SqlKind.DESCENDING;
  }

  static SqlNode undirected(SqlNode key) {
    return isDirected(key) || key.getKind() == SqlKind.DESCENDING
        ? undirected(((SqlCall) key).operand(0))
        : key;
  }

  static SqlNode directed(SqlNode key, boolean descending, boolean nullsFirst) {
    SqlParserPos position = key.getParserPosition();
    SqlOperator nulls =
        nullsFirst ? SqlStdOperatorTable.NULLS_FIRST : SqlStdOperatorTable.NULLS_LAST;
    return nulls.createCall(
        position, descending ? SqlStdOperatorTable.DESC.createCall(position, key) : key);
  }

  /// In GROUP BY and ORDER BY, a bare integer is the position of a result column.
  static SqlNode ordinalOrItself(SqlNode key) {
    if (!(key instanceof NamedCall) && Literal.valueOf(key) instanceof Long ordinal) {
      return number(Math.clamp(ordinal, 0, Integer.MAX_VALUE), key);
    }
    return key;
  }

  static SqlNode number(long value, SqlNode written) {
    return SqlLiteral.createExactNumeric(Long.toString(value), written.getParserPosition());
  }

  static SqlNode aliased(
      SqlNode table, @Nullable SqlIdentifier alias, List<SqlIdentifier> columns) {
    if (alias == null) {
      return table;
    }
    List<SqlNode> operands = new ArrayList<>();
    operands.add(table instanceof SqlJoin ? selectAll(Laterals.placed(table)) : table);
    operands.add(alias);
    operands.addAll(columns);
    return SqlStdOperatorTable.AS.createCall(table.getParserPosition(), operands);
  }

  static SqlNode comma(SqlNode left, SqlNode right) {
    return join(left, false, JoinType.CROSS, right, JoinConditionType.NONE, null);
  }

  static SqlNode joinOn(SqlNode left, JoinType type, SqlNode right, SqlNode condition) {
    return join(left, false, type, right, JoinConditionType.ON, condition);
  }

  /// Without `columns`, the join is NATURAL.
  static SqlNode joinUsing(
      SqlNode left, JoinType type, SqlNode right, @Nullable List<SqlIdentifier> columns) {
    SqlParserPos position = right.getParserPosition();
    return columns == null
        ? join(left, true, type, right, JoinConditionType.NONE, null)
        : join(
            left, false, type, right, JoinConditionType.USING, new SqlNodeList(columns, position));
  }

  private static SqlNode join(
      SqlNode left,
      boolean natural,
      JoinType type,
      SqlNode right,
      JoinConditionType conditionType,
      @Nullable SqlNode condition) {
    SqlParserPos position = right.getParserPosition();
    if (type == JoinType.ASOF || type == JoinType.LEFT_ASOF) {
      // Calcite's place for the inequality stays empty, as DuckDB's syntax has it in the condition.
      return new SqlAsofJoin(
          position,
          left,
          SqlLiteral.createBoolean(false, position),
          type.symbol(position),
          right,
          conditionType.symbol(position),
          condition,
          SqlLiteral.createBoolean(true, position));
    }
    return new SqlJoin(
        position,
        left,
        SqlLiteral.createBoolean(natural, position),
        type.symbol(position),
        right,
        conditionType.symbol(position),
        condition);
  }

  static SqlIdentifier qualified(SqlIdentifier name, SqlIdentifier part) {
    List<String> names = new ArrayList<>(name.names);
    names.add(part.getSimple());
    return new SqlIdentifier(names, name.getParserPosition());
  }

  /// Drops the catalog and the schema from a name that otherwise has at most `parts` parts.
  static SqlIdentifier withoutSchema(SqlIdentifier name, int parts) {
    if (name.names.size() <= parts) {
      return name;
    }
    String schema = schemaOf(name, parts);
    if (schema.equals("public") || (parts > 1 && schema.equals(INFORMATION_SCHEMA))) {
      return new SqlIdentifier(
          name.names.subList(name.names.size() - parts, name.names.size()),
          name.getParserPosition());
    }
    throw schema.equals(INFORMATION_SCHEMA)
        ? Positions.unsupported(name.getParserPosition(), "This use of information_schema")
        : Positions.error(
            name.getParserPosition(),
            SqlState.UNDEFINED_TABLE,
            "There is no schema " + schema + ". Every table is in public.");
  }

  /// The name of a table in FROM, which keeps `information_schema`.
  static SqlIdentifier readTable(SqlIdentifier name) {
    return schemaOf(name, 1).equals(INFORMATION_SCHEMA)
        ? new SqlIdentifier(
            List.of(INFORMATION_SCHEMA, name.names.getLast()), name.getParserPosition())
        : withoutSchema(name, 1);
  }

  private static String schemaOf(SqlIdentifier name, int parts) {
    List<String> path = name.names.subList(0, name.names.size() - parts);
    return Names.fold(String.join(".", path)).replaceFirst("^galena\\.", "");
  }
}
