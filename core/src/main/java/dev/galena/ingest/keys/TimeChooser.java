package dev.galena.ingest.keys;

import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.ingest.typing.ColumnSurvey;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/// Chooses the time column: the one that says when a row happened.
public final class TimeChooser {
  private static final Pattern OF_THE_EVENT =
      Pattern.compile(
          "((event|log) ?)?(ts|time|timestamp|datetime|date|day|dt)( (ms|us|ns|utc))?"
              + "|(occurred|happened) at");

  /// Times that describe someone or something, and not the row.
  private static final Pattern OF_SOMETHING_ELSE =
      Pattern.compile(
          ".*\\b(birth|dob|born|signup|sign up|regist|install|first|last|expir|updat|modif|ingest"
              + "|load|hire|open|end|due|remodel).*");

  private TimeChooser() {}

  public static Choice choose(Sample sample) {
    List<Field> times = sample.fields().stream().filter(field -> field.type().isTime()).toList();
    if (times.isEmpty()) {
      return new Choice(null, "no column holds dates or times");
    }
    if (times.size() == 1) {
      return new Choice(times.getFirst().name(), "it is the only column of dates or times");
    }
    // Of equals, the first wins.
    Field best = Collections.max(times, Comparator.comparingInt(field -> score(field, sample)));
    return new Choice(
        best.name(),
        "of %s columns of dates or times, it best fits an event by name, precision and few NULLs"
            .formatted(times.size()));
  }

  private static int score(Field field, Sample sample) {
    String words = ColumnSurvey.words(field.name());
    return (OF_THE_EVENT.matcher(words).matches() ? 2 : 0)
        - (OF_SOMETHING_ELSE.matcher(words).matches() ? 4 : 0)
        - (field.type().equals(SqlType.DATE) ? 3 : 0)
        - (int) Math.round(10 * sample.nullShare(field));
  }
}
