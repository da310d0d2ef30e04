package dev.galena.column.nested;

/// Writes JSON as PostgreSQL prints a `jsonb`.
public final class JsonText {
  private final byte[] bytes;
  private final boolean pretty;
  private final ValueWriter output;

  private JsonText(byte[] bytes, boolean pretty, ValueWriter output) {
    this.bytes = bytes;
    this.pretty = pretty;
    this.output = output;
  }

  /// @param pretty whether each member has a line of its own
  public static void write(Json value, boolean pretty, ValueWriter output) {
    new JsonText(value.bytes(), pretty, output).value(value.from(), 0);
  }

  /// Returns where the value ends.
  private int value(int at, int depth) {
    switch (bytes[at]) {
      case Json.STRING -> {
        return string(at + 1);
      }
      case Json.ARRAY, Json.OBJECT -> {
        return container(at, depth);
      }
      case Json.NULL -> output.putAscii("null");
      case Json.FALSE -> output.putAscii("false");
      case Json.TRUE -> output.putAscii("true");
      default -> JsonNumbers.writeText(bytes, at, output);
    }
    return Json.end(bytes, at);
  }

  private int container(int from, int depth) {
    boolean object = bytes[from] == Json.OBJECT;
    output.put(object ? '{' : '[');
    int at = ValueReader.integerEnd(bytes, from + 1);
    for (long index = 0, size = ValueReader.integer(bytes, from + 1); index < size; index++) {
      if (index > 0) {
        output.putAscii(pretty ? "," : ", ");
      }
      newLine(depth + 1);
      if (object) {
        at = string(at);
        output.putAscii(": ");
      }
      at = value(at, depth + 1);
    }
    newLine(depth);
    output.put(object ? '}' : ']');
    return at;
  }

  private void newLine(int depth) {
    if (pretty) {
      output.putAscii("\n" + "    ".repeat(depth));
    }
  }

  private int string(int from) {
    output.put('"');
    int at = from;
    for (; bytes[at] != 0; at++) {
      int unit = bytes[at] == ValueWriter.ESCAPE ? bytes[++at] - 1 : bytes[at] & 0xFF;
      if (unit >= ' ' && unit != '"' && unit != '\\') {
        output.put(unit);
      } else {
        int named = "\"\\\b\f\n\r\t".indexOf(unit);
        output.putAscii(named < 0 ? "\\u%04x".formatted(unit) : "\\" + "\"\\bfnrt".charAt(named));
      }
    }
    output.put('"');
    return at + 1;
  }
}
