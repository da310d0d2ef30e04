package dev.galena.engine.expression;

import dev.galena.base.GalenaException;
import dev.galena.column.Batch;
import dev.galena.column.Compares;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.function.CallSite;
import dev.galena.function.Functions;
import dev.galena.function.Implementation;
import dev.galena.function.Kernel;
import dev.galena.function.Signature;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Turns expressions into evaluators.
///
/// @param now when the statement began
public record ExpressionCompiler(ZoneId zone, Instant now) {
  /// Up to this many integers are each compared, which beats hashing.
  private static final int MOST_COMPARED_LITERALS = 4;

  /// Each of more alternatives meets too few rows to repay the memory of a [ColumnExpression].
  private static final int MOST_TUNED_ALTERNATIVES = 1000;

  public Evaluator compile(Expr expr) {
    BitSet columns = Exprs.columns(expr);
    boolean readsNoValue = expr instanceof Expr.Column || isNullTest(expr);
    if (columns.cardinality() != 1 || readsNoValue) {
      return compileNode(expr, this::compile);
    }
    Expr alone = Exprs.mapColumns(expr, _ -> 0);
    return new ColumnExpression(
        firstColumn(expr),
        expr.type(),
        compileByRow(alone),
        new RangeRules(this).of(alone),
        listed(alone));
  }

  private static int listed(Expr expr) {
    return expr instanceof Expr.In in
        ? in.literals().size()
        : Exprs.operands(expr).stream().mapToInt(ExpressionCompiler::listed).sum();
  }

  /// Replaces each part that reads no column with its value, unless computing it fails: that is an
  /// error only if a row reaches it. Puts a compared literal on the right.
  public Expr fold(Expr original) {
    Expr expr = Exprs.mapOperands(original, this::fold);
    if (expr instanceof Expr.Column || expr instanceof Expr.Literal) {
      return expr;
    }
    if (Exprs.operands(expr).stream().allMatch(Expr.Literal.class::isInstance)) {
      try {
        Vector value = compileByRow(expr).evaluate(Batch.of(List.of(), 1), Scratch.HEAP);
        return new Expr.Literal(Values.get(expr.type(), value, 0), expr.type());
      } catch (GalenaException _) {
        return expr;
      }
    }
    for (Expr operand : Exprs.operands(expr)) {
      if (operand instanceof Expr.Literal literal
          && decides(literal, expr)
          && !Exprs.columns(expr).isEmpty()) {
        return new Expr.Literal(literal.value(), expr.type());
      }
    }
    return expr instanceof Expr.Compare(Comparison comparison, Expr.Literal bound, Expr value)
        ? new Expr.Compare(comparison.mirrored(), value, bound)
        : expr;
  }

  /// Whether `expr` has the value of this operand, whatever the others are. As in PostgreSQL, they
  /// then raise no errors.
  private boolean decides(Expr.Literal operand, Expr expr) {
    return switch (expr) {
      case Expr.And _ -> Boolean.FALSE.equals(operand.value());
      case Expr.Or _ -> Boolean.TRUE.equals(operand.value());
      case Expr.Compare _ -> operand.value() == null;
      case Expr.Call call -> operand.value() == null && bind(call).strict();
      default -> false;
    };
  }

  Evaluator compileByRow(Expr expr) {
    return compileNode(expr, this::compileByRow);
  }

  Implementation bind(Expr.Call call) {
    List<SqlType> parameters = new ArrayList<>();
    List<@Nullable Object> constants = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      parameters.add(argument.type());
      constants.add(argument instanceof Expr.Literal literal ? literal.value() : null);
    }
    return Functions.bind(
        call.function(),
        new CallSite(new Signature(parameters, call.type()), constants, zone, now));
  }

  private static Expr.Column firstColumn(Expr expr) {
    return expr instanceof Expr.Column column
        ? column
        : firstColumn(
            Exprs.operands(expr).stream()
                .filter(each -> !Exprs.columns(each).isEmpty())
                .findFirst()
                .orElseThrow());
  }

  private static boolean isNullTest(Expr expr) {
    return expr instanceof Expr.IsNull(Expr.Column _)
        || expr instanceof Expr.Not(Expr.IsNull(Expr.Column _));
  }

  private Evaluator compileNode(Expr expr, Function<Expr, Evaluator> operand) {
    return switch (expr) {
      case Expr.Column(int index, _) -> (batch, _) -> batch.column(index);
      case Expr.Literal literal -> {
        Vector value = Values.single(literal.type(), literal.value());
        yield (batch, _) -> new Constant(value, batch.rows());
      }
      case Expr.Call call -> {
        Implementation bound = bind(call);
        yield apply(expr, bound.kernel(), bound.strict(), operand);
      }
      case Expr.Compare(Comparison comparison, Expr left, _) ->
          apply(expr, new ComparisonKernel(comparison, left.type()), true, operand);
      case Expr.In in -> apply(expr, membership(in), true, operand);
      case Expr.IsNull(Expr value) -> isNull(operand.apply(value));
      case Expr.Not(Expr negated) -> not(operand.apply(negated));
      case Expr.And(List<Expr> operands) -> new Junction(branches(operands, operand), false);
      case Expr.Or(List<Expr> operands) -> {
        Expr.Case cases = Switch.asCase(operands);
        yield cases == null
            ? new Junction(branches(operands, operand), true)
            : choice(
                cases, operands.size() > MOST_TUNED_ALTERNATIVES ? this::compileByRow : operand);
      }
      case Expr.Case choice -> choice(choice, operand);
    };
  }

  private static Evaluator apply(
      Expr expr, Kernel kernel, boolean strict, Function<Expr, Evaluator> operand) {
    List<Evaluator> operands = Exprs.operands(expr).stream().map(operand).toList();
    return new Application(expr, operands, kernel, strict);
  }

  private static List<Branch> branches(List<Expr> exprs, Function<Expr, Evaluator> operand) {
    return exprs.stream()
        .map(each -> new Branch(operand.apply(each), Exprs.mayFail(each)))
        .toList();
  }

  private static Evaluator isNull(Evaluator value) {
    return (batch, scratch) -> {
      Mask present = value.evaluate(batch, scratch).present(scratch);
      return new Flags(
          present == null ? Mask.filled(false, batch.rows(), scratch) : present.not(scratch));
    };
  }

  private static Evaluator not(Evaluator negated) {
    return (batch, scratch) -> {
      Vector values = negated.evaluate(batch, scratch);
      return Truth.vector(Truth.of(values, scratch).not(scratch), values.present(scratch), scratch);
    };
  }

  private static Kernel membership(Expr.In in) {
    Vector listed = literalVector(in.literals(), in.value().type());
    if (listed instanceof Longs(long[] values, int count) && count <= MOST_COMPARED_LITERALS) {
      return arguments -> {
        Scratch scratch = arguments.scratch();
        long[] tested = arguments.longs(0);
        Mask found = Mask.filled(false, arguments.rows(), scratch);
        for (int index = 0; index < count; index++) {
          long value = values[index];
          found = found.or(Compares.between(tested, found.rows(), value, value, scratch), scratch);
        }
        return new Flags(found);
      };
    }
    ValueNumbering numbering = new ValueNumbering(in.value().type(), null);
    numbering.number(listed, Scratch.HEAP);
    Numbering lookup = numbering.lookup();
    return arguments -> {
      Scratch scratch = arguments.scratch();
      int[] numbers = lookup.number(arguments.vectors().getFirst(), scratch);
      return new Flags(Compares.between(numbers, arguments.rows(), 0, Integer.MAX_VALUE, scratch));
    };
  }

  private static Evaluator choice(Expr.Case choice, Function<Expr, Evaluator> operand) {
    List<Expr> results = new ArrayList<>(choice.results());
    results.add(choice.otherwise());
    List<Expr.Literal> literals =
        results.stream()
            .filter(Expr.Literal.class::isInstance)
            .map(Expr.Literal.class::cast)
            .toList();
    List<Evaluator> values = results.stream().map(operand).toList();
    Dictionary coded =
        literals.size() == results.size()
            ? new VectorDictionary(literalVector(literals, choice.type()))
            : null;
    Physical type = choice.type().physical();
    Expr subject = Switch.subjectOf(choice.conditions());
    return subject == null
        ? new Choice(branches(choice.conditions(), operand), values, coded, type)
        : Switch.of(operand.apply(subject), choice.conditions(), values, coded, type);
  }

  /// A flattened vector with a row for each literal.
  public static Vector literalVector(List<Expr.Literal> literals, SqlType type) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    for (Expr.Literal literal : literals) {
      Values.append(builder, type, literal.value());
    }
    return builder.build();
  }
}
