package dev.galena.sql;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.sql.algebra.QueryPlanner;
import dev.galena.sql.syntax.Syntax;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Checks the query of a CREATE VIEW, and names its columns.
record ViewPlanner(QueryPlanner queries, Syntax.CreateView create) {
  Statement plan(ZoneId zone) {
    QueryPlanner.Planned planned = queries.plan(create.query());
    List<String> names = columnNames(planned.names());
    View old = queries.relations().view(create.view());
    if (old != null && create.replace()) {
      requireKept(queries.columns(old), names, planned);
    }
    View view =
        new View(
            old == null ? create.view() : old.name(), create.sql(), zone, names, planned.uses());
    return new Statement.CreateView(view, create.replace(), create.ifNotExists());
  }

  private List<String> columnNames(List<String> selected) {
    if (create.columns().size() > selected.size()) {
      throw new GalenaException(
          SqlState.SYNTAX_ERROR,
          "The view names %s columns, but its query has %s."
              .formatted(create.columns().size(), selected.size()));
    }
    List<String> names = new ArrayList<>(selected);
    Set<String> taken = new HashSet<>();
    for (int at = 0; at < names.size(); at++) {
      if (at < create.columns().size()) {
        names.set(at, create.columns().get(at).getSimple());
      }
      if (!taken.add(Names.fold(names.get(at)))) {
        throw new GalenaException(
            SqlState.DUPLICATE_COLUMN,
            "View %s would have two columns named %s. Give one an alias."
                .formatted(create.view(), names.get(at)));
      }
    }
    return List.copyOf(names);
  }

  /// Other views may use the old columns.
  private void requireKept(List<Field> old, List<String> names, QueryPlanner.Planned planned) {
    for (int at = 0; at < old.size(); at++) {
      Field column = old.get(at);
      if (at == names.size()
          || !column.name().equalsIgnoreCase(names.get(at))
          || column.type().kind() != planned.columns().get(at).expr().type().kind()) {
        throw new GalenaException(
            SqlState.INVALID_TABLE_DEFINITION,
            "Column %s of view %s must stay %s %s. To change more than adding columns, drop the view."
                .formatted(at + 1, create.view(), column.name(), column.type()));
      }
    }
  }
}
