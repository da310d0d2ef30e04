package dev.galena.bench.logic;

import com.google.common.hash.Hashing;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import net.hydromatic.sqllogictest.SqlTestQueryOutputDescription;
import org.jspecify.annotations.Nullable;

/// What a database made of a statement: its rows, or else a SQLSTATE and a message.
record Reply(List<List<@Nullable Object>> rows, @Nullable String state, String message) {
  static Reply of(List<List<@Nullable Object>> rows) {
    return new Reply(rows, null, "");
  }

  static Reply failure(String state, @Nullable String message) {
    return new Reply(List.of(), state, String.valueOf(message));
  }

  @SuppressWarnings("deprecation") // The suite's checksums are MD5.
  boolean matches(SqlTestQueryOutputDescription expected) {
    if (state != null) {
      return false;
    }
    List<String> values = values(expected);
    if (expected.hash == null) {
      return values.equals(expected.getQueryResults());
    }
    StringBuilder lines = new StringBuilder();
    values.forEach(value -> lines.append(value).append('\n'));
    return Hashing.md5().hashString(lines, StandardCharsets.UTF_8).toString().equals(expected.hash);
  }

  /// The cells as the suite writes them, in the order that the query's record asks for.
  List<String> values(SqlTestQueryOutputDescription expected) {
    List<String[]> lines = new ArrayList<>();
    String types = Objects.requireNonNull(expected.columnTypes);
    for (List<@Nullable Object> row : rows) {
      String[] line = new String[row.size()];
      Arrays.setAll(line, at -> text(row.get(at), at < types.length() ? types.charAt(at) : 'T'));
      lines.add(line);
    }
    return switch (expected.getOrder()) {
      case NONE -> lines.stream().flatMap(Arrays::stream).toList();
      case ROW -> lines.stream().sorted(Arrays::compare).flatMap(Arrays::stream).toList();
      case VALUE -> lines.stream().flatMap(Arrays::stream).sorted().toList();
    };
  }

  private static String text(@Nullable Object value, char type) {
    return switch (value) {
      case null -> "NULL";
      case Boolean truth -> truth ? "1" : "0";
      case Double number when type == 'R' -> rounded(new BigDecimal(number));
      case Number number when type == 'R' -> rounded(new BigDecimal(number.toString()));
      case Number number when type == 'I' -> Long.toString(number.longValue());
      case String _ when type == 'I' -> "0";
      default -> value.toString().isEmpty() ? "(empty)" : value.toString();
    };
  }

  private static String rounded(BigDecimal number) {
    return number.setScale(3, RoundingMode.HALF_UP).toPlainString();
  }
}
