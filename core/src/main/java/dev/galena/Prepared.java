package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.sql.syntax.Placeholders.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A statement that has been checked and described, but not run. It belongs to its session, and
/// needs no closing.
public final class Prepared {
  private final Session session;
  private final String sql;
  private final List<@Nullable SqlType> types;
  private final List<Field> columns;

  /// @param types null for a parameter that is read as a quoted literal
  Prepared(Session session, String sql, List<@Nullable SqlType> types, List<Field> columns) {
    this.session = session;
    this.sql = sql;
    this.types = types;
    this.columns = columns;
  }

  /// The type of each parameter: as declared, or else as its first use demands, or else VARCHAR.
  public List<SqlType> parameters() {
    return types.stream().map(type -> Objects.requireNonNullElse(type, SqlType.VARCHAR)).toList();
  }

  /// Those of [Result#columns], as far as they are known without the values.
  public List<Field> columns() {
    return columns;
  }

  /// Runs the statement. Each value, or its text, must fit its parameter's type: `1.5` is no
  /// INTEGER.
  public Result execute(List<? extends @Nullable Object> values) {
    if (values.size() != types.size()) {
      throw new GalenaException(
          SqlState.PROTOCOL_VIOLATION,
          "The statement has %s parameters, but %s values are given."
              .formatted(types.size(), values.size()));
    }
    return session.executeWith(
        sql,
        () -> {
          List<Value> typed = new ArrayList<>();
          for (Object value : values) {
            typed.add(new Value(ParameterValues.of(value).text(), types.get(typed.size())));
          }
          return typed;
        });
  }
}
