package dev.galena.engine;

import dev.galena.base.MemoryBudget;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.catalog.Table;
import dev.galena.catalog.Tables;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.operator.Query;
import dev.galena.engine.operator.Workers;
import dev.galena.engine.optimize.Estimates;
import dev.galena.engine.optimize.Optimizer;
import dev.galena.plan.Plan;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/// Runs plans on the scheduler's threads.
public final class Engine {
  private final Settings settings;
  private final Scheduler scheduler;
  private final Supplier<Path> spillDirectory;
  private final Workers workers;
  private final MemoryBudget memory;
  private final Lexicons lexicons;

  public Engine(
      Settings settings, Scheduler scheduler, MemoryBudget memory, Supplier<Path> spillDirectory) {
    this.settings = settings;
    this.scheduler = scheduler;
    this.spillDirectory = spillDirectory;
    this.workers = new Workers(scheduler.threads());
    this.memory = memory;
    this.lexicons = new Lexicons(Math.min(settings.memory() / 2, MemoryBudget.cacheBytes()));
  }

  /// `sources` must have the tables that `plan` was made for, and they must stay open while it
  /// runs.
  public Execution prepare(Plan plan, Tables sources, QueryContext context) {
    ExpressionCompiler expressions = new ExpressionCompiler(context.zone(), context.now());
    Function<String, Table> tables = name -> Objects.requireNonNull(sources.table(name), name);
    Query query =
        new Query(
            settings,
            scheduler,
            workers,
            memory,
            context.cancellation(),
            expressions,
            spillDirectory,
            context.timed());
    Estimates estimates = new Estimates(expressions, tables);
    Plan optimized = new Optimizer(expressions, estimates).optimize(plan);
    return new StageBuilder(query, tables, lexicons, estimates).execution(optimized);
  }
}
