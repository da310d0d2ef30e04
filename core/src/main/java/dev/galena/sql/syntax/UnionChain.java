package dev.galena.sql.syntax;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// Queries that UNION and UNION ALL join, as a shallow tree. Only the last plain UNION matters, as
/// it drops the repeats of all before it.
final class UnionChain {
  private final List<SqlNode> queries = new ArrayList<>();
  private @Nullable Token lastDistinct;
  private int distinctThrough;

  UnionChain(SqlNode first) {
    queries.add(first);
  }

  void add(Token keyword, boolean all, SqlNode query) {
    if (!all) {
      lastDistinct = keyword;
      distinctThrough = queries.size();
    }
    queries.add(query);
  }

  SqlNode build() {
    if (lastDistinct == null) {
      return Queries.unionAll(queries);
    }
    List<SqlNode> rest = new ArrayList<>(queries.subList(distinctThrough, queries.size()));
    SqlNode before = Queries.unionAll(queries.subList(0, distinctThrough));
    rest.set(0, Queries.setOperation(lastDistinct, false, before, rest.getFirst()));
    return Queries.unionAll(rest);
  }
}
