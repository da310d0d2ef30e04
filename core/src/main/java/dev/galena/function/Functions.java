package dev.galena.function;

import dev.galena.column.SqlType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Finds scalar functions, operators and casts by name.
public final class Functions {
  private Functions() {}

  /// Every name, in lower case, operators included.
  public static Set<String> names() {
    return Set.of();
  }

  /// Chooses among a name's forms. A null argument is an untyped literal: NULL or a quoted string.
  public static Signature resolve(String name, List<@Nullable SqlType> arguments) {
    throw new UnsupportedOperationException(name);
  }

  /// Prefer this form: `constants` holds each literal argument's value (a `String` for a quoted
  /// one) and null for the others. The result types of `round(x, 2)` and `extract` depend on them.
  public static Signature resolve(
      String name, List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    throw new UnsupportedOperationException(name);
  }

  /// Prepares a call whose signature [#resolve] gave, or a "cast" for which [Casts#exists].
  public static Implementation bind(String name, CallSite site) {
    throw new UnsupportedOperationException(name);
  }
}
