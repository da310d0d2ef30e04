package dev.galena.cli;

import dev.galena.Session;
import dev.galena.base.GalenaException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/// Offers keywords, and the names of the tables and columns that exist now.
record SqlCompleter(Session session) implements Completer {
  private static final List<String> KEYWORDS =
      List.of(
          """
          ALL ANALYZE AND AS ASC BETWEEN BIGINT BOOLEAN BY CASE CAST CREATE CROSS CUBE DATE DECIMAL
          DESC DESCRIBE DISTINCT DOUBLE DROP ELSE END EXCEPT EXISTS EXPLAIN EXTRACT FALSE FILTER
          FIRST FROM FULL GROUP GROUPING HAVING ILIKE IN INNER INSERT INTEGER INTERSECT INTERVAL INTO
          IS JOIN LAST LEFT LIKE LIMIT NOT NULL NULLS OFFSET ON OR ORDER OUTER REAL RIGHT ROLLUP
          SELECT SETS SHOW SMALLINT TABLE TABLES THEN TIMESTAMP TIMESTAMPTZ TRUE UNION USING VALUES
          VARCHAR WHEN WHERE WITH avg coalesce count date_trunc max min sum
          """
              .split("\\s+"));

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    Set<String> words = new TreeSet<>(KEYWORDS);
    try {
      for (String table : Schema.tables(session)) {
        words.add(Schema.identifier(table));
        Schema.columns(session, table).forEach(column -> words.add(Schema.identifier(column)));
      }
    } catch (GalenaException unreadable) {
      // The keywords still help, and the statement will report the cause.
    }
    words.forEach(word -> candidates.add(new Candidate(Output.printable(word))));
  }
}
