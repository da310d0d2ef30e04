package dev.galena.ingest.typing;

import dev.galena.base.Names;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds the new VARCHAR columns that look like numbers or times, and a value that kept each from
/// being one. Unnoticed, they would sort and compare as text. Any thread may use it.
public final class NearMisses {
  private static final int LONGEST_VALUE = 40;

  /// With grouped digits, a decimal comma, a currency or another way to write the sign.
  private static final Pattern SPELLED_NUMBER =
      Pattern.compile(
          "[-−(]?\\p{Sc}? ?\\p{Nd}+([,.' \\u00a0\\u202f]\\p{Nd}{3})*([,.]\\p{Nd}+)?"
              + " ?[-)%\\p{Sc}]?");

  private static final Pattern SPELLED_TIME =
      Pattern.compile(
          "(\\d\\d?[-/. ](\\d\\d?|\\p{L}{3,9})[-/. ]|\\p{L}{3,9} \\d\\d?,? )(\\d\\d){1,2}(["
              + " T,].*)?");

  private final Map<String, Column> columns = new LinkedHashMap<>();

  public NearMisses(Survey survey) {
    for (ColumnSurvey column : survey.columns()) {
      if (column.stored() == null && column.type().equals(SqlType.VARCHAR)) {
        columns.put(Names.fold(column.name()), new Column(column.name()));
      }
    }
  }

  /// Looks at a batch that a [Survey] has observed.
  public void observe(RawBatch batch, Scratch scratch) {
    for (RawColumn raw : batch.columns()) {
      Column column = columns.get(Names.fold(raw.name()));
      if (column != null && !column.judged && raw.type() == null) {
        column.observe(raw.values().flatten(scratch), batch, scratch);
      }
    }
  }

  /// A sentence or two for each such column.
  public List<String> remarks() {
    return columns.values().stream().flatMap(column -> Stream.ofNullable(column.remark)).toList();
  }

  /// It is judged by the first batch that holds a text.
  private static final class Column {
    private final String name;
    private volatile boolean judged;
    private volatile @Nullable String remark;
    private long values;
    private long lookAlikes;

    Column(String name) {
      this.name = name;
    }

    synchronized void observe(Vector flat, RawBatch batch, Scratch scratch) {
      Texts texts = (Texts) ColumnSurvey.present(flat, scratch);
      ShapeScanner scanner = new ShapeScanner();
      int odd = -1;
      for (int index = 0; index < texts.rows() && !judged; index++) {
        Shape shape = scanner.scan(texts, index);
        odd = odd < 0 && shape == Shape.TEXT ? index : odd;
        if (shape != Shape.BLANK) {
          values++;
          lookAlikes += shape != Shape.TEXT || isSpelled(scanner.text()) ? 1 : 0;
        }
      }
      if (odd >= 0 && 2 * lookAlikes >= values) {
        Mask filled = flat.present(scratch);
        String place = batch.place().apply(filled == null ? odd : filled.positions(scratch)[odd]);
        remark = explain(texts.get(odd).strip(), place);
      }
      judged = judged || odd >= 0;
    }

    private static boolean isSpelled(String text) {
      return text.length() <= LONGEST_VALUE
          && (SPELLED_NUMBER.matcher(text).matches() || SPELLED_TIME.matcher(text).matches());
    }

    private String explain(String value, String place) {
      return "Column %s is text, because of %s (%s).%s"
          .formatted(
              name,
              BadInput.quote(value),
              place,
              SPELLED_TIME.matcher(value).matches()
                  ? " Write times as 2026-01-31 23:59:00, or read these with to_timestamp."
                  : "");
    }
  }
}
