package dev.galena.engine;

import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.Table;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.operator.Query;
import dev.galena.engine.operator.Worker;
import dev.galena.engine.optimize.Estimates;
import dev.galena.engine.optimize.Optimizer;
import dev.galena.plan.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/// Runs plans on the scheduler's threads.
public final class Engine {
  private final Settings settings;
  private final Scheduler scheduler;
  private final Supplier<Path> spillDirectory;
  private final List<Worker> workers;
  private final Lexicons lexicons = new Lexicons();

  public Engine(Settings settings, Scheduler scheduler, Supplier<Path> spillDirectory) {
    this.settings = settings;
    this.scheduler = scheduler;
    this.spillDirectory = spillDirectory;
    this.workers =
        IntStream.range(0, scheduler.threads())
            .mapToObj(at -> new Worker(at, new Scratch()))
            .toList();
  }

  /// `snapshot` must have the tables that `plan` was made for, and stay open while it runs.
  public Execution prepare(Plan plan, Snapshot snapshot, QueryContext context) {
    ExpressionCompiler expressions = new ExpressionCompiler(context.zone(), context.now());
    Function<String, Table> tables = name -> Objects.requireNonNull(snapshot.table(name), name);
    Query query =
        new Query(
            settings,
            scheduler,
            workers,
            context.cancellation(),
            expressions,
            spillDirectory,
            context.timed());
    Estimates estimates = new Estimates(expressions, tables);
    Plan optimized = new Optimizer(expressions, estimates).optimize(plan);
    return new Execution(
        query, new StageBuilder(query, tables, lexicons, estimates).build(optimized, null));
  }
}
