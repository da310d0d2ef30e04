package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.List;

/// One function over a window.
public sealed interface WindowCall {
  Frame frame();

  SqlType type();

  /// A function of the rows' positions. An argument that counts is a BIGINT.
  ///
  /// @param ignoreNulls whether rows whose value is NULL are passed over
  record Positional(WindowFunction function, List<Expr> arguments, boolean ignoreNulls, Frame frame)
      implements WindowCall {
    @Override
    public SqlType type() {
      return switch (function) {
        case ROW_NUMBER, RANK, DENSE_RANK -> SqlType.BIGINT;
        case PERCENT_RANK, CUME_DIST -> SqlType.DOUBLE;
        case NTILE -> SqlType.INTEGER;
        case LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE -> arguments.getFirst().type();
      };
    }
  }

  /// An aggregate of each row's frame.
  record Aggregated(AggregateCall aggregate, Frame frame) implements WindowCall {
    @Override
    public SqlType type() {
      return aggregate.type();
    }
  }
}
