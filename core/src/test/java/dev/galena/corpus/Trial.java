package dev.galena.corpus;

import dev.galena.Galena;
import dev.galena.Session;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/// One round: some queries of a [Generator], put to DuckDB and then to Galena.
final class Trial {
  /// The ways to ask one query.
  enum Form {
    PLAIN,
    PARAMETERS,
    VIEW;

    static Form of(String sql) {
      int draw = Math.floorMod(sql.hashCode(), 16);
      return draw == 0 ? VIEW : draw <= 3 && sql.contains("‹") ? PARAMETERS : PLAIN;
    }
  }

  /// On such small tables only a plan that has gone wrong takes so long.
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  final List<String> setup;

  /// The queries that got DuckDB's answer in every mode.
  final Map<String, Answer> agreed = new LinkedHashMap<>();

  /// Those that DuckDB refused, and why.
  final Map<String, String> refused = new LinkedHashMap<>();

  /// Those that got the answer which DuckDB gives only without its optimizer.
  final Set<String> disputed = new TreeSet<>();

  /// The rest, shortest first, and what was wrong.
  final Map<String, String> faults =
      new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(sql -> sql));

  Trial(Generator generator, int queries, List<Mode> modes, Path folder) throws SQLException {
    setup = generator.statements();
    try (DuckDb duckDb = new DuckDb(setup)) {
      for (String sql : Stream.generate(generator::next).limit(queries).toList()) {
        Answer answer = duckDb.ask(sql);
        if (answer.state() == null) {
          agreed.put(sql, answer);
        } else {
          refused.put(sql, answer.detail());
        }
      }
      for (Mode mode : modes) {
        try (Galena galena = mode.open(folder)) {
          run(galena.session(), mode, duckDb);
        }
      }
    }
    disputed.removeAll(faults.keySet());
    agreed.keySet().removeAll(faults.keySet());
    agreed.keySet().removeAll(disputed);
  }

  private void run(Session session, Mode mode, DuckDb duckDb) throws SQLException {
    session.setTimeout(PATIENCE);
    setup.forEach(sql -> session.execute(mode.adapt(Spelling.forGalena(sql))).close());
    for (Map.Entry<String, Answer> query : new ArrayList<>(agreed.entrySet())) {
      String sql = query.getKey();
      String difference = difference(session, sql, query.getValue());
      if (difference == null) {
        continue;
      }
      if (difference(session, sql, duckDb.askUnoptimized(sql)) == null) {
        disputed.add(sql);
      } else {
        String first = "%s\n  as %s, in %s".formatted(difference, Form.of(sql), mode);
        faults.merge(sql, first, (earlier, _) -> earlier + " " + mode);
      }
    }
  }

  private static String difference(Session session, String sql, Answer expected) {
    String plain = Spelling.forGalena(sql);
    return switch (Form.of(sql)) {
      case PLAIN -> expected.differenceFrom(session, plain);
      case PARAMETERS -> {
        Spelling.Bound bound = Spelling.withParameters(sql);
        yield expected.differenceFrom(session, bound.sql(), bound.parameters());
      }
      case VIEW -> {
        String failure =
            Answer.of(List.of()).differenceFrom(session, "CREATE VIEW asked AS " + plain);
        if (failure == null) {
          failure = expected.differenceFrom(session, "SELECT * FROM asked");
          session.execute("DROP VIEW asked").close();
        }
        yield failure;
      }
    };
  }
}
