package dev.galena.function;

import dev.galena.column.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One overload of a function.
public record Form(Parameters parameters, String result, Typing typing, Binder binder)
    implements Overload.Valued {
  /// Settles a call's types, given its parameters' and the values of its literal arguments.
  @FunctionalInterface
  public interface Typing {
    Signature apply(List<SqlType> types, List<@Nullable Object> constants);
  }

  /// Makes a new kernel for a call.
  @FunctionalInterface
  public interface Binder {
    Implementation bind(CallSite site);
  }
}
