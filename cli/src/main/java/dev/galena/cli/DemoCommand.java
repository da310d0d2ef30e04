package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.Session;
import dev.galena.ingest.LoadRequest;
import dev.galena.server.http.HttpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "demo", description = "Load sample events, show a few timed answers, then serve.")
final class DemoCommand implements Callable<Integer> {
  static final String TABLE = "demo_events";

  /// A question in words and in SQL.
  record Question(String words, String sql) {}

  static final List<Question> QUESTIONS =
      List.of(
          new Question(
              "How many devices, exactly?",
              "SELECT count(*) AS events, count(DISTINCT device_id) AS devices FROM demo_events"),
          new Question(
              "How many were active each week, and how many paid?",
              """
              SELECT CAST(date_trunc('week', ts) AS DATE) AS week, count(DISTINCT device_id) AS active,
                     count(DISTINCT device_id) FILTER (WHERE event = 'pay') AS paying, sum(amount) AS revenue
              FROM demo_events GROUP BY 1 ORDER BY 1\
              """),
          new Question(
              "Which apps do those who pay in chess use?",
              """
              SELECT app, count(DISTINCT device_id) AS devices FROM demo_events
              WHERE device_id IN (SELECT device_id FROM demo_events WHERE app = 'chess' AND event = 'pay')
              GROUP BY 1 ORDER BY 2 DESC, 1\
              """));

  @ParentCommand Main main;
  @Mixin ServerOptions options = new ServerOptions();

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "How many events to make (default: 1000000).")
  int rows = 1_000_000;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Galena galena = main.open()) {
      Session session = galena.session();
      if (Schema.tables(session).stream().anyMatch(TABLE::equalsIgnoreCase)) {
        System.err.println("The table " + TABLE + " is loaded already.");
      } else {
        loadSample(galena, rows);
      }
      for (Question question : QUESTIONS) {
        System.out.printf("%n-- %s%n%s;%n%n", question.words(), question.sql());
        System.out.println(
            "(" + Output.printResult(session, question.sql(), Output.Format.TABLE) + ")");
      }
      try (HttpServer server = options.start(galena)) {
        System.out.printf(
            "%nAsk your own:%n  curl %s/sql -d 'SELECT count(DISTINCT device_id) FROM %s'%n%n",
            server.address(), TABLE);
        ServerOptions.serveForever(server);
      }
    }
    return 0;
  }

  static void loadSample(Galena galena, int rows) throws IOException {
    System.err.println("Making sample events.");
    Path file = Files.createTempFile("galena-demo-", ".csv");
    try {
      SampleEvents.writeCsv(file, rows);
      LoadCommand.load(galena, LoadRequest.of(TABLE, file));
    } finally {
      Files.delete(file);
    }
  }
}
