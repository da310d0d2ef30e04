package dev.galena.engine.expression;

import static dev.galena.engine.expression.RangeRule.FALSE;
import static dev.galena.engine.expression.RangeRule.TRUE;

import dev.galena.base.GalenaException;
import dev.galena.column.Batch;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.function.Implementation;
import dev.galena.function.Implementation.Stretch;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Derives the [RangeRule] of an expression from monotonic functions, comparisons and logic.
record RangeRules(ExpressionCompiler compiler) {

  /// The rule of an expression that reads one column, or null if it has none.
  @Nullable RangeRule of(Expr expr) {
    return switch (expr) {
      // Bounds and dictionaries follow the bytes, which are not quite the order of JSON.
      case Expr.Column column -> column.type().equals(SqlType.JSON) ? null : (ends, _) -> ends;
      case Expr.Call call -> {
        Implementation bound = compiler.bind(call);
        Stretch stretch = bound.monotonic() ? null : bound.stretch();
        yield bound.strict() && (bound.monotonic() || stretch != null)
            ? monotonic(call, stretch)
            : TextPrefix.of(call);
      }
      case Expr.Compare(Comparison comparison, Expr value, Expr.Literal bound) ->
          switch (comparison) {
            case EQUAL -> equality(value, bound);
            case NOT_EQUAL -> negation(equality(value, bound));
            default -> monotonic(expr);
          };
      case Expr.In in -> {
        RangeRule value = of(in.value());
        yield value == null ? null : new SortedList(in, value);
      }
      case Expr.Not(Expr operand) -> negation(of(operand));
      case Expr.And(List<Expr> operands) ->
          junction(operands.stream().map(this::of).toList(), false);
      case Expr.Or(List<Expr> operands) -> junction(operands.stream().map(this::of).toList(), true);
      default -> null;
    };
  }

  private @Nullable RangeRule monotonic(Expr expr) {
    return monotonic(expr, null);
  }

  /// @param stretch where it is monotonic, if not everywhere
  private @Nullable RangeRule monotonic(Expr expr, @Nullable Stretch stretch) {
    List<Expr> varying =
        Exprs.operands(expr).stream().filter(each -> !(each instanceof Expr.Literal)).toList();
    RangeRule inner = varying.size() == 1 ? of(varying.getFirst()) : null;
    if (inner == null) {
      return null;
    }
    Evaluator step =
        compiler.compileByRow(
            Exprs.mapOperands(
                expr,
                each -> each instanceof Expr.Literal ? each : new Expr.Column(0, each.type())));
    return (ends, scratch) -> {
      Flat operand = inner.apply(ends, scratch);
      if (operand == null || (stretch != null && !spans(stretch, operand))) {
        return null;
      }
      try {
        Vector results = step.evaluate(Batch.of(List.of(operand), 2), scratch).flatten(scratch);
        return results instanceof Flat flat ? flat : null;
      } catch (GalenaException _) {
        // An end need not be the value of any row.
        return null;
      }
    };
  }

  private static boolean spans(Stretch stretch, Flat ends) {
    return ends instanceof Longs(long[] values, _)
        && stretch.spans(Math.min(values[0], values[1]), Math.max(values[0], values[1]));
  }

  private @Nullable RangeRule equality(Expr value, Expr.Literal bound) {
    return junction(
        Arrays.asList(
            monotonic(new Expr.Compare(Comparison.GREATER_OR_EQUAL, value, bound)),
            monotonic(new Expr.Compare(Comparison.LESS_OR_EQUAL, value, bound))),
        false);
  }

  private static @Nullable RangeRule negation(@Nullable RangeRule operand) {
    if (operand == null) {
      return null;
    }
    return (ends, scratch) ->
        operand.constant(ends, scratch) instanceof Longs(long[] value, _)
            ? (value[0] == 0 ? TRUE : FALSE)
            : null;
  }

  private static @Nullable RangeRule junction(
      List<? extends @Nullable RangeRule> operands, boolean deciding) {
    if (operands.stream().allMatch(Objects::isNull)) {
      return null;
    }
    return (ends, scratch) -> {
      boolean allKnown = true;
      for (RangeRule operand : operands) {
        if (operand != null && operand.constant(ends, scratch) instanceof Longs(long[] value, _)) {
          if ((value[0] != 0) == deciding) {
            return deciding ? TRUE : FALSE;
          }
        } else {
          allKnown = false;
        }
      }
      return allKnown ? (deciding ? FALSE : TRUE) : null;
    };
  }
}
