package dev.galena.column.nested;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.VectorBuilder;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/// Makes one [Json] after another. Within an object, each value follows its key.
public final class JsonBuilder {
  private final ValueWriter output = new ValueWriter();
  private final ValueWriter unsorted = new ValueWriter();

  /// Where each member of the open arrays and objects begins.
  private final IntArrayList members = new IntArrayList();

  /// For each open array or object, where its tag stands and which of `members` is its first.
  private final int[] tags = new int[Json.MOST_DEPTH];

  private final int[] firstMembers = new int[Json.MOST_DEPTH];
  private int depth;

  public void addNull() {
    begin(Json.NULL);
  }

  public void addBoolean(boolean truth) {
    begin(truth ? Json.TRUE : Json.FALSE);
  }

  /// Takes a number in JSON's syntax.
  public void addNumber(char[] text, int from, int to) {
    noteElement();
    JsonNumbers.encode(text, from, to, output);
  }

  public void addString(byte[] utf8, int from, int to) {
    begin(Json.STRING);
    output.putText(utf8, from, to);
  }

  public void addString(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    addString(utf8, 0, utf8.length);
  }

  public void add(Json value) {
    // A level takes two bytes at least, so a short value needs no look.
    if (depth + (value.to() - value.from()) / 2 > Json.MOST_DEPTH && depth > 0) {
      checkDepth(depth + depthOf(value));
    }
    noteElement();
    output.put(value.bytes(), value.from(), value.to());
  }

  private static int depthOf(Json value) {
    int deepest = 0;
    for (Json.Members members = value.members(); members.next(); ) {
      deepest = Math.max(deepest, depthOf(members.value()));
    }
    return value.isScalar() ? 0 : deepest + 1;
  }

  public void addKey(JsonKey key) {
    members.add(output.length());
    output.put(key.bytes(), key.from(), key.to());
  }

  public void addKey(byte[] utf8, int from, int to) {
    members.add(output.length());
    output.putText(utf8, from, to);
  }

  public void openArray() {
    open(Json.ARRAY);
  }

  public void openObject() {
    open(Json.OBJECT);
  }

  private void open(byte tag) {
    checkDepth(depth + 1);
    begin(tag);
    tags[depth] = output.length() - 1;
    firstMembers[depth++] = members.size();
  }

  private static void checkDepth(int levels) {
    if (levels > Json.MOST_DEPTH) {
      throw new GalenaException(
          SqlState.STATEMENT_TOO_COMPLEX,
          "A JSON value is nested more than " + Json.MOST_DEPTH + " levels deep.");
    }
  }

  private void begin(byte tag) {
    noteElement();
    output.put(tag);
  }

  private void noteElement() {
    if (depth > 0 && output.bytes()[tags[depth - 1]] == Json.ARRAY) {
      members.add(output.length());
    }
  }

  /// Ends the innermost array or object. Of members with the same key, the last is kept.
  public void close() {
    int start = tags[--depth] + 1;
    int first = firstMembers[depth];
    int count = members.size() - first;
    members.add(output.length());
    int[] starts = members.elements();
    int[] order = output.bytes()[start - 1] == Json.OBJECT ? sortKeys(first, count) : null;
    unsorted.truncate(0);
    unsorted.put(output.bytes(), start, output.length());
    output.truncate(start);
    if (order == null) {
      output.putInteger(count);
      output.put(unsorted.bytes(), 0, unsorted.length());
    } else {
      output.putInteger(order.length);
      for (int member : order) {
        output.put(
            unsorted.bytes(), starts[first + member] - start, starts[first + member + 1] - start);
      }
    }
    members.size(first);
  }

  /// The members that an object keeps, in their order.
  private int[] sortKeys(int first, int count) {
    byte[] bytes = output.bytes();
    int[] starts = members.elements();
    int[] order = new int[count];
    int[] lengths = new int[count];
    for (int member = 0; member < count; member++) {
      order[member] = member;
      for (int at = starts[first + member]; bytes[at] != 0; lengths[member]++) {
        at += bytes[at] == ValueWriter.ESCAPE ? 2 : 1;
      }
    }
    IntComparator byKey =
        (a, b) ->
            lengths[a] != lengths[b]
                ? lengths[a] - lengths[b]
                : compareTexts(bytes, starts[first + a], starts[first + b]);
    IntArrays.mergeSort(order, byKey);
    int kept = 0;
    for (int place = 0; place < count; place++) {
      if (place == count - 1 || byKey.compare(order[place], order[place + 1]) != 0) {
        order[kept++] = order[place];
      }
    }
    return kept == count ? order : Arrays.copyOf(order, kept);
  }

  private static int compareTexts(byte[] bytes, int a, int b) {
    int at = 0;
    while (bytes[a + at] == bytes[b + at] && bytes[a + at] != 0) {
      at++;
    }
    return Byte.compareUnsigned(bytes[a + at], bytes[b + at]);
  }

  /// Appends the value as a row of `rows`, and starts the next.
  public void moveTo(VectorBuilder rows) {
    output.moveTo(rows);
  }

  /// The value, which lasts until more is added.
  public Json built() {
    return new Json(output.bytes(), 0, output.length());
  }

  /// Forgets a value, finished or not.
  public void clear() {
    output.truncate(0);
    members.clear();
    depth = 0;
  }
}
