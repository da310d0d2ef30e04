package dev.galena.function.nested;

import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.nested.ArrayParameters.Slot.ARRAY;
import static dev.galena.function.nested.ArrayParameters.Slot.ELEMENT;
import static dev.galena.function.nested.ArrayParameters.Slot.INTEGER;
import static dev.galena.function.nested.ArrayParameters.Slot.TEXT;
import static dev.galena.function.nested.ArrayParameters.taking;
import static dev.galena.function.nested.NestedRow.lenient;
import static dev.galena.function.nested.NestedRow.strict;

import dev.galena.column.SqlType;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Parameters;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import dev.galena.function.text.Span;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;

/// Declares the operators and functions on arrays.
public final class ArrayFunctions {
  private static final Form CONCATENATE =
      taking(ARRAY, ARRAY).givesArray(lenient(ArrayKernels::join));
  private static final Form APPEND = taking(ARRAY, ELEMENT).givesArray(lenient(ArrayKernels::join));
  private static final Form PREPEND =
      taking(ELEMENT, ARRAY).givesArray(lenient(ArrayKernels::join));

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "array",
              "`ARRAY[a, b]`: the array of its arguments, NULLs too.",
              new Parameters.Alike()
                  .gives(
                      "T[]",
                      (types, _) -> new Signature(types, types.getFirst().array()),
                      lenient(ArrayKernels::join))),
          define(
              "[]",
              "`a[n]`: an element, counted from 1. NULL if there is none.",
              taking(ARRAY, INTEGER).givesElement(strict(ArrayKernels::subscript))),
          define(
              "[:]",
              "`a[m:n]`: the elements from m to n. Either may be left out.",
              taking(ARRAY, INTEGER, INTEGER).givesArray(strict(ArrayKernels::slice))),
          define(
              "any",
              "`x = ANY (a)`: whether a comparison, which is the third argument, holds for some"
                  + " element. `ALL` asks it of each.",
              taking(ELEMENT, ARRAY, TEXT)
                  .gives(
                      BOOLEAN,
                      site ->
                          lenient(ArrayKernels.any(site.constant(2, String.class))).bind(site))),
          define(
              "&& arrays_overlap list_has_any",
              "Whether two arrays have an element in common, other than NULL.",
              taking(ARRAY, ARRAY).gives(BOOLEAN, ElementSet.test(0, false))),
          define(
              "@>",
              "Whether the first array has each element of the second. It never has NULL.",
              taking(ARRAY, ARRAY).gives(BOOLEAN, ElementSet.test(1, true))),
          define(
              "<@",
              "As `@>`, from right to left.",
              taking(ARRAY, ARRAY).gives(BOOLEAN, ElementSet.test(0, true))),
          define(
              "||",
              "Joins arrays and elements. A NULL array counts as empty.",
              CONCATENATE,
              APPEND,
              PREPEND),
          define("array_cat", "Joins two arrays.", CONCATENATE),
          define("array_append", "Adds an element at the end.", APPEND),
          define("array_prepend", "Adds an element at the start.", PREPEND),
          define(
              "contains array_contains list_contains",
              "Whether the array has the value. Only `= ANY` and the operators use an index.",
              taking(ARRAY, ELEMENT).gives(BOOLEAN, strict(ArrayKernels::contains))),
          define(
              "element_at list_extract",
              "As `a[n]`, but a negative `n` counts from the end.",
              taking(ARRAY, INTEGER).givesElement(strict(ArrayKernels::elementAt))),
          define(
              "array_min list_min",
              "The least element other than NULL.",
              taking(ARRAY).givesElement(strict(ArrayKernels.first(ArrayKernels::compare)))),
          define(
              "array_max list_max",
              "The greatest.",
              taking(ARRAY)
                  .givesElement(strict(ArrayKernels.first((a, b) -> ArrayKernels.compare(b, a))))),
          define(
              "array_intersect",
              "The different elements of the first array that the second has too.",
              taking(ARRAY, ARRAY).givesArray(strict(ArrayKernels.edit(ArrayKernels::intersect)))),
          define(
              "cardinality length len",
              "The number of elements.",
              taking(ARRAY)
                  .gives(
                      SqlType.INTEGER,
                      strict(row -> row.result.appendLong(ArrayKernels.count(row.bytes(0)))))),
          define(
              "array_length array_upper",
              "The number of elements in dimension 1. NULL for an empty array or another"
                  + " dimension.",
              taking(ARRAY)
                  .optionally(INTEGER)
                  .gives(SqlType.INTEGER, strict(ArrayKernels.dimension(length -> length)))),
          define(
              "array_lower",
              "1, or NULL where `array_length` is.",
              taking(ARRAY, INTEGER)
                  .gives(SqlType.INTEGER, strict(ArrayKernels.dimension(_ -> 1)))),
          define(
              "array_position",
              "Where a value, NULL too, first stands, from a position on. NULL if nowhere.",
              taking(ARRAY, ELEMENT)
                  .optionally(INTEGER)
                  .gives(SqlType.INTEGER, lenient(ArrayKernels::position))),
          define(
              "array_positions",
              "Each place where a value, NULL too, stands.",
              taking(ARRAY, ELEMENT)
                  .gives(SqlType.INTEGER.array(), lenient(ArrayKernels::positions))),
          define(
              "array_remove",
              "Drops each occurrence of a value, NULL too.",
              taking(ARRAY, ELEMENT).givesArray(edit(ArrayKernels::remove))),
          define(
              "array_replace",
              "Replaces each occurrence of the second argument, NULL too, with the third.",
              taking(ARRAY, ELEMENT, ELEMENT).givesArray(edit(ArrayKernels::replace))),
          define(
              "array_sort list_sort",
              "The elements in ascending order, NULLs last.",
              taking(ARRAY)
                  .givesArray(edit((_, elements) -> elements.sort(ArrayKernels::compare)))),
          define(
              "array_reverse",
              "The elements in reverse order.",
              taking(ARRAY).givesArray(edit((_, elements) -> Collections.reverse(elements)))),
          define(
              "array_distinct",
              "The first occurrence of each element, NULL too.",
              taking(ARRAY).givesArray(edit((_, elements) -> ArrayKernels.dropRepeats(elements)))),
          define(
              "array_to_string array_join",
              "The elements as text, with a delimiter between them. A NULL is left out, or shown as"
                  + " the third argument.",
              taking(ARRAY, TEXT).optionally(TEXT).gives(VARCHAR, lenient(ArrayKernels::toText))),
          define(
              "string_to_array",
              "Cuts text at a delimiter, or into characters if that is NULL. A part that equals the"
                  + " third argument is NULL.",
              takes(VARCHAR, VARCHAR)
                  .optionally(VARCHAR)
                  .gives(VARCHAR.array(), lenient(ArrayKernels::fromText))),
          define(
              "split string_split str_split",
              "Cuts text at a delimiter, or into characters if that is empty. Empty text has one"
                  + " part.",
              takes(VARCHAR, VARCHAR)
                  .gives(
                      VARCHAR.array(),
                      site ->
                          Row.each(site, row -> ArrayKernels.split(row.text(0), row.text(1))))));

  private ArrayFunctions() {}

  private static Form.Binder edit(BiConsumer<NestedRow, List<Span>> change) {
    return lenient(ArrayKernels.edit(change));
  }
}
