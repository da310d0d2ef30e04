package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// What a function takes and gives in one of its forms.
public interface Overload {
  Parameters parameters();

  /// How the manual names the type of the result.
  String result();

  /// A form that gives one value.
  interface Valued extends Overload {
    Form.Typing typing();

    /// The types of a call, whose arguments are as [Functions#resolve] describes.
    default Signature signature(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      return typing().apply(parameters().types(arguments, constants), constants);
    }
  }

  /// The form that fits `arguments` best, and of several the earliest.
  ///
  /// @param arguments null for an untyped literal
  static <F extends Overload> F choose(
      String name, List<F> forms, List<@Nullable SqlType> arguments) {
    F best =
        Collections.min(forms, Comparator.comparingInt(form -> form.parameters().cost(arguments)));
    if (best.parameters().cost(arguments) < Parameters.UNFIT) {
      return best;
    }
    throw new GalenaException(
        SqlState.UNDEFINED_FUNCTION,
        "%s %s does not take (%s). It takes %s."
            .formatted(
                Character.isLetter(name.charAt(0)) ? "Function" : "Operator",
                name,
                arguments.stream()
                    .map(type -> type == null ? "a literal" : type.toString())
                    .collect(Collectors.joining(", ")),
                nearest(forms, arguments).stream()
                    .map(form -> "(" + form.parameters() + ")")
                    .collect(Collectors.joining(" or "))));
  }

  /// Of many forms, those that take the first argument, if any do.
  private static List<? extends Overload> nearest(
      List<? extends Overload> forms, List<@Nullable SqlType> arguments) {
    List<@Nullable SqlType> loose = new ArrayList<>(arguments);
    for (int index = 1; index < loose.size(); index++) {
      loose.set(index, null);
    }
    List<? extends Overload> near =
        forms.stream().filter(form -> form.parameters().cost(loose) < Parameters.UNFIT).toList();
    return near.isEmpty() || forms.size() <= 8 ? forms : near;
  }
}
