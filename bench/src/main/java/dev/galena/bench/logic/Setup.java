package dev.galena.bench.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The statements of a file that have yet to run, in words that Galena has. It has no indexes, no
/// keys and no DELETE. Each of its statements is a durable commit, so as few as possible are run.
final class Setup {
  private static final Pattern INDEX = Pattern.compile("(CREATE|DROP)( UNIQUE)? INDEX.*");
  private static final Pattern CHANGE =
      Pattern.compile("(CREATE|DROP|INSERT|DELETE) (?:TABLE|VIEW|INTO|FROM) (?:IF EXISTS )?(\\w+)");
  private static final Pattern INSERT = Pattern.compile("(INSERT INTO .*? VALUES) ?(\\(.*)");
  private static final Pattern DELETE = Pattern.compile("DELETE FROM (\\w+) WHERE (.*)");

  /// @param verb and `target` are empty for a statement of another kind
  private record Step(String verb, String target, String sql) {}

  private final List<Step> pending = new ArrayList<>();

  /// The tables and views that the statements taken so far leave.
  private final Set<String> existing = new HashSet<>();

  void add(String written) {
    String sql = written.strip().replaceAll("\\s*\n\\s*", " ");
    Matcher change = CHANGE.matcher(sql);
    if (change.lookingAt()) {
      pending.add(new Step(change.group(1), change.group(2), sql));
    } else if (!INDEX.matcher(sql).matches()) {
      pending.add(new Step("", "", sql));
    }
  }

  List<String> take() {
    Script script = new Script();
    for (Step step : visibleSteps()) {
      if (step.verb().equals("CREATE")) {
        existing.add(step.target());
        script.add(step.sql().replaceAll(" PRIMARY KEY| UNIQUE", ""));
      } else if (!step.verb().equals("DROP") || existing.remove(step.target())) {
        script.add(step.sql());
      }
    }
    pending.clear();
    return script.finish();
  }

  /// Leaves out the making and filling of whatever is dropped again before anything reads it.
  private List<Step> visibleSteps() {
    List<Step> visible = new ArrayList<>();
    Set<String> unread = new HashSet<>();
    for (Step step : pending.reversed()) {
      if (step.verb().equals("DROP")) {
        unread.add(step.target());
        visible.add(step);
      } else if (!unread.contains(step.target())) {
        unread.removeIf(step.sql()::contains);
        visible.add(step);
      }
    }
    return visible.reversed();
  }

  /// Makes one statement for each table of a series of INSERTs, and one copy of a series of
  /// DELETEs.
  private static final class Script {
    private final List<String> statements = new ArrayList<>();

    /// Rows, by the words before them.
    private final Map<String, List<String>> inserts = new LinkedHashMap<>();

    /// Conditions, by table. In the suite none has a subquery.
    private final Map<String, List<String>> deletes = new LinkedHashMap<>();

    void add(String sql) {
      Matcher insert = INSERT.matcher(sql);
      Matcher delete = DELETE.matcher(sql);
      if (insert.matches() && deletes.isEmpty()) {
        inserts.computeIfAbsent(insert.group(1), _ -> new ArrayList<>()).add(insert.group(2));
      } else if (delete.matches()) {
        deletes.computeIfAbsent(delete.group(1), _ -> new ArrayList<>()).add(delete.group(2));
      } else {
        endSeries();
        statements.add(sql);
      }
    }

    List<String> finish() {
      endSeries();
      return statements;
    }

    private void endSeries() {
      inserts.forEach((start, rows) -> statements.add(start + " " + String.join(", ", rows)));
      inserts.clear();
      deletes.forEach((table, conditions) -> {
        statements.add(
            "CREATE TABLE kept AS SELECT * FROM %s WHERE (%s) IS NOT TRUE"
                .formatted(table, String.join(" OR ", conditions)));
        statements.add("DROP TABLE " + table);
        statements.add("CREATE TABLE " + table + " AS SELECT * FROM kept");
        statements.add("DROP TABLE kept");
      });
      deletes.clear();
    }
  }
}
