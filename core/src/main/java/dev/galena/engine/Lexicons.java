package dev.galena.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.nested.Facet;
import dev.galena.engine.group.Lexicon;
import dev.galena.plan.Expr;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// The [Lexicon] of each stored text column that queries group, count or join by. With it a query
/// hashes no text that an earlier one has met. It depends on the stored dictionaries alone and
/// holds nothing of any result, and the garbage collector may take it.
final class Lexicons {
  private record StoredText(String table, int column, @Nullable Facet facet) {}

  private final Cache<StoredText, Lexicon> lexicons =
      Caffeine.newBuilder()
          .softValues()
          .expireAfterAccess(Duration.ofMinutes(30))
          .executor(Runnable::run)
          .build();

  private final long mostBytes;

  /// @param mostBytes a lexicon that has outgrown this is dropped, and the next query begins anew
  Lexicons(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /// The lexicon of the stored column whose values `column` of `plan` returns unchanged, if any.
  @Nullable Lexicon of(Plan plan, int column, Function<String, Table> tables) {
    return switch (plan) {
      case Plan.Scan scan -> of(tables.apply(scan.table()).schema(), scan.columns().get(column));
      case Plan.Filter filter -> of(filter.input(), column, tables);
      case Plan.Project(Plan input, List<Expr> expressions) ->
          expressions.get(column) instanceof Expr.Column source
              ? of(input, source.index(), tables)
              : null;
      case Plan.Aggregate(Plan input, List<Integer> keys, _) ->
          column < keys.size() ? of(input, keys.get(column), tables) : null;
      case Plan.Expand(Plan input, _, _) ->
          column < input.types().size() ? of(input, column, tables) : null;
      case Plan.Join join -> {
        int leftWidth = join.left().types().size();
        if (column < leftWidth) {
          yield of(join.left(), column, tables);
        }
        yield join.kind() == JoinKind.MARK ? null : of(join.right(), column - leftWidth, tables);
      }
      case Plan.Recursion _,
          Plan.Previous _,
          Plan.Rows _,
          Plan.Shared _,
          Plan.GroupingSets _,
          Plan.UnionAll _,
          Plan.Window _,
          Plan.Sort _ ->
          null;
    };
  }

  private @Nullable Lexicon of(TableSchema table, TableColumn column) {
    // JSON has several spellings of a value, and a result must show one of its own rows'.
    return column.type().physical() != Physical.TEXT
            || column.type().equals(SqlType.JSON)
            || column.equals(table.entity())
        ? null
        : lexicons.get(
            new StoredText(table.name(), column.number(), column.facet()),
            key ->
                new Lexicon(column.type(), mostBytes, full -> lexicons.asMap().remove(key, full)));
  }
}
