package dev.galena.sql.algebra;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.jspecify.annotations.Nullable;

/// Gives each use of a WITH table the same rows.
final class CommonTables {
  private final SqlNode query;
  private final SqlValidator validator;
  private final Sharing sharing;
  private final IdentityHashMap<SqlWithItem, RelNode> first = new IdentityHashMap<>();
  private @Nullable List<SqlNode> uses;

  CommonTables(SqlNode query, SqlValidator validator, Sharing sharing) {
    this.query = query;
    this.validator = validator;
    this.sharing = sharing;
  }

  /// What to read for one use of `table`, which has been converted to `rows`.
  RelNode use(SqlWithItem table, RelNode rows) {
    if (Subquery.hasParameters(rows) || Collections.frequency(uses(), table) < 2) {
      return rows;
    }
    RelNode original = first.computeIfAbsent(table, _ -> rows);
    RelNode repeatable = sharing.repeatable(original);
    return repeatable.equals(original)
        ? rows
        : Rels.project(repeatable, Rels.columns(repeatable, 0));
  }

  /// The WITH table of each name in a FROM clause that stands for one.
  private List<SqlNode> uses() {
    if (uses == null) {
      List<SqlNode> found = new ArrayList<>();
      query.accept(
          new SqlBasicVisitor<@Nullable Void>() {
            @Override
            public @Nullable Void visit(SqlIdentifier name) {
              SqlValidatorNamespace table = validator.getNamespace(name);
              if (table != null && table.resolve().getNode() instanceof SqlWithItem item) {
                found.add(item);
              }
              return null;
            }
          });
      uses = found;
    }
    return uses;
  }
}
