package dev.galena.function.table;

import dev.galena.column.SqlType;
import dev.galena.function.Overload;
import dev.galena.function.Parameters;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/// A table function's one declaration, from which calls are resolved and the manual is written.
///
/// @param meaning a sentence of Markdown for the manual
/// @param columns the names of its columns. An only column that is named as the function takes the
///   function's alias in FROM.
/// @param forms of two that fit a call equally well, the earlier wins
public record TableFunction(String name, String meaning, List<String> columns, List<Form> forms) {
  /// One overload.
  ///
  /// @param result how the manual names the types of the columns
  /// @param typing settles a call's types, given those of its parameters
  public record Form(
      Parameters parameters, String result, Function<List<SqlType>, Typed> typing, Binder binder)
      implements Overload {
    /// A form whose parameters stay as they are.
    public static Form of(
        Parameters parameters, String result, UnaryOperator<List<SqlType>> columns, Binder binder) {
      return new Form(parameters, result, types -> new Typed(types, columns.apply(types)), binder);
    }
  }

  /// The types of one call. The caller casts each argument to its parameter.
  public record Typed(List<SqlType> parameters, List<SqlType> columns) {}

  /// Makes a new kernel for a call, in the session's time zone.
  @FunctionalInterface
  public interface Binder {
    TableKernel bind(Typed call, ZoneId zone);
  }
}
