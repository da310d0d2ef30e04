package dev.galena.bench.logic;

import dev.galena.Galena;
import dev.galena.Result;
import dev.galena.Session;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.hydromatic.sqllogictest.ISqlTestOperation;
import net.hydromatic.sqllogictest.OptionsParser;
import net.hydromatic.sqllogictest.SltSqlStatement;
import net.hydromatic.sqllogictest.SltTestFile;
import net.hydromatic.sqllogictest.SqlTestQuery;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/// What came of a sample of one file's queries. The suite's reader leaves out those that are marked
/// as not for PostgreSQL.
///
/// @param queries how many were run
record FileRun(int queries, List<Miss> misses) {
  /// Why a query did not give the suite's answer.
  enum Cause {
    /// It, or a statement before it, failed with 0A000.
    REFUSED,
    /// PostgreSQL gives the same rows or the same SQLSTATE as Galena.
    AS_POSTGRESQL,
    /// PostgreSQL misses too, but in another way.
    POSTGRESQL_DIFFERS,
    UNEXPLAINED
  }

  record Miss(Cause cause, String file, String sql, String detail) {}

  /// @param share the chance of each query to be run
  /// @param postgresUrl of a server that may explain a miss
  static FileRun of(String file, double share, long seed, @Nullable String postgresUrl)
      throws IOException, SQLException {
    SltTestFile script = new SltTestFile(file);
    script.parse(new OptionsParser(false, System.out, System.err).getOptions());
    SplittableRandom random = new SplittableRandom(seed * 31 + file.hashCode());
    Path folder = Files.createTempDirectory("galena-logic");
    try (Galena galena = Galena.open(folder);
        Postgres postgres = postgresUrl == null ? null : new Postgres(postgresUrl)) {
      Runner runner = new Runner(file, galena.session(), postgres);
      for (ISqlTestOperation operation : script.fileContents) {
        if (operation instanceof SltSqlStatement statement && statement.shouldPass) {
          runner.setup.add(statement.statement);
        } else if (operation instanceof SqlTestQuery query && random.nextDouble() < share) {
          runner.check(query);
        }
      }
      return new FileRun(runner.queries, runner.misses);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static final class Runner {
    private static final String REFUSAL = "0A000";

    final Setup setup = new Setup();
    final List<Miss> misses = new ArrayList<>();
    int queries;
    private final String file;
    private final Session session;
    private final @Nullable Postgres postgres;
    private @Nullable String refusedStatement;

    Runner(String file, Session session, @Nullable Postgres postgres) {
      this.file = file;
      this.session = session;
      this.postgres = postgres;
    }

    void check(SqlTestQuery query) throws SQLException {
      for (String statement : setup.take()) {
        Reply reply = run(statement);
        if (REFUSAL.equals(reply.state())) {
          refusedStatement = reply.message();
        }
        if (postgres != null) {
          postgres.follow(statement);
        }
      }
      queries++;
      Reply reply = run(query.getQuery());
      if (!reply.matches(query.outputDescription)) {
        misses.add(explain(query, reply));
      }
    }

    private Miss explain(SqlTestQuery query, Reply reply) throws SQLException {
      String sql = query.getQuery().strip().replaceAll("\\s+", " ");
      String detail = describe(reply, query);
      if (SqlState.INTERNAL_ERROR.code().equals(reply.state())) {
        return new Miss(Cause.UNEXPLAINED, file, sql, detail);
      }
      if (REFUSAL.equals(reply.state()) || refusedStatement != null) {
        return new Miss(
            Cause.REFUSED, file, sql, reply.state() != null ? detail : "after " + refusedStatement);
      }
      Reply other = postgres == null ? null : postgres.ask(query.getQuery());
      if (other == null || other.matches(query.outputDescription)) {
        return new Miss(Cause.UNEXPLAINED, file, sql, detail);
      }
      boolean same =
          reply.state() != null
              ? reply.state().equals(other.state())
              : other.state() == null && describe(other, query).equals(detail);
      return same
          ? new Miss(Cause.AS_POSTGRESQL, file, sql, detail)
          : new Miss(Cause.POSTGRESQL_DIFFERS, file, sql, detail + "; " + describe(other, query));
    }

    private static String describe(Reply reply, SqlTestQuery query) {
      return reply.state() != null
          ? reply.state() + " " + reply.message().replace('\n', ' ')
          : reply.values(query.outputDescription).toString();
    }

    private Reply run(String sql) {
      try (Result result = session.execute(sql)) {
        return Reply.of(result.rows());
      } catch (GalenaException failure) {
        return Reply.failure(failure.state().code(), failure.getMessage());
      }
    }
  }
}
