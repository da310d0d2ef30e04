package dev.galena.corpus;

import dev.galena.Result;
import dev.galena.Session;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.function.ValueText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// What a statement returned: its rows as text, with null for NULL, or the SQLSTATE of its failure.
record Answer(List<List<String>> rows, String state, String detail) {
  /// Two sums or quotients of doubles may differ by this share.
  private static final double TOLERANCE = 1e-12;

  /// A quotient has at least this scale, and PostgreSQL's has at least about this many digits.
  private static final int QUOTIENT_DIGITS = 16;

  static Answer of(List<List<String>> rows) {
    return new Answer(rows, null, "");
  }

  static Answer failure(String state, String detail) {
    return new Answer(List.of(), state, detail);
  }

  /// Runs `sql` and returns how its answer differs from this one, or null if it does not.
  String differenceFrom(Session session, String sql) {
    return differenceFrom(session, sql, List.of());
  }

  String differenceFrom(Session session, String sql, List<Object> parameters) {
    List<SqlType> types;
    List<List<String>> actual = new ArrayList<>();
    try (Result result = session.execute(sql, parameters)) {
      types = result.columns().stream().map(Field::type).toList();
      for (List<Object> row : result.rows()) {
        actual.add(
            IntStream.range(0, row.size())
                .mapToObj(i ->
                    row.get(i) == null
                        ? null
                        : ValueText.format(types.get(i), row.get(i), session.timeZone()))
                .toList());
      }
    } catch (GalenaException failure) {
      return failure.state().code().equals(state)
          ? null
          : "expected " + this + "\n  but got " + describe(failure);
    }
    if (state != null
        || actual.size() != rows.size()
        || rows.stream().anyMatch(row -> row.size() != types.size())) {
      return "expected " + this + "\n  but got " + of(actual);
    }
    List<List<String>> expected = new ArrayList<>(rows);
    if (!isOrdered(sql)) {
      sort(expected, types);
      sort(actual, types);
    }
    for (int row = 0; row < actual.size(); row++) {
      for (int column = 0; column < types.size(); column++) {
        if (!matches(
            types.get(column), expected.get(row).get(column), actual.get(row).get(column))) {
          return "in row %d of %d, column %d: expected %s\n  but got %s"
              .formatted(row + 1, actual.size(), column + 1, expected.get(row), actual.get(row));
        }
      }
    }
    return null;
  }

  private static String describe(GalenaException failure) {
    Throwable cause = failure.getCause();
    boolean bug = failure.state() == SqlState.INTERNAL_ERROR && cause != null;
    return failure.state().code()
        + " "
        + failure.getMessage()
        + (bug ? " at " + Stream.of(cause.getStackTrace()).limit(5).toList() : "");
  }

  private static boolean isOrdered(String sql) {
    String outermost = sql.replaceAll("'[^']*'", "");
    for (String before = "";
        !before.equals(outermost);
        outermost = outermost.replaceAll("\\([^()]*\\)", "")) {
      before = outermost;
    }
    return outermost.contains("ORDER BY");
  }

  /// Sorts by the exact columns first, so that a last digit does not decide which rows are paired.
  private static void sort(List<List<String>> rows, List<SqlType> types) {
    Map<List<String>, String> keys = new HashMap<>();
    for (List<String> row : rows) {
      StringBuilder exact = new StringBuilder();
      StringBuilder approximate = new StringBuilder();
      for (int column = 0; column < types.size(); column++) {
        SqlType type = types.get(column);
        String text = canonical(type, row.get(column));
        if (isApproximate(type) && isNumeral(text)) {
          approximate
              .append(new BigDecimal(text).round(new MathContext(5)).stripTrailingZeros())
              .append('\n');
        } else {
          (isApproximate(type) ? approximate : exact).append(text).append('\n');
        }
      }
      keys.put(row, exact.append(approximate).toString());
    }
    rows.sort(
        Comparator.<List<String>, String>comparing(keys::get)
            .thenComparing(row -> numbers(row, types), Arrays::compare));
  }

  private static double[] numbers(List<String> row, List<SqlType> types) {
    return IntStream.range(0, types.size())
        .filter(column -> isApproximate(types.get(column)) && isNumeral(row.get(column)))
        .mapToDouble(column -> Double.parseDouble(row.get(column)) + 0.0)
        .toArray();
  }

  private static boolean matches(SqlType type, String expected, String actual) {
    if (!isApproximate(type) || !isNumeral(expected) || !isNumeral(actual)) {
      return Objects.equals(canonical(type, expected), canonical(type, actual));
    }
    BigDecimal wanted = new BigDecimal(expected);
    BigDecimal found = new BigDecimal(actual);
    double error = wanted.subtract(found).abs().doubleValue();
    return switch (type.kind()) {
      case REAL -> wanted.floatValue() == found.floatValue();
      case DOUBLE -> error <= TOLERANCE * Math.abs(wanted.doubleValue());
      // Each factor of a product of quotients was rounded at its own last digit.
      default ->
          error <= Math.max(wanted.ulp().doubleValue(), Math.pow(10, -QUOTIENT_DIGITS))
              || (type.scale() > QUOTIENT_DIGITS
                  && error <= TOLERANCE * Math.abs(wanted.doubleValue()));
    };
  }

  private static String canonical(SqlType type, String text) {
    if (type.equals(SqlType.BOOLEAN) && text != null) {
      return text.substring(0, 1);
    }
    return type.isNumber() && isNumeral(text)
        ? new BigDecimal(text).stripTrailingZeros().toString()
        : text;
  }

  private static boolean isApproximate(SqlType type) {
    return type.physical() == Physical.DOUBLE || type.scale() >= QUOTIENT_DIGITS;
  }

  private static boolean isNumeral(String text) {
    return text != null
        && !text.isEmpty()
        && text.chars().allMatch(unit -> "0123456789+-.eE".indexOf(unit) >= 0);
  }

  @Override
  public String toString() {
    return state != null
        ? state + " " + detail
        : rows.size() + " rows " + rows.subList(0, Math.min(rows.size(), 12));
  }
}
