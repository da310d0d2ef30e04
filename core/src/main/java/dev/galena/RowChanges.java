package dev.galena;

import dev.galena.base.Scheduler;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Tables;
import dev.galena.catalog.Target;
import dev.galena.catalog.Transaction;
import dev.galena.column.Batch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.engine.Engine;
import dev.galena.engine.Execution;
import dev.galena.engine.QueryContext;
import dev.galena.ingest.TableWriter;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.segment.Segment;
import dev.galena.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/// Adds, deletes and updates rows in a transaction. Plans read the tables as it found them.
record RowChanges(
    Catalog catalog,
    Scheduler scheduler,
    Engine engine,
    Transaction transaction,
    QueryContext context) {
  /// Returns the number of rows.
  long add(TableSchema table, Plan rows) {
    return add(table, rows, transaction.base());
  }

  /// Writes anew the segments in which a row matches, and returns the number of such rows. A
  /// segment that a DELETE empties is just dropped.
  long modify(Statement.Modify modify) {
    String name = modify.table().name();
    Table table = Objects.requireNonNull(transaction.base().table(name));
    long[] matches = countMatches(table, modify.matches());
    List<Integer> rewritten = new ArrayList<>();
    long matched = 0;
    for (int position = 0; position < matches.length; position++) {
      Segment segment = table.segments().get(position);
      if (matches[position] > 0) {
        transaction.removeSegment(name, segment);
        matched += matches[position];
        if (!modify.deletes() || matches[position] < segment.rows()) {
          rewritten.add(position);
        }
      }
    }
    if (!rewritten.isEmpty()) {
      add(modify.table(), modify.rows(), Target.beside(transaction.base(), table, rewritten));
    }
    return matched;
  }

  private long[] countMatches(Table table, Plan counts) {
    long[] matches = new long[table.segments().size()];
    Tables all = Target.beside(transaction.base(), table, Plans.range(0, matches.length));
    try (Execution source = engine.prepare(counts, all, context)) {
      for (Batch batch = source.next(); batch != null; batch = source.next()) {
        long[] positions = ((Longs) batch.column(0)).values();
        for (int row = 0; row < batch.rows(); row++) {
          matches[(int) positions[row]] = ((Longs) batch.column(1)).values()[row];
        }
      }
    }
    return matches;
  }

  private long add(TableSchema table, Plan rows, Tables sources) {
    try (Execution source = engine.prepare(rows, sources, context);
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
