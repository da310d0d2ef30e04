package dev.galena;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.column.SqlType;
import dev.galena.engine.Engine;
import dev.galena.engine.Execution;
import dev.galena.engine.QueryContext;
import dev.galena.sql.Statement;
import dev.galena.sql.StatementCache;
import dev.galena.sql.syntax.Placeholders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Runs statements in one time zone. One thread at a time may use it, but any may [#cancel].
public final class Session {
  private final Catalog catalog;
  private final Scheduler scheduler;
  private final Engine engine;
  private final StatementCache statements;
  private ZoneId zone;
  private Duration timeout;
  private volatile Cancellation latest = new Cancellation();

  Session(Catalog catalog, Scheduler scheduler, Engine engine, StatementCache statements) {
    this.catalog = catalog;
    this.scheduler = scheduler;
    this.engine = engine;
    this.statements = statements;
    this.zone = catalog.settings().timeZone();
    this.timeout = catalog.settings().timeout();
  }

  /// Runs one statement. One that writes is durable when this returns; a query runs as its result
  /// is read.
  public Result execute(String sql) {
    return execute(sql, List.of());
  }

  /// Runs a statement with a value for each `$1` or `?`. A `String` or a `List` takes its type from
  /// its use, as a quoted literal does, and any other value has the type of its class.
  public Result execute(String sql, List<? extends @Nullable Object> parameters) {
    return executeWith(sql, () -> parameters.stream().map(ParameterValues::of).toList());
  }

  /// Checks a statement and finds the types of its parameters and columns, without running it.
  public Prepared prepare(String sql) {
    return prepare(sql, List.of());
  }

  /// @param declared the types of the first parameters, each null if its use should decide
  public Prepared prepare(String sql, List<@Nullable SqlType> declared) {
    return Galena.guarded(() -> {
      try (Snapshot snapshot = catalog.snapshot()) {
        StatementCache.Described described = StatementCache.describe(sql, declared, zone, snapshot);
        return new Prepared(
            this, sql, described.parameters(), Listings.columnsOf(described.statement(), snapshot));
      }
    });
  }

  Result executeWith(String sql, Supplier<List<Placeholders.Value>> parameters) {
    latest = new Cancellation(timeout);
    QueryContext context =
        new QueryContext(zone, Instant.now().truncatedTo(ChronoUnit.MICROS), latest, false);
    return Galena.guarded(() -> {
      Snapshot snapshot = catalog.snapshot();
      try {
        List<Placeholders.Value> values = parameters.get();
        return run(tables -> statements.prepare(sql, values, zone, tables), snapshot, context);
      } catch (Throwable failure) {
        snapshot.close();
        throw failure;
      }
    });
  }

  public ZoneId timeZone() {
    return zone;
  }

  /// Sets the zone in which later statements read times and cut them into days.
  public void setTimeZone(ZoneId zone) {
    this.zone = zone;
  }

  /// Sets how long each later statement may take, until its last row is read. Zero is no limit.
  public void setTimeout(Duration timeout) {
    this.timeout = timeout;
  }

  /// Stops the latest statement, whose `execute` or result then fails with SQLSTATE 57014.
  public void cancel() {
    latest.cancel();
  }

  private Result run(
      Function<Snapshot, Statement> planner, Snapshot snapshot, QueryContext context) {
    long written = 0;
    Statement.Query answer =
        switch (planner.apply(snapshot)) {
          case Statement.Query query -> query;
          case Statement.Explain explain -> Listings.plan(explain(explain, snapshot, context));
          case Statement.ShowTables _ -> Listings.tables(snapshot);
          case Statement.Describe(TableSchema table) -> Listings.columns(table);
          case Statement.ShowTimeZone _ -> Listings.timeZone(zone);
          case Statement.SetTimeZone set -> {
            zone = Objects.requireNonNullElse(set.zone(), catalog.settings().timeZone());
            yield Listings.NOTHING;
          }
          case Statement.Change change -> {
            written = commit(planner, change, snapshot, context);
            yield Listings.NOTHING;
          }
        };
    return new Result(
        answer.columns(), engine.prepare(answer.plan(), snapshot, context), snapshot, written);
  }

  private List<String> explain(Statement.Explain explain, Snapshot snapshot, QueryContext context) {
    QueryContext timed =
        new QueryContext(zone, context.now(), context.cancellation(), explain.analyze());
    try (Execution execution = engine.prepare(explain.plan(), snapshot, timed)) {
      for (boolean more = explain.analyze(); more; ) {
        more = execution.next() != null;
      }
      return execution.explain();
    }
  }

  private long commit(
      Function<Snapshot, Statement> planner,
      Statement.Change change,
      Snapshot planned,
      QueryContext context) {
    try (Transaction transaction = catalog.begin(context.cancellation())) {
      // Another writer may have changed the tables while this one waited.
      Statement.Change current =
          transaction.base().version() == planned.version()
              ? change
              : (Statement.Change) planner.apply(transaction.base());
      RowChanges rows = new RowChanges(catalog, scheduler, engine, transaction, context);
      long written = new Changes(transaction, rows, catalog.settings().timeZone()).apply(current);
      context.cancellation().check();
      transaction.commit();
      return written;
    }
  }
}
