package dev.galena.bench.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The statements of a file that have yet to run, in words that Galena has. It has no indexes, no
/// keys and no DELETE, and each of its statements is a durable commit.
final class Setup {
  private static final Pattern INDEX = Pattern.compile("(CREATE|DROP)( UNIQUE)? INDEX.*");
  private static final Pattern DEFINITION =
      Pattern.compile("(CREATE|DROP) (?:TABLE|VIEW) (?:IF EXISTS )?(\\w+).*");
  private static final Pattern INSERT = Pattern.compile("(INSERT INTO .*? VALUES) ?(\\(.*)");
  private static final Pattern DELETE = Pattern.compile("DELETE FROM (\\w+) WHERE (.*)");

  private final List<String> pending = new ArrayList<>();

  /// What the pending statements from `firstOfBlock` on have created and not dropped.
  private final Set<String> created = new HashSet<>();

  private int firstOfBlock;

  void add(String written) {
    String sql = written.strip().replaceAll("\\s*\n\\s*", " ");
    Matcher definition = DEFINITION.matcher(sql);
    Matcher insert = INSERT.matcher(sql);
    Matcher delete = DELETE.matcher(sql);
    if (definition.matches()) {
      define(sql, definition.group(1).equals("CREATE"), definition.group(2));
    } else if (insert.matches()
        && !pending.isEmpty()
        && pending.getLast().startsWith(insert.group(1))) {
      pending.add(pending.removeLast() + ", " + insert.group(2));
    } else if (delete.matches()) {
      String table = delete.group(1);
      pending.add(
          "CREATE TABLE kept AS SELECT * FROM %s WHERE (%s) IS NOT TRUE"
              .formatted(table, delete.group(2)));
      pending.add("DROP TABLE " + table);
      pending.add("CREATE TABLE " + table + " AS SELECT * FROM kept");
      pending.add("DROP TABLE kept");
    } else if (!INDEX.matcher(sql).matches()) {
      pending.add(sql);
    }
  }

  /// What is created and dropped again with no query in between need not run.
  private void define(String sql, boolean creates, String name) {
    if (creates && created.isEmpty()) {
      firstOfBlock = pending.size();
    }
    pending.add(sql.replaceAll(" PRIMARY KEY| UNIQUE", ""));
    if (creates) {
      created.add(name);
    } else if (created.remove(name) && created.isEmpty()) {
      pending.subList(firstOfBlock, pending.size()).clear();
    }
  }

  List<String> take() {
    List<String> statements = List.copyOf(pending);
    pending.clear();
    created.clear();
    return statements;
  }
}
