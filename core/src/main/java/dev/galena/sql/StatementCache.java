package dev.galena.sql;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.catalog.Snapshot;
import dev.galena.column.SqlType;
import dev.galena.sql.algebra.Relations;
import dev.galena.sql.syntax.Placeholders;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Prepares statements, and keeps the plans of queries for as long as their tables keep their
/// schemas and their views stay the same. Any thread may use it.
public final class StatementCache {
  private static final int MAX_CHARACTERS = 4 << 20;

  /// What a short query's plan weighs, in characters of text.
  private static final int ENTRY_WEIGHT = 1000;

  /// Literals and parameters are read while planning, so the zone and the values are in the key.
  private record Key(String sql, ZoneId zone, List<Placeholders.Value> values) {
    int weight() {
      long characters = (long) ENTRY_WEIGHT + sql.length();
      for (Placeholders.Value value : values) {
        characters += String.valueOf(value.text()).length() + 1;
      }
      return Math.clamp(characters, 0, Integer.MAX_VALUE);
    }
  }

  private record Entry(Statement statement, Relations.Seen seen) {}

  /// A statement whose parameters are all NULL.
  ///
  /// @param parameters their types, each null if nothing demands another than text
  public record Described(Statement statement, List<@Nullable SqlType> parameters) {}

  private final Cache<Key, Entry> entries =
      Caffeine.newBuilder()
          .maximumWeight(MAX_CHARACTERS)
          .<Key, Entry>weigher((key, _) -> key.weight())
          .executor(Runnable::run)
          .build();

  public Statement prepare(
      String sql, List<Placeholders.Value> values, ZoneId zone, Snapshot snapshot) {
    Key key = new Key(sql, zone, values);
    Entry known = entries.getIfPresent(key);
    if (known != null && known.seen.holdsIn(snapshot)) {
      return known.statement;
    }
    StatementPlanner planner = new StatementPlanner(snapshot, zone, Placeholders.of(values));
    Statement statement = planner.plan(sql);
    if (statement instanceof Statement.Query) {
      entries.put(key, new Entry(statement, planner.seen()));
    }
    return statement;
  }

  /// Plans once to find the types of the parameters, and again with all uses of each of that type.
  public static Described describe(
      String sql, List<@Nullable SqlType> declared, ZoneId zone, Snapshot snapshot) {
    Placeholders found = Placeholders.open(declared);
    Statement statement = new StatementPlanner(snapshot, zone, found).plan(sql);
    List<@Nullable SqlType> types = found.types();
    if (!types.equals(declared)) {
      statement = new StatementPlanner(snapshot, zone, Placeholders.open(types)).plan(sql);
    }
    return new Described(statement, types);
  }
}
