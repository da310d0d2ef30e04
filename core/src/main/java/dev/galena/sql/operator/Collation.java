package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.plan.Expr;
import java.util.List;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// `text COLLATE name`. Whatever orders values puts their keys in its place. A type carries no
/// collation, so one that is left over is refused, lest it be lost on the way to an order.
public final class Collation extends Operator {
  /// Gives the text that sorts by code point as its argument does by this collation.
  private final Operator key;

  public Collation(Operator key) {
    super(
        "collate by " + key.getName(),
        Trait.NONE,
        _ -> {
          throw new GalenaException(
              SqlState.FEATURE_NOT_SUPPORTED,
              "COLLATE is not supported here. Put it on a key of ORDER BY, a side of a comparison,"
                  + " or the argument of min or max.");
        });
    this.key = key;
  }

  public static @Nullable Collation of(SqlNode node) {
    return node instanceof SqlCall call && call.getOperator() instanceof Collation own ? own : null;
  }

  /// `node` without its collation.
  public static SqlNode bare(SqlNode node) {
    return of(node) == null ? node : ((SqlCall) node).operand(0);
  }

  /// The text of which `expr` is a collation's key, or else itself.
  static Expr bare(Expr expr) {
    return expr instanceof Expr.Call call && isKey(call.function())
        ? call.arguments().getFirst()
        : expr;
  }

  public static boolean isKey(String function) {
    return function.equals("natural_key") || function.equals("numeric_key");
  }

  /// What to sort by, to sort by `node`.
  public static SqlNode key(SqlNode node) {
    return keys(List.of(node)).getFirst();
  }

  /// What to compare, to compare `nodes` by the collation that any of them has.
  public static List<SqlNode> keys(List<SqlNode> nodes) {
    Collation common = null;
    for (SqlNode node : nodes) {
      Collation own = of(node);
      if (own != null && common != null && !own.equals(common)) {
        throw Positions.error(
            node.getParserPosition(),
            SqlState.COLLATION_MISMATCH,
            "The sides of this comparison have different collations.");
      }
      common = own == null ? common : own;
    }
    return common == null ? nodes : nodes.stream().map(common::keyOf).toList();
  }

  private SqlNode keyOf(SqlNode node) {
    return new SqlBasicCall(key, List.of(bare(node)), node.getParserPosition());
  }
}
