package dev.galena.ingest.keys;

import dev.galena.base.Names;
import dev.galena.catalog.DateKeys;
import dev.galena.column.Field;
import dev.galena.column.Longs;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.ingest.typing.ColumnSurvey;
import java.util.Arrays;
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

  /// Warehouses write an unknown date as 0, -1 or 99991231.
  private static final double LEAST_DATE_SHARE = 0.9;

  private TimeChooser() {}

  public static Choice choose(Sample sample) {
    List<Field> times = sample.fields().stream().filter(field -> field.type().isTime()).toList();
    if (times.isEmpty()) {
      return sample.fields().stream()
          .filter(field -> holdsDateKeys(sample, field))
          .max(Comparator.comparingInt(field -> score(field, sample)))
          .map(field -> new Choice(field.name(), "its integers are dates such as 20260105"))
          .orElse(new Choice(null, "no column holds dates or times"));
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

  /// Whether the sample has a column of this name that holds [DateKeys].
  public static boolean holdsDateKeys(Sample sample, String name) {
    return sample.fields().stream()
        .filter(field -> Names.fold(field.name()).equals(Names.fold(name)))
        .anyMatch(field -> holdsDateKeys(sample, field));
  }

  private static boolean holdsDateKeys(Sample sample, Field field) {
    if (!field.type().isInteger()) {
      return false;
    }
    Vector column = sample.column(field);
    Longs keys = (Longs) (column instanceof Sparse sparse ? sparse.values() : column);
    long dates = Arrays.stream(keys.values(), 0, keys.rows()).filter(DateKeys::isDate).count();
    return dates > LEAST_DATE_SHARE * keys.rows();
  }

  private static int score(Field field, Sample sample) {
    String words = ColumnSurvey.words(field.name());
    return (OF_THE_EVENT.matcher(words).matches() ? 2 : 0)
        - (OF_SOMETHING_ELSE.matcher(words).matches() ? 4 : 0)
        - (field.type().equals(SqlType.DATE) ? 3 : 0)
        - (int) Math.round(10 * sample.nullShare(field));
  }
}
