package dev.galena.function;

import dev.galena.column.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a scalar function or an aggregate takes and gives in one of its forms.
public interface Overload {
  Parameters parameters();

  /// How the manual names the type of the result.
  String result();

  Form.Typing typing();

  /// The types of a call, whose arguments are as [Functions#resolve] describes.
  default Signature signature(List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    return typing().apply(parameters().types(arguments, constants), constants);
  }

  /// The form that fits `arguments` best, and of several the earliest.
  static <T extends Overload> T choose(
      String name, List<T> forms, List<@Nullable SqlType> arguments) {
    return Overloads.choose(name, forms, Overload::parameters, arguments);
  }
}
