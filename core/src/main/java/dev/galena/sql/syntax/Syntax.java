package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.sql.operator.Positions;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// A statement as it was written, before any name is looked up.
public sealed interface Syntax {
  record Query(SqlNode query) implements Syntax {}

  record Explain(SqlNode query, boolean analyze) implements Syntax {}

  /// Has either `columns` or a `query`. The keys of `options` are in lower case, and only
  /// `sort_key` has more than one value.
  record CreateTable(
      String table,
      boolean replace,
      boolean ifNotExists,
      List<Field> columns,
      Map<String, List<String>> options,
      @Nullable SqlNode query)
      implements Syntax {
    private static final String SORT_KEY = "sort_key";
    private static final List<String> OPTIONS = List.of("time", "entity", SORT_KEY, "timezone");

    public @Nullable String option(String name) {
      List<String> values = options.get(name);
      return values == null ? null : values.getFirst();
    }

    public List<String> sortKey() {
      return options.getOrDefault(SORT_KEY, List.of());
    }

    static void addText(Map<String, List<String>> options, SqlIdentifier key, String text) {
      boolean listed = Names.fold(key.getSimple()).equals(SORT_KEY);
      addOption(options, key, listed ? Names.split(text) : List.of(text));
    }

    static void addOption(
        Map<String, List<String>> options, SqlIdentifier key, List<String> values) {
      String name = Names.fold(key.getSimple());
      if (!OPTIONS.contains(name)) {
        throw Positions.error(
            key.getParserPosition(),
            SqlState.INVALID_PARAMETER_VALUE,
            "A table has no option %s. The options are %s."
                .formatted(name, String.join(", ", OPTIONS)));
      }
      if (values.size() > 1 && !name.equals(SORT_KEY)) {
        throw Positions.error(
            key.getParserPosition(),
            SqlState.INVALID_PARAMETER_VALUE,
            "Option " + name + " takes one value.");
      }
      if (options.put(name, values) != null) {
        throw Positions.error(
            key.getParserPosition(), SqlState.SYNTAX_ERROR, "Option " + name + " is given twice.");
      }
    }
  }

  /// @param sql the text of `query`
  record CreateView(
      String view,
      boolean replace,
      boolean ifNotExists,
      List<SqlIdentifier> columns,
      SqlNode query,
      String sql)
      implements Syntax {}

  /// @param views whether `names` are views rather than tables
  record Drop(boolean views, List<String> names, boolean ifExists, boolean cascade)
      implements Syntax {}

  /// Without a list of columns, `columns` is empty.
  record Insert(SqlIdentifier table, List<SqlIdentifier> columns, SqlNode query)
      implements Syntax {}

  /// A DELETE, or an UPDATE of `columns`. [Modifications] describes the queries.
  record Modify(SqlIdentifier table, List<SqlIdentifier> columns, SqlNode matches, SqlNode rows)
      implements Syntax {}

  record Truncate(List<SqlIdentifier> tables) implements Syntax {}

  record Alter(SqlIdentifier table, boolean ifExists, List<Alteration> actions) implements Syntax {}

  record ShowTables() implements Syntax {}

  record ShowTimeZone() implements Syntax {}

  record Describe(SqlIdentifier table) implements Syntax {}

  /// A null zone is the database's default.
  record SetTimeZone(@Nullable String zone) implements Syntax {}
}
