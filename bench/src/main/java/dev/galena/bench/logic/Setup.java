package dev.galena.bench.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The statements of a file that have yet to run, without the indexes and keys that Galena lacks.
/// Each is a durable commit, so as few as possible are run.
final class Setup {
  private static final Pattern INDEX = Pattern.compile("(CREATE|DROP)( UNIQUE)? INDEX.*");
  private static final Pattern CHANGE =
      Pattern.compile("(CREATE|DROP|INSERT|DELETE) (?:TABLE|VIEW|INTO|FROM) (?:IF EXISTS )?(\\w+)");
  private static final Pattern INSERT = Pattern.compile("(INSERT INTO .*? VALUES) ?(\\(.*)");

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
    List<String> script = new ArrayList<>();
    for (Step step : visibleSteps()) {
      if (step.verb().equals("CREATE")) {
        existing.add(step.target());
        script.add(step.sql().replaceAll(" PRIMARY KEY| UNIQUE", ""));
      } else if (!step.verb().equals("DROP") || existing.remove(step.target())) {
        script.add(step.sql());
      }
    }
    pending.clear();
    return withInsertsMerged(script);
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

  /// Makes one INSERT for each table of a series.
  private static List<String> withInsertsMerged(List<String> statements) {
    List<String> merged = new ArrayList<>();
    Map<String, Integer> series = new HashMap<>();
    for (String sql : statements) {
      Matcher insert = INSERT.matcher(sql);
      if (!insert.matches()) {
        series.clear();
        merged.add(sql);
      } else if (series.containsKey(insert.group(1))) {
        int at = series.get(insert.group(1));
        merged.set(at, merged.get(at) + ", " + insert.group(2));
      } else {
        series.put(insert.group(1), merged.size());
        merged.add(sql);
      }
    }
    return merged;
  }
}
