package dev.galena.function.nested;

import com.google.common.base.Splitter;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.function.ValueText;
import dev.galena.function.text.Span;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/// Functions of arrays that work on [ArrayBytes], and so on elements of every type alike.
final class ArrayKernels {
  private ArrayKernels() {}

  static List<Span> elements(Span array) {
    List<Span> elements = new ArrayList<>();
    for (int at = array.from(); at < array.to(); at = elements.getLast().to()) {
      elements.add(new Span(array.bytes(), at, ArrayBytes.end(array.bytes(), at)));
    }
    return elements;
  }

  /// An object that is equal to that of the same bytes elsewhere.
  static ByteBuffer content(Span span) {
    return ByteBuffer.wrap(span.bytes(), span.from(), span.to() - span.from());
  }

  static int compare(Span a, Span b) {
    return Arrays.compareUnsigned(a.bytes(), a.from(), a.to(), b.bytes(), b.from(), b.to());
  }

  static int count(Span array) {
    return ArrayBytes.count(array.bytes(), array.from(), array.to());
  }

  /// The position after the first `count` elements, or the end if there are fewer.
  private static int skip(Span array, long count) {
    int at = array.from();
    for (long left = count; left > 0 && at < array.to(); left--) {
      at = ArrayBytes.end(array.bytes(), at);
    }
    return at;
  }

  /// Joins arrays and elements. It is NULL only if all arguments are NULL arrays.
  static void join(NestedRow row) {
    boolean any = false;
    for (int index = 0; index < row.site().arity(); index++) {
      boolean isArray = row.site().parameter(index).isArray();
      if (!isArray || !row.lacks(index)) {
        row.write(isArray ? row.bytes(index) : row.element(index));
        any = true;
      }
    }
    if (any) {
      row.giveWritten();
    } else {
      row.result.appendNull();
    }
  }

  static void subscript(NestedRow row) {
    giveElement(row, row.integer(1));
  }

  static void elementAt(NestedRow row) {
    long place = row.integer(1);
    giveElement(row, place < 0 ? count(row.bytes(0)) + 1L + place : place);
  }

  private static void giveElement(NestedRow row, long place) {
    Span array = row.bytes(0);
    int at = place < 1 ? array.to() : skip(array, place - 1);
    if (at < array.to()) {
      row.giveElement(array.bytes(), at);
    } else {
      row.result.appendNull();
    }
  }

  /// The element other than NULL that comes first in `order`.
  static Consumer<NestedRow> first(Comparator<Span> order) {
    return row ->
        elements(row.bytes(0)).stream()
            .filter(element -> element.bytes()[element.from()] != ArrayBytes.NULL)
            .min(order)
            .ifPresentOrElse(
                element -> row.giveElement(element.bytes(), element.from()),
                row.result::appendNull);
  }

  static void contains(NestedRow row) {
    Span value = row.element(1);
    row.give(elements(row.bytes(0)).stream().anyMatch(element -> compare(element, value) == 0));
  }

  static void intersect(NestedRow row, List<Span> elements) {
    Set<ByteBuffer> others = new HashSet<>();
    elements(row.bytes(1)).forEach(element -> others.add(content(element)));
    elements.removeIf(element -> !others.remove(content(element)));
  }

  static void slice(NestedRow row) {
    Span array = row.bytes(0);
    int from = skip(array, Math.max(1, row.integer(1)) - 1);
    row.result.appendText(array.bytes(), from, Math.max(0, skip(array, row.integer(2)) - from));
  }

  /// A function of an array's length, which is NULL unless the array has the dimension asked for.
  static Consumer<NestedRow> dimension(IntUnaryOperator ofLength) {
    return row -> {
      int length = count(row.bytes(0));
      if (length > 0 && (row.lacks(1) || row.integer(1) == 1)) {
        row.result.appendLong(ofLength.applyAsInt(length));
      } else {
        row.result.appendNull();
      }
    };
  }

  /// `value symbol ANY (array)`.
  static Consumer<NestedRow> any(String symbol) {
    boolean less = symbol.contains("<");
    boolean equal = symbol.contains("=");
    boolean greater = symbol.contains(">");
    IntPredicate holds = sign -> sign < 0 ? less : sign == 0 ? equal : greater;
    return row -> {
      if (row.lacks(1)) {
        row.result.appendNull();
        return;
      }
      Span array = row.bytes(1);
      Span value = row.element(0);
      boolean unknown = false;
      for (int at = array.from(), end; at < array.to(); at = end) {
        end = ArrayBytes.end(array.bytes(), at);
        if (array.bytes()[at] == ArrayBytes.NULL || row.lacks(0)) {
          unknown = true;
        } else if (holds.test(compare(value, new Span(array.bytes(), at, end)))) {
          row.give(true);
          return;
        }
      }
      if (unknown) {
        row.result.appendNull();
      } else {
        row.give(false);
      }
    };
  }

  static void position(NestedRow row) {
    if (!row.lacks(0) && (row.site().arity() == 2 || !row.lacks(2))) {
      List<Span> elements = elements(row.bytes(0));
      for (long place = row.lacks(2) ? 1 : Math.max(1, row.integer(2));
          place <= elements.size();
          place++) {
        if (compare(elements.get((int) place - 1), row.element(1)) == 0) {
          row.result.appendLong(place);
          return;
        }
      }
    }
    row.result.appendNull();
  }

  static void positions(NestedRow row) {
    List<Long> places = null;
    if (!row.lacks(0)) {
      List<Span> elements = elements(row.bytes(0));
      places =
          LongStream.rangeClosed(1, elements.size())
              .filter(place -> compare(elements.get((int) place - 1), row.element(1)) == 0)
              .boxed()
              .toList();
    }
    Values.append(row.result, row.site().result(), places);
  }

  /// A function that changes the list of its first argument's elements.
  static Consumer<NestedRow> edit(BiConsumer<NestedRow, List<Span>> change) {
    return row -> {
      if (row.lacks(0)) {
        row.result.appendNull();
        return;
      }
      List<Span> elements = elements(row.bytes(0));
      change.accept(row, elements);
      elements.forEach(row::write);
      row.giveWritten();
    };
  }

  static void remove(NestedRow row, List<Span> elements) {
    elements.removeIf(element -> compare(element, row.element(1)) == 0);
  }

  static void replace(NestedRow row, List<Span> elements) {
    elements.replaceAll(
        element -> compare(element, row.element(1)) == 0 ? row.element(2) : element);
  }

  static void dropRepeats(List<Span> elements) {
    Set<ByteBuffer> seen = new HashSet<>();
    elements.removeIf(element -> !seen.add(content(element)));
  }

  static void toText(NestedRow row) {
    if (row.lacks(1) || !(row.value(0) instanceof List<?> array)) {
      row.result.appendNull();
      return;
    }
    SqlType type = row.site().parameter(0).element();
    boolean first = true;
    for (Object element : array) {
      if (element == null && row.lacks(2)) {
        continue;
      }
      if (!first) {
        row.write(row.bytes(1));
      }
      first = false;
      byte[] text =
          (element == null
                  ? row.text(2)
                  : ArrayText.spell(
                      element, each -> ValueText.format(type, each, row.site().zone())))
              .getBytes(StandardCharsets.UTF_8);
      row.buffer.put(text, 0, text.length);
    }
    row.giveWritten();
  }

  static List<String> split(String text, String delimiter) {
    if (delimiter.isEmpty()) {
      return text.isEmpty() ? List.of(text) : characters(text);
    }
    return Splitter.on(delimiter).splitToList(text);
  }

  private static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  static void fromText(NestedRow row) {
    List<@Nullable String> parts = null;
    if (!row.lacks(0)) {
      String text = row.text(0);
      parts = new ArrayList<>();
      if (row.lacks(1)) {
        parts.addAll(characters(text));
      } else if (!text.isEmpty()) {
        String delimiter = row.text(1);
        parts.addAll(delimiter.isEmpty() ? List.of(text) : split(text, delimiter));
      }
      if (!row.lacks(2)) {
        Collections.replaceAll(parts, row.text(2), null);
      }
    }
    Values.append(row.result, row.site().result(), parts);
  }
}
