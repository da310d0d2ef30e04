package dev.galena.sql;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableSchema;
import java.time.ZoneId;
import java.util.List;

/// Prepares statements, and keeps the plans of queries for as long as their tables keep their
/// schemas. Any thread may use it.
public final class StatementCache {
  private static final int MAX_CHARACTERS = 4 << 20;

  /// What a short query's plan weighs, in characters of text.
  private static final int ENTRY_WEIGHT = 1000;

  /// Literals are read while planning, so the zone is a part of the key.
  private record Key(String sql, ZoneId zone) {}

  private record Entry(Statement statement, List<TableSchema> tables) {
    boolean holdsIn(Snapshot snapshot) {
      for (TableSchema planned : tables) {
        Table table = snapshot.table(planned.name());
        if (table == null || !table.schema().equals(planned)) {
          return false;
        }
      }
      return true;
    }
  }

  private final Cache<Key, Entry> entries =
      Caffeine.newBuilder()
          .maximumWeight(MAX_CHARACTERS)
          .<Key, Entry>weigher((key, _) -> ENTRY_WEIGHT + key.sql.length())
          .executor(Runnable::run)
          .build();

  public Statement prepare(String sql, ZoneId zone, Snapshot snapshot) {
    Key key = new Key(sql, zone);
    Entry known = entries.getIfPresent(key);
    if (known != null && known.holdsIn(snapshot)) {
      return known.statement;
    }
    StatementPlanner planner = new StatementPlanner(snapshot, zone);
    Statement statement = planner.plan(sql);
    if (statement instanceof Statement.Query) {
      entries.put(key, new Entry(statement, planner.tables()));
    }
    return statement;
  }
}
