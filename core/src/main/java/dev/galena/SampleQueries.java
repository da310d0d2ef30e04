package dev.galena;

import dev.galena.base.Names;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.function.ValueText;
import dev.galena.segment.Segment;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Writes queries of many kinds over the latest rows of a table, from its schema alone.
final class SampleQueries {
  /// A smaller table answers quickly even from code that is not compiled.
  private static final long SMALLEST_TABLE = 1_000_000;

  private static final long SAMPLE_ROWS = 400_000;
  private static final int ROUNDS = 2;

  /// A text column with more values than this in a segment is not taken for a dimension.
  private static final int DIMENSION_VALUES = 20_000;

  /// The words in capitals and braces stand for columns, and a query that lacks one is left out.
  /// `{A}` and `{B}` are dimensions, `{N}` and `{M}` numbers, `{X}` is any text, and a lower-case
  /// word is one of its values.
  private static final List<String> TEMPLATES =
      List.of(
          "SELECT count(*), count(DISTINCT {ENTITY}) FROM t WHERE {A} = {a}",
          "SELECT {A}, count(DISTINCT {ENTITY}), count(*) FROM t GROUP BY 1 ORDER BY 2 DESC, 1"
              + " LIMIT 9",
          "SELECT CAST({TIME} AS DATE), count(DISTINCT {ENTITY}) FROM t GROUP BY 1 ORDER BY 1",
          """
          SELECT date_trunc('week', {TIME}), {B}, count(DISTINCT {N}),
                 count(DISTINCT {ENTITY}) FILTER (WHERE {A} = {a}) FROM t GROUP BY 1, 2 LIMIT 9\
          """,
          """
          SELECT {A}, {B}, count(DISTINCT {ENTITY}) FROM t WHERE {N} > 100
          GROUP BY ROLLUP (1, 2) ORDER BY 3 DESC LIMIT 9\
          """,
          """
          SELECT {B}, count(DISTINCT {ENTITY}) FROM t
          WHERE {ENTITY} IN (SELECT {ENTITY} FROM t WHERE {A} = {a} AND {B} = {b}) GROUP BY 1 LIMIT 9\
          """,
          "SELECT count(*) FROM (SELECT {ENTITY} FROM t EXCEPT SELECT {ENTITY} FROM t WHERE {A} ="
              + " {a}) e",
          """
          SELECT days, count(*), max(first) FROM (SELECT {ENTITY}, min({TIME}) AS first,
            count(DISTINCT CAST({TIME} AS DATE)) AS days FROM t GROUP BY 1) e GROUP BY 1\
          """,
          """
          , d AS (SELECT DISTINCT {ENTITY} AS e, CAST({TIME} AS DATE) AS d FROM t WHERE {A} <> {a})
          SELECT a.d, b.d, count(DISTINCT a.e) FROM d a JOIN d b ON a.e = b.e AND a.d <= b.d
          GROUP BY 1, 2 LIMIT 9\
          """,
          """
          SELECT s.kind, count(*), avg({N}) FROM t
          JOIN (VALUES ({a}, 'one'), ('', 'other')) s (name, kind) ON {A} = s.name GROUP BY 1\
          """,
          """
          , d AS (SELECT k, 'd' || k % 25 AS name FROM generate_series(1, 400000, 5) g (k))
          SELECT a.name, b.k % 7, sum({N}) FROM t JOIN d a ON {N} = a.k JOIN d b ON {M} = b.k
          GROUP BY 1, 2 ORDER BY 2, 3 DESC\
          """,
          "SELECT sum({N} * 2), count(*) FROM t WHERE {N} BETWEEN 2 AND 9999 AND {M} > 5",
          "SELECT {A}, {B}, sum({N}), count(*) FROM t GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT 40",
          "SELECT date_trunc('month', {TIME}), count(*), sum({N}), avg({N}) FROM t GROUP BY 1 ORDER"
              + " BY 1",
          """
          SELECT date_trunc('hour', {TIME}), count(*), min({N}), max({N}) FROM t
          WHERE {A} IN ({a}, '') AND {B} = {b} GROUP BY 1 ORDER BY 1 LIMIT 200\
          """,
          """
          SELECT CASE WHEN {N} < 10 THEN 'low' WHEN {N} < 9999 THEN 'middle' ELSE 'high' END,
                 count(*), sum({N} * 0.5) FROM t GROUP BY 1\
          """,
          "SELECT {X}, count(*) FROM t WHERE {A} = {a} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 9",
          "SELECT {A}, count(DISTINCT {X}) FROM t WHERE {X} LIKE '%12%' GROUP BY 1 LIMIT 9",
          "SELECT * FROM t WHERE {N} > 100 ORDER BY {TIME} DESC, {A} LIMIT 40",
          "SELECT * FROM t WHERE {X} = {x} AND {B} = {b} LIMIT 40");

  private SampleQueries() {}

  /// Queries on the largest table, in rounds that take its columns in turn, if it is large enough.
  static List<String> of(Snapshot snapshot) {
    Table table =
        snapshot.tables().stream().max(Comparator.comparingLong(Table::rows)).orElse(null);
    String source = table == null || table.rows() < SMALLEST_TABLE ? null : source(table);
    if (table == null || source == null) {
      return List.of();
    }
    List<String> queries = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      for (int index = 0; index < TEMPLATES.size(); index++) {
        String query =
            fill(TEMPLATES.get(index), words(table, round * (TEMPLATES.size() + 1) + index));
        if (query != null) {
          queries.add("WITH t AS (" + source + ") " + query);
        }
      }
    }
    return List.copyOf(queries);
  }

  /// A query for about [#SAMPLE_ROWS] rows that reads no others, if there is one.
  private static @Nullable String source(Table table) {
    String all = "SELECT * FROM " + quoted(table.schema().name(), "\"");
    TableColumn time = table.schema().time();
    if (time == null) {
      return table.rows() <= 50 * SAMPLE_ROWS ? all : null;
    }
    TreeMap<Long, Long> rowsByStart = new TreeMap<>();
    for (Segment segment : table.segments()) {
      if (segment.column(time.number(), time.type()).bounds() instanceof Bounds(Longs ends, _)) {
        rowsByStart.merge(ends.values()[0], (long) segment.rows(), Long::sum);
      }
    }
    long rows = 0;
    for (Map.Entry<Long, Long> start : rowsByStart.descendingMap().entrySet()) {
      rows += start.getValue();
      if (rows >= Math.min(SAMPLE_ROWS, table.rows() / 2)) {
        return all
            + " WHERE "
            + quoted(time.name(), "\"")
            + " > "
            + literal(time.type(), Longs.of(start.getKey()));
      }
    }
    return null;
  }

  private static Map<String, String> words(Table table, int turn) {
    TableSchema schema = table.schema();
    Segment sample = Collections.max(table.segments(), Comparator.comparingInt(Segment::rows));
    List<TableColumn> others =
        schema.columns().stream().filter(each -> !each.equals(schema.entity())).toList();
    Function<TableColumn, Integer> values =
        column -> {
          Dictionary texts = sample.column(column.number(), column.type()).dictionary();
          return texts == null ? 0 : texts.size() - 1;
        };
    List<TableColumn> texts = others.stream().filter(each -> values.apply(each) > 0).toList();
    List<TableColumn> dimensions =
        texts.stream().filter(each -> values.apply(each) <= DIMENSION_VALUES).toList();
    Map<String, @Nullable TableColumn> columns = new HashMap<>();
    columns.put("ENTITY", schema.entity());
    TableColumn time = schema.time();
    columns.put("TIME", time != null && time.type().isTime() ? time : null);
    List<TableColumn> numbers = others.stream().filter(each -> each.type().isNumber()).toList();
    columns.put("N", pick(numbers, turn));
    columns.put("M", pick(numbers, turn + 1));
    columns.put("X", pick(texts, turn));
    columns.put("A", pick(dimensions, turn));
    columns.put("B", pick(dimensions, turn + 1 + turn / 5));
    Map<String, String> words = new HashMap<>();
    columns.forEach((word, column) -> {
      if (column != null) {
        words.put(word, quoted(column.name(), "\""));
        Vector first = sample.column(column.number(), column.type()).read(0, 1, null, Scratch.HEAP);
        words.put(Names.fold(word), literal(column.type(), first));
      }
    });
    return words;
  }

  private static @Nullable TableColumn pick(List<TableColumn> columns, int turn) {
    return columns.isEmpty() ? null : columns.get(turn % columns.size());
  }

  private static @Nullable String fill(String template, Map<String, String> words) {
    String[] pieces = template.split("[{}]", -1);
    for (int index = 1; index < pieces.length; index += 2) {
      String word = words.get(pieces[index]);
      if (word == null) {
        return null;
      }
      pieces[index] = word;
    }
    return String.join("", pieces);
  }

  private static String literal(SqlType type, Vector vector) {
    Object value = Values.get(type, vector, 0);
    return value == null ? "NULL" : quoted(ValueText.format(type, value, ZoneOffset.UTC), "'");
  }

  private static String quoted(String text, String quote) {
    return quote + text.replace(quote, quote + quote) + quote;
  }
}
