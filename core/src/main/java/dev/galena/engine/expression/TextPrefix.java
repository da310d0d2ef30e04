package dev.galena.engine.expression;

import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.plan.Expr;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The rule of a test for a column's first bytes. The texts that pass it lie together.
record TextPrefix(byte[] prefix) implements RangeRule {
  private static final Pattern PLAIN_START = Pattern.compile("[^%_\\\\]+%");

  /// The rule of `column LIKE 'plain%'` or `starts_with(column, 'plain')`, and otherwise null.
  static @Nullable TextPrefix of(Expr.Call call) {
    List<Expr> arguments = call.arguments();
    if (arguments.size() != 2
        || !(arguments.getFirst() instanceof Expr.Column)
        || !(arguments.getLast() instanceof Expr.Literal(String text, _))) {
      return null;
    }
    String prefix =
        switch (call.function()) {
          case "like" ->
              PLAIN_START.matcher(text).matches() ? text.substring(0, text.length() - 1) : null;
          case "starts_with", "prefix" -> text;
          default -> null;
        };
    return prefix == null ? null : new TextPrefix(prefix.getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public @Nullable Flat apply(Flat ends, Scratch scratch) {
    int low = side((Texts) ends, 0);
    return low != side((Texts) ends, 1) ? null : low == 0 ? TRUE : FALSE;
  }

  /// -1, 0 or 1, as a text comes before those that have the prefix, among them or after them.
  private int side(Texts texts, int row) {
    int from = texts.offsets()[row];
    int to = from + Math.min(texts.length(row), prefix.length);
    return Integer.signum(
        Arrays.compareUnsigned(texts.bytes(), from, to, prefix, 0, prefix.length));
  }
}
