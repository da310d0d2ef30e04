package dev.galena.function.nested;

import dev.galena.column.SqlType;
import dev.galena.function.Form;
import dev.galena.function.Parameters;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// From `least` to `most` arguments, which keep their types.
record AnyValues(int least, int most) implements Parameters {
  Form givesJson(Form.Binder binder) {
    return gives(SqlType.JSON, binder);
  }

  @Override
  public int cost(List<@Nullable SqlType> arguments) {
    return arguments.size() < least || arguments.size() > most ? UNFIT : 0;
  }

  @Override
  public List<SqlType> types(List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    return arguments.stream().map(type -> type == null ? SqlType.VARCHAR : type).toList();
  }

  @Override
  public String toString() {
    return most > least ? "any, ..." : String.join(", ", Collections.nCopies(least, "any"));
  }
}
