package dev.galena.sql.algebra;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.ColumnNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.jspecify.annotations.Nullable;

/// Gives Calcite's errors, which only their English text tells apart, a SQLSTATE and our words.
final class ValidationErrors {
  private static final Pattern QUOTED = Pattern.compile("'(.*?)'(?: |;|$)", Pattern.DOTALL);

  private static final Set<String> SESSION_VALUES =
      Set.of("current_time", "localtime", "current_user", "session_user", "current_schema");

  private final List<String> allTables;
  private final List<TableSchema> usedTables;
  private final List<String> aliases = new ArrayList<>();
  private final List<String> tableAliases = new ArrayList<>();

  /// Where each name in double quotes starts.
  private final Set<SqlParserPos> quotedNames = new HashSet<>();

  ValidationErrors(List<String> allTables, List<TableSchema> usedTables, SqlNode query) {
    this.allTables = allTables;
    this.usedTables = usedTables;
    query.accept(
        new SqlBasicVisitor<@Nullable Void>() {
          @Override
          public @Nullable Void visit(SqlCall call) {
            if (call instanceof SqlSelect select) {
              select.getSelectList().stream()
                  .filter(item -> item.getKind() == SqlKind.AS)
                  .forEach(item -> aliases.add(((SqlCall) item).operand(1).toString()));
              noteTables(select.getFrom());
            } else if (call instanceof SqlWithItem table) {
              tableAliases.add(table.name.toString());
              Objects.requireNonNullElse(table.columnList, List.<SqlNode>of())
                  .forEach(name -> aliases.add(name.toString()));
            }
            return super.visit(call);
          }

          @Override
          public @Nullable Void visit(SqlIdentifier name) {
            SqlParserPos at = name.getParserPosition();
            if (at.isQuoted()) {
              quotedNames.add(new SqlParserPos(at.getLineNum(), at.getColumnNum()));
            }
            return null;
          }
        });
  }

  private void noteTables(@Nullable SqlNode from) {
    if (from instanceof SqlJoin join) {
      noteTables(join.getLeft());
      noteTables(join.getRight());
    } else if (from instanceof SqlCall call && call.getKind() == SqlKind.AS) {
      tableAliases.add(call.operand(1).toString());
      call.getOperandList().stream().skip(2).forEach(name -> aliases.add(name.toString()));
    }
  }

  static String noTable(String name, List<String> candidates) {
    // Calcite makes the missing name an alias of itself.
    boolean isEmpty = candidates.stream().allMatch(name::equalsIgnoreCase);
    String advice = isEmpty ? " This data folder has no tables yet." : suggestion(name, candidates);
    return "There is no table " + name + "." + advice;
  }

  GalenaException translate(CalciteContextException failure) {
    Throwable cause = failure.getCause();
    String text = String.valueOf((cause == null ? failure : cause).getMessage());
    Matcher quoted = QUOTED.matcher(text);
    String name = quoted.find() ? ColumnNames.visible(quoted.group(1)) : "";
    Fault fault = classify(text, name);
    SqlParserPos position = new SqlParserPos(failure.getPosLine(), failure.getPosColumn());
    boolean mayBeText = fault.state == SqlState.UNDEFINED_COLUMN && quotedNames.contains(position);
    return Positions.error(
        position, fault.state, fault.message + (mayBeText ? " Text takes 'single' quotes." : ""));
  }

  private record Fault(SqlState state, String message) {}

  private Fault classify(String text, String name) {
    boolean column = text.startsWith("Column '") || text.startsWith("Unknown ");
    boolean missing = text.contains("not found") || text.startsWith("Unknown ");
    if (column && (text.endsWith("is ambiguous") || (missing && isRepeatedAlias(name)))) {
      return new Fault(SqlState.AMBIGUOUS_COLUMN, ambiguous(name));
    }
    if (column && missing && SESSION_VALUES.contains(Names.fold(name))) {
      return new Fault(SqlState.FEATURE_NOT_SUPPORTED, name + " is not supported.");
    }
    if (column && missing && tableAliases.stream().anyMatch(name::equalsIgnoreCase)) {
      return new Fault(
          SqlState.FEATURE_NOT_SUPPORTED,
          name + " is a table, and a whole row as a value is not supported. Name its columns.");
    }
    if (column && missing) {
      return new Fault(SqlState.UNDEFINED_COLUMN, noColumn(name));
    }
    if (text.startsWith("Object '")) {
      return new Fault(
          SqlState.UNDEFINED_TABLE, noTable(name, Plans.concat(allTables, visibleTables())));
    }
    if (text.startsWith("Table '")) {
      List<String> named = usedTables.stream().map(TableSchema::name).toList();
      return new Fault(
          SqlState.UNDEFINED_TABLE,
          notInFrom(name) + suggestion(name, Plans.concat(named, visibleTables())));
    }
    if (text.endsWith("is not being grouped")) {
      return new Fault(
          SqlState.GROUPING_ERROR, notGrouped(name.replaceFirst("^EXPR\\$\\d+\\.", "")));
    }
    if (text.endsWith("is not in the select clause")) {
      return new Fault(
          SqlState.INVALID_COLUMN_REFERENCE,
          "With DISTINCT, ORDER BY takes only what is selected, and " + name + " is not.");
    }
    if (text.startsWith("Ordinal")) {
      return new Fault(
          SqlState.INVALID_COLUMN_REFERENCE, "The result has no column at this position.");
    }
    if (text.startsWith("Duplicate relation")) {
      return new Fault(
          SqlState.DUPLICATE_ALIAS, "The FROM clause names " + name + " twice. Give one an alias.");
    }
    if (text.contains("same degree") || text.startsWith("Number of columns must match")) {
      return new Fault(
          SqlState.FEATURE_NOT_SUPPORTED,
          "A list of column names must name every column, and no more.");
    }
    SqlState state = SqlState.SYNTAX_ERROR;
    if (text.startsWith("Aggregate ") || text.contains("GROUPING") || text.contains("aggregate")) {
      state = SqlState.GROUPING_ERROR;
    } else if (text.startsWith("Type mismatch")) {
      state = SqlState.DATATYPE_MISMATCH;
    }
    return new Fault(state, text.replace("Windowed aggregate", "Aggregate") + ".");
  }

  static String notInFrom(String table) {
    return "The FROM clause has no table " + table + ".";
  }

  static String ambiguous(String column) {
    return "Several columns are named " + column + ". Say which one.";
  }

  static String notGrouped(String column) {
    return "Column " + column + " must be in GROUP BY or inside an aggregate.";
  }

  private String noColumn(String name) {
    List<String> columns =
        usedTables.stream()
            .flatMap(table -> table.columns().stream())
            .map(TableColumn::name)
            .toList();
    List<String> candidates = Plans.concat(columns, visibleAliases());
    if (columns.stream().anyMatch(name::equalsIgnoreCase) || usedTables.size() != 1) {
      return "There is no column " + name + " here." + suggestion(name, candidates);
    }
    return "Table %s has no column %s.%s"
        .formatted(usedTables.getFirst().name(), name, suggestion(name, candidates));
  }

  private static String suggestion(String name, List<String> candidates) {
    return Names.suggestion(
        name, candidates.stream().filter(other -> !other.equalsIgnoreCase(name)).toList());
  }

  private List<String> visibleAliases() {
    return aliases.stream().map(ColumnNames::visible).toList();
  }

  private List<String> visibleTables() {
    return tableAliases.stream().map(ColumnNames::visible).toList();
  }

  private boolean isRepeatedAlias(String name) {
    return aliases.stream()
        .anyMatch(alias ->
            alias.length() > name.length() && ColumnNames.visible(alias).equalsIgnoreCase(name));
  }
}
