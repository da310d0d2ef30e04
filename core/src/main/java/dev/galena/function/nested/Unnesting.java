package dev.galena.function.nested;

import static dev.galena.column.SqlType.JSON;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Parameters.takes;

import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Elements;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.ValueWriter;
import dev.galena.function.Arguments;
import dev.galena.function.Row;
import dev.galena.function.table.TableFunction;
import dev.galena.function.table.TableKernel;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The table functions that give a row for each part of an array or of JSON.
public final class Unnesting {
  public static final List<TableFunction> DEFINITIONS =
      Stream.of(
              List.of(unnest()),
              members(
                  "array_elements", "The elements of a JSON array.", Json.Kind.ARRAY, false, JSON),
              members(
                  "array_elements_text", "Its elements as text.", Json.Kind.ARRAY, false, VARCHAR),
              members(
                  "each", "The keys and values of a JSON object.", Json.Kind.OBJECT, true, JSON),
              members(
                  "each_text",
                  "Its keys, and its values as text.",
                  Json.Kind.OBJECT,
                  true,
                  VARCHAR),
              members("object_keys", "The keys of a JSON object.", Json.Kind.OBJECT, true, null))
          .flatMap(List::stream)
          .toList();

  private Unnesting() {}

  private static TableFunction unnest() {
    TableFunction.Binder binder =
        (call, _) ->
            arguments -> {
              Elements elements = Elements.of(arguments.texts(0), call.columns().getFirst());
              return output(elements.starts(), List.of(elements.values()), arguments);
            };
    return new TableFunction(
        "unnest",
        "The elements of an array. In FROM, `unnest(a, b)` sets those of several side by side.",
        List.of("unnest"),
        List.of(
            TableFunction.Form.of(
                ArrayParameters.taking(ArrayParameters.Slot.ARRAY),
                "T",
                types -> List.of(types.getFirst().element()),
                binder)));
  }

  /// A function under both of its names.
  ///
  /// @param value the type in which it gives the values, if it does
  private static List<TableFunction> members(
      String name, String meaning, Json.Kind kind, boolean keys, @Nullable SqlType value) {
    List<SqlType> types = Stream.of(keys ? VARCHAR : null, value).filter(Objects::nonNull).toList();
    List<TableFunction.Form> forms =
        List.of(
            TableFunction.Form.of(
                takes(JSON),
                types.stream().map(SqlType::toString).collect(Collectors.joining(", ")),
                _ -> types,
                (_, _) -> arguments -> members(arguments, kind, keys, value)));
    BiFunction<String, String, TableFunction> define =
        (full, text) ->
            new TableFunction(
                full,
                text,
                value == null ? List.of(full) : keys ? List.of("key", "value") : List.of("value"),
                forms);
    return List.of(
        define.apply("jsonb_" + name, meaning), define.apply("json_" + name, "The same."));
  }

  private static TableKernel.Output members(
      Arguments arguments, Json.Kind kind, boolean givesKeys, @Nullable SqlType type) {
    Texts parents = arguments.texts(0);
    VectorBuilder keys = new VectorBuilder(Physical.TEXT);
    VectorBuilder values = new VectorBuilder(Physical.TEXT);
    ValueWriter buffer = new ValueWriter();
    int[] starts = new int[parents.rows() + 1];
    for (int row = 0; row < parents.rows(); row++) {
      Json parent = JsonFunctions.require(Json.of(parents, row), kind);
      starts[row + 1] = starts[row] + parent.size();
      for (Json.Members members = parent.members(); members.next(); ) {
        if (givesKeys) {
          keys.appendText(members.key().toString());
        }
        if (JSON.equals(type)) {
          members.value().appendTo(values);
        } else if (type != null) {
          members.value().appendTextTo(values, buffer);
        }
      }
    }
    return output(
        starts,
        givesKeys ? List.of(keys.build(), values.build()) : List.of(values.build()),
        arguments);
  }

  /// A function of one column, whose values for a row of arguments are objects as in [Values].
  public static TableKernel ofLists(SqlType type, Function<Row, List<?>> function) {
    return arguments -> {
      VectorBuilder values = new VectorBuilder(type.physical());
      int[] starts = new int[arguments.rows() + 1];
      int at = 0;
      for (Row row = new Row(arguments); row.next(); at++) {
        List<?> rows = function.apply(row);
        rows.forEach(value -> Values.append(values, type, value));
        starts[at + 1] = starts[at] + rows.size();
      }
      return output(starts, List.of(values.build()), arguments);
    };
  }

  /// @param starts where each argument's rows begin in `columns`
  private static TableKernel.Output output(
      int[] starts, List<Vector> columns, Arguments arguments) {
    long[] counts = arguments.scratch().longs(arguments.rows());
    for (int row = 0; row < arguments.rows(); row++) {
      counts[row] = (long) starts[row + 1] - starts[row];
    }
    return new TableKernel.Output(
        counts,
        (column, rows, positions, length, scratch) -> {
          int[] taken = scratch.ints(length);
          for (int index = 0; index < length; index++) {
            taken[index] = starts[rows[index]] + (int) positions[index];
          }
          return columns.get(column).take(taken, length, scratch);
        });
  }
}
