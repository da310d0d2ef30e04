package dev.galena.engine.operator;

import com.google.common.base.Suppliers;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Values;
import dev.galena.engine.expression.KeySet;
import dev.galena.plan.Expr;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The values of a key on one side of a join. A row of the other side with none of them has no
/// match.
public final class JoinKeys {
  /// Up to this many become a condition, which can prune, seek entities and use indexes.
  static final int MOST_LISTED = 32;

  private final Flat values;
  private final Supplier<KeySet> set;

  /// @param values at least one, which may repeat
  JoinKeys(Flat values) {
    this.values = values;
    this.set = Suppliers.memoize(() -> new KeySet((Longs) values));
  }

  /// Says that `column` is one of the values, if they are few.
  @Nullable Expr listed(Expr.Column column) {
    if (values.rows() > MOST_LISTED) {
      return null;
    }
    List<Expr.Literal> literals =
        IntStream.range(0, values.rows())
            .mapToObj(
                row -> new Expr.Literal(Values.get(column.type(), values, row), column.type()))
            .toList();
    return new Expr.In(column, literals);
  }

  /// The values as a set, if they are longs.
  @Nullable KeySet set() {
    return values instanceof Longs ? set.get() : null;
  }
}
