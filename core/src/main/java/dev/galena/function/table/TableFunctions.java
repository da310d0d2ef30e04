package dev.galena.function.table;

import dev.galena.column.SqlType;
import dev.galena.function.Overload;
import dev.galena.function.nested.Unnesting;
import dev.galena.function.text.RegexpArrays;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds table functions by name.
public final class TableFunctions {
  public static final List<TableFunction> ALL =
      Stream.of(List.of(Series.DEFINITION), Unnesting.DEFINITIONS, RegexpArrays.TABLE_FUNCTIONS)
          .flatMap(List::stream)
          .toList();

  private TableFunctions() {}

  /// `name` is in lower case.
  public static @Nullable TableFunction named(String name) {
    return ALL.stream().filter(function -> function.name().equals(name)).findAny().orElse(null);
  }

  public static TableFunction require(String name) {
    return Objects.requireNonNull(named(name), name);
  }

  /// Chooses among a function's forms. The lists are as for a scalar function.
  public static TableFunction.Typed resolve(
      String name, List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    TableFunction.Form form = choose(name, arguments);
    return form.typing().apply(form.parameters().types(arguments, constants));
  }

  /// Prepares a call whose types [#resolve] gave.
  public static TableKernel bind(String name, TableFunction.Typed call, ZoneId zone) {
    return choose(name, new ArrayList<@Nullable SqlType>(call.parameters()))
        .binder()
        .bind(call, zone);
  }

  private static TableFunction.Form choose(String name, List<@Nullable SqlType> arguments) {
    return Overload.choose(name, require(name).forms(), arguments);
  }
}
