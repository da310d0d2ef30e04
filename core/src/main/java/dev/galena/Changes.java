package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.plan.Plan;
import dev.galena.sql.Statement;
import dev.galena.sql.syntax.Alteration;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;

/// Applies a statement that writes to a transaction.
record Changes(Transaction transaction, RowChanges rows, ZoneId defaultZone) {
  /// Returns the number of rows that were added, deleted or updated.
  long apply(Statement.Change change) {
    return switch (change) {
      case Statement.Insert(TableSchema table, Plan added) -> rows.add(table, added);
      case Statement.Modify modify -> rows.modify(modify);
      case Statement.Truncate(List<String> tables) -> {
        tables.forEach(transaction::truncate);
        yield 0;
      }
      case Statement.Alter(String table, List<Alteration> actions) -> {
        actions.forEach(new Alterations(transaction, rows, table, defaultZone)::apply);
        yield 0;
      }
      case Statement.CreateTable create -> create(create);
      case Statement.CreateView create -> {
        create(create);
        yield 0;
      }
      case Statement.Drop drop -> {
        drop(drop);
        yield 0;
      }
    };
  }

  private void create(Statement.CreateView create) {
    String name = create.view().name();
    if (create.ifNotExists() && exists(name)) {
      return;
    }
    if (create.replace()) {
      requireKind(name, true);
    } else if (transaction.views().get(name) != null) {
      throw new GalenaException(SqlState.DUPLICATE_TABLE, "View " + name + " already exists.");
    }
    transaction.views().put(create.view());
  }

  private void drop(Statement.Drop drop) {
    for (String name : drop.names()) {
      requireKind(name, drop.views());
      if (drop.ifExists() && !exists(name)) {
        continue;
      }
      if (drop.views()) {
        transaction.views().drop(name);
      } else {
        transaction.dropTable(name);
      }
    }
    if (drop.cascade()) {
      transaction.views().dropDependents();
    }
  }

  private boolean exists(String name) {
    return transaction.schema(name) != null || transaction.views().get(name) != null;
  }

  private void requireKind(String name, boolean view) {
    if (view ? transaction.schema(name) != null : transaction.views().get(name) != null) {
      throw new GalenaException(
          SqlState.WRONG_OBJECT_TYPE,
          name + (view ? " is a table, not a view." : " is a view. Use DROP VIEW."));
    }
  }

  private long create(Statement.CreateTable create) {
    if (create.ifNotExists() && exists(create.table())) {
      return 0;
    }
    if (create.replace() && transaction.schema(create.table()) != null) {
      transaction.dropTable(create.table());
      transaction.views().requireSources("Drop the view first.");
    }
    TableSchema table =
        transaction.createTable(
            create.table(),
            create.columns(),
            create.time(),
            create.entity(),
            create.sortKey(),
            Objects.requireNonNullElse(create.zone(), defaultZone));
    Plan added = create.rows();
    return added == null ? 0 : rows.add(table, added);
  }
}
