package dev.galena;

import dev.galena.base.Scheduler;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.engine.Engine;
import dev.galena.engine.Execution;
import dev.galena.engine.QueryContext;
import dev.galena.ingest.TableWriter;
import dev.galena.plan.Plan;
import dev.galena.sql.Statement;
import java.util.Objects;

/// Applies a statement that writes to a transaction.
record Changes(
    Catalog catalog,
    Scheduler scheduler,
    Engine engine,
    Transaction transaction,
    QueryContext context) {

  /// Returns the number of rows that were added.
  long apply(Statement.Change change) {
    return switch (change) {
      case Statement.Insert(TableSchema table, Plan rows) -> write(table, rows);
      case Statement.CreateTable create -> create(create);
      case Statement.DropTable drop -> {
        for (String table : drop.tables()) {
          if (!drop.ifExists() || transaction.schema(table) != null) {
            transaction.dropTable(table);
          }
        }
        yield 0;
      }
    };
  }

  private long create(Statement.CreateTable create) {
    if (create.ifNotExists() && transaction.schema(create.table()) != null) {
      return 0;
    }
    TableSchema table =
        transaction.createTable(
            create.table(),
            create.columns(),
            create.time(),
            create.entity(),
            Objects.requireNonNullElse(create.zone(), catalog.settings().timeZone()));
    Plan rows = create.rows();
    return rows == null ? 0 : write(table, rows);
  }

  private long write(TableSchema table, Plan rows) {
    try (Execution source = engine.prepare(rows, transaction.base(), context);
        TableWriter writer =
            new TableWriter(catalog, transaction, table, scheduler, context.cancellation())) {
      Scratch scratch = new Scratch();
      for (Batch batch = source.next(); batch != null; batch = source.next()) {
        long mark = scratch.mark();
        writer.add(0, batch, scratch);
        scratch.release(mark);
      }
      return writer.finish();
    }
  }
}
