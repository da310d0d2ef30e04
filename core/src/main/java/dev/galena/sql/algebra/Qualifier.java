package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.AllColumns;
import dev.galena.sql.syntax.ColumnNames;
import dev.galena.sql.syntax.Stars;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/// Says which input column each name means, by PostgreSQL's rules, before Calcite applies its own.
/// What is left for Calcite are the names of result columns, and errors.
final class Qualifier extends SqlShuttle {
  private static final Set<SqlKind> DIRECTIONS =
      Set.of(SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST, SqlKind.DESCENDING);

  private final FromColumns sources;
  private final @Nullable SqlNode from;
  private final Map<String, List<FromColumns.Column>> byName;
  private final @Nullable SqlValidatorScope groupedScope;

  /// @param groupedScope the scope of `from` if its query groups rows
  Qualifier(FromColumns sources, @Nullable SqlNode from, @Nullable SqlValidatorScope groupedScope) {
    this.sources = sources;
    this.from = from;
    this.groupedScope = groupedScope;
    this.byName =
        from == null
            ? Map.of()
            : sources.of(from).stream()
                .collect(
                    Collectors.groupingBy(
                        column -> Names.fold(ColumnNames.visible(column.name()))));
  }

  /// Rewrites every clause but FROM. The lists change in place, as the validator holds them.
  void rewrite(SqlSelect select, Predicate<SqlIdentifier> isOuter) {
    List<SqlNode> items = new ArrayList<>();
    select.getSelectList().forEach(item -> items.addAll(expand(item)));
    select.getSelectList().clear();
    Aliases aliases = new Aliases(isOuter);
    ColumnNames.madeUnique(items).forEach(item -> select.getSelectList().add(aliases.add(item)));
    select.setWhere(select.getWhere() == null ? null : aliases.replace(rewrite(select.getWhere())));
    select.setHaving(select.getHaving() == null ? null : rewrite(select.getHaving()));
    if (select.getQualify() != null) {
      select.setQualify(aliases.replace(rewrite(select.getQualify())));
    }
    AllColumns.spellOut(select);
    Objects.requireNonNullElse(select.getGroup(), new ArrayList<SqlNode>())
        .replaceAll(this::rewrite);
    SqlNodeList order = select.getOrderList();
    if (order != null) {
      order.replaceAll(key -> namesResult(key, select.getSelectList()) ? key : rewrite(key));
    }
  }

  SqlNode rewrite(SqlNode expression) {
    return Objects.requireNonNull(expression.<@Nullable SqlNode>accept(this));
  }

  private List<SqlNode> expand(SqlNode item) {
    SqlIdentifier star = Stars.in(item);
    if (star != null) {
      SqlNode table =
          from == null || star.names.size() == 1
              ? from
              : FromColumns.table(from, star.names.getFirst());
      if (table == null) {
        throw star.names.size() == 1
            ? Positions.error(
                star.getParserPosition(), SqlState.SYNTAX_ERROR, "SELECT * needs a FROM clause.")
            : Positions.error(
                star.getParserPosition(),
                SqlState.UNDEFINED_TABLE,
                ValidationErrors.notInFrom(star.names.getFirst()));
      }
      List<SqlNode> columns =
          sources.of(table).stream()
              .map(column ->
                  ColumnNames.as(
                      column.value().clone(star.getParserPosition()),
                      ColumnNames.visible(column.name())))
              .toList();
      return Stars.change(item, columns, this::rewrite);
    }
    SqlNode value = item.getKind() == SqlKind.AS ? ((SqlCall) item).operand(0) : item;
    return List.of(ColumnNames.as(rewrite(value), ColumnNames.of(item)));
  }

  /// A bare name in ORDER BY is first a result column, but within an expression first an input's.
  private static boolean namesResult(SqlNode key, List<SqlNode> items) {
    return key.isA(DIRECTIONS)
        ? namesResult(((SqlCall) key).operand(0), items)
        : key instanceof SqlIdentifier name
            && name.isSimple()
            && items.stream().anyMatch(item -> ColumnNames.isUniquely(item, name.getSimple()));
  }

  @Override
  public @Nullable SqlNode visit(SqlCall call) {
    SqlNode rewritten = call.isA(SqlKind.QUERY) ? call : super.visit(call);
    if (rewritten instanceof SqlCall division && division.getOperator().getName().equals("/")) {
      List<SqlNode> sides =
          division.getOperandList().stream()
              .map(sources.timeFields(from)::keepingFraction)
              .toList();
      return new SqlBasicCall(division.getOperator(), sides, division.getParserPosition());
    }
    return rewritten;
  }

  @Override
  public SqlNode visit(SqlIdentifier name) {
    List<FromColumns.Column> found =
        name.isSimple() ? byName.get(Names.fold(name.getSimple())) : null;
    if (found != null && found.size() > 1) {
      throw Positions.error(
          name.getParserPosition(),
          SqlState.AMBIGUOUS_COLUMN,
          ValidationErrors.ambiguous(name.getSimple()));
    }
    if (found != null) {
      return found.getFirst().value().clone(name.getParserPosition());
    }
    SqlNode table =
        from == null || !name.isSimple() ? null : FromColumns.table(from, name.getSimple());
    if (table != null
        && sources.of(table).size() == 1
        && sources.of(table).getFirst().isNamed("value")) {
      // In PostgreSQL the alias of jsonb_array_elements(...) stands for its value.
      return sources.of(table).getFirst().value().clone(name.getParserPosition());
    }
    SqlIdentifier outer = groupedScope == null ? null : outerColumn(name, groupedScope);
    return outer == null
        ? name
        : new SqlBasicCall(Operators.OUTER_COLUMN, List.of(outer), name.getParserPosition());
  }

  /// The full name of a column of an outer query, or null for any other name.
  @Nullable SqlIdentifier outerColumn(SqlIdentifier name, SqlValidatorScope scope) {
    if (name.isSimple() && byName.containsKey(Names.fold(name.getSimple()))) {
      return null;
    }
    try {
      SqlIdentifier column = scope.fullyQualify(name).identifier;
      return from != null && FromColumns.table(from, column.names.getFirst()) != null
          ? null
          : column;
    } catch (CalciteContextException _) {
      return null;
    }
  }
}
