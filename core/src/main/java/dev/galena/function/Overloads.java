package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// Chooses the form of a function that its arguments fit best.
public final class Overloads {
  private Overloads() {}

  /// @param arguments null for an untyped literal
  public static <F> F choose(
      String name,
      List<F> forms,
      Function<F, Parameters> parameters,
      List<@Nullable SqlType> arguments) {
    F best =
        Collections.min(
            forms, Comparator.comparingInt(form -> parameters.apply(form).cost(arguments)));
    if (parameters.apply(best).cost(arguments) >= Parameters.UNFIT) {
      throw new GalenaException(
          SqlState.UNDEFINED_FUNCTION,
          "%s %s does not take (%s). It takes %s."
              .formatted(
                  Character.isLetter(name.charAt(0)) ? "Function" : "Operator",
                  name,
                  arguments.stream()
                      .map(type -> type == null ? "a literal" : type.toString())
                      .collect(Collectors.joining(", ")),
                  forms.stream()
                      .map(form -> "(" + parameters.apply(form) + ")")
                      .collect(Collectors.joining(" or "))));
    }
    return best;
  }
}
