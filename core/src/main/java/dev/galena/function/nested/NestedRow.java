package dev.galena.function.nested;

import dev.galena.column.Constant;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.ValueWriter;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Form;
import dev.galena.function.Implementation;
import dev.galena.function.text.Span;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A cursor over arguments that may be NULL, and the result that it is making.
final class NestedRow {
  private final CallSite site;
  private final Arguments arguments;
  private final Flat[] values;
  private final @Nullable Mask[] present;

  /// For each argument, 0 if it is constant and all ones otherwise, to be ANDed with the position.
  private final int[] strides;

  private final @Nullable Texts[] elements;
  private final ArrayBytes.Decoder decoder;
  private int position;

  /// The rows so far. A function appends one.
  final VectorBuilder result;

  /// Empty at the start of each row.
  final ValueWriter buffer = new ValueWriter();

  private NestedRow(CallSite site, Arguments arguments) {
    this.site = site;
    this.arguments = arguments;
    values = new Flat[site.arity()];
    present = new Mask[values.length];
    strides = new int[values.length];
    elements = new Texts[values.length];
    for (int index = 0; index < values.length; index++) {
      strides[index] = arguments.vectors().get(index) instanceof Constant ? 0 : -1;
      Vector flat = distinctRows(index);
      present[index] = flat instanceof Sparse sparse ? sparse.filled() : null;
      values[index] = (Flat) (flat instanceof Sparse sparse ? sparse.values() : flat);
    }
    decoder = new ArrayBytes.Decoder(site.result());
    result = decoder.values();
  }

  /// A function that is NULL if any argument is.
  static Form.Binder strict(Consumer<NestedRow> function) {
    return site -> Implementation.of(arguments -> new NestedRow(site, arguments).run(function));
  }

  /// A function that sees NULL arguments.
  static Form.Binder lenient(Consumer<NestedRow> function) {
    return site -> new Implementation(strict(function).bind(site).kernel(), false, false);
  }

  private Vector run(Consumer<NestedRow> function) {
    result.reserve(arguments.rows(), 0);
    for (; position < arguments.rows(); position++) {
      function.accept(this);
    }
    return result.build();
  }

  private Vector distinctRows(int index) {
    Vector vector = arguments.vectors().get(index);
    return (vector instanceof Constant constant ? constant.value() : vector)
        .flatten(arguments.scratch());
  }

  CallSite site() {
    return site;
  }

  /// Whether the argument was left out, or is NULL.
  boolean lacks(int index) {
    if (index >= values.length) {
      return true;
    }
    Mask filled = present[index];
    return filled != null && !filled.get(position & strides[index]);
  }

  private int place(int index) {
    Mask filled = present[index];
    return filled == null ? position & strides[index] : filled.rank(position & strides[index]);
  }

  long integer(int index) {
    return ((Longs) values[index]).values()[place(index)];
  }

  Span bytes(int index) {
    return Span.of((Texts) values[index], place(index));
  }

  String text(int index) {
    return ((Texts) values[index]).get(place(index));
  }

  Json json(int index) {
    return Json.of((Texts) values[index], place(index));
  }

  /// An argument as in [Values].
  @Nullable Object value(int index) {
    return lacks(index) ? null : Values.get(site.parameter(index), values[index], place(index));
  }

  /// An argument, NULL too, as the array of that one element.
  Span element(int index) {
    Texts wrapped = elements[index];
    if (wrapped == null) {
      wrapped = ArrayBytes.wrap(distinctRows(index), arguments.scratch());
      elements[index] = wrapped;
    }
    return Span.of(wrapped, position & strides[index]);
  }

  void write(Span span) {
    buffer.put(span.bytes(), span.from(), span.to());
  }

  /// Makes what has been written the result.
  void giveWritten() {
    buffer.moveTo(result);
  }

  /// Makes the array's element that begins at `at` the result.
  void giveElement(byte[] bytes, int at) {
    decoder.append(bytes, at);
  }

  void give(boolean truth) {
    result.appendLong(truth ? 1 : 0);
  }

  void give(@Nullable Json value) {
    if (value == null) {
      result.appendNull();
    } else if (site.result().equals(SqlType.JSON)) {
      value.appendTo(result);
    } else {
      value.appendTextTo(result, buffer);
    }
  }
}
