package dev.galena.function;

import static dev.galena.column.SqlType.VARCHAR;
import static java.time.ZoneOffset.UTC;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.galena.column.Simd;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// LIKE against `java.util.regex`, on texts of few letters so that near misses are common.
class LikeTest {
  private final Random random = new Random(1);

  @Test
  void agreesWithARegularExpression() {
    for (int round = 0; round < 1500; round++) {
      Simd.override(round % 2 == 0);
      String pattern = text(8, "a", "a", "b", "É", "%", "%", "_", "😀", "\\%");
      List<String> texts =
          Stream.generate(() -> text(12, "a", "a", "b", "A", "é", "É", "😀", "%"))
              .limit(150)
              .toList();
      String expression =
          pattern.replace("\\%", "#").replace("%", ".*").replace('_', '.').replace('#', '%');
      boolean anyCase = round % 3 == 0;
      Pattern expected = Pattern.compile((anyCase ? "(?iu)" : "") + expression);
      assertEquals(
          texts.stream().map(text -> expected.matcher(text).matches()).toList(),
          Call.of(anyCase ? "ilike" : "like", UTC, List.of(VARCHAR, VARCHAR), null, pattern)
              .apply(texts),
          pattern);
    }
  }

  @Test
  void neverBacktracks() {
    Call like = Call.of("like", UTC, List.of(VARCHAR, VARCHAR), null, "%a_".repeat(200) + "%b");
    assertEquals(false, like.outcome("a".repeat(100_000)));
  }

  private String text(int most, String... letters) {
    return Stream.generate(() -> letters[random.nextInt(letters.length)])
        .limit(random.nextInt(most + 1))
        .collect(Collectors.joining());
  }
}
