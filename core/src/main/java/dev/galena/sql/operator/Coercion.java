package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.function.Casts;
import dev.galena.function.Functions;
import dev.galena.function.Signature;
import dev.galena.function.Types;
import dev.galena.function.ValueText;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// Decides the types in which operands meet, and makes each conversion an explicit cast.
public final class Coercion {
  private final ZoneId zone;
  private final BiConsumer<Expr, SqlType> observer;

  /// @param zone the zone in which literals are read
  public Coercion(ZoneId zone) {
    this(zone, (_, _) -> {});
  }

  /// @param observer is told of each value that is converted, and of its new type
  public Coercion(ZoneId zone, BiConsumer<Expr, SqlType> observer) {
    this.zone = zone;
    this.observer = observer;
  }

  public ZoneId zone() {
    return zone;
  }

  public Expr cast(Operand operand, SqlType type) {
    Expr expr = operand.expr();
    observer.accept(expr, type);
    if (expr.type().equals(type)) {
      return expr;
    }
    if (!Casts.exists(expr.type(), type)) {
      throw new GalenaException(
          SqlState.CANNOT_COERCE, "There is no cast from " + expr.type() + " to " + type + ".");
    }
    Expr.Literal converted =
        switch (expr) {
          case Expr.Literal(String text, var _) -> parse(text, type, operand.position());
          case Expr.Literal literal -> Constants.exactly(literal, type);
          default -> null;
        };
    return converted == null ? new Expr.Call("cast", List.of(expr), type) : converted;
  }

  private Expr.@Nullable Literal parse(String text, SqlType type, @Nullable SqlParserPos position) {
    try {
      return new Expr.Literal(ValueText.parse(type, text, zone), type);
    } catch (GalenaException failure) {
      if (position == null) {
        return null;
      }
      throw Positions.error(position, failure.state(), String.valueOf(failure.getMessage()));
    }
  }

  public List<Expr> castAll(List<Operand> operands, SqlType type) {
    return operands.stream().map(operand -> cast(operand, type)).toList();
  }

  /// Converts a value for a column, as PostgreSQL does without being asked.
  public Expr assign(Operand operand, String column, SqlType type) {
    SqlType from = operand.expr().type();
    if (operand.untyped() || type.equals(SqlType.VARCHAR) || Types.common(from, type) != null) {
      return cast(operand, type);
    }
    throw new GalenaException(
        SqlState.DATATYPE_MISMATCH,
        "Column %s is %s, but the value is %s. Cast it.".formatted(column, type, from));
  }

  /// Computes a constant number of rows. Plans are kept, so it must not depend on the moment.
  public @Nullable Long count(Operand constant) {
    SqlType type = constant.expr().type();
    if (!constant.untyped() && !type.isNumber()) {
      throw new GalenaException(
          SqlState.DATATYPE_MISMATCH,
          "A count of rows must be a number, but this is " + type + ".");
    }
    Expr count = cast(constant, SqlType.BIGINT);
    if (mayReadClock(count)) {
      throw Positions.unsupported(SqlParserPos.ZERO, "A count of rows that depends on the time");
    }
    Evaluator evaluator = new ExpressionCompiler(zone, Instant.EPOCH).compile(count);
    return (Long)
        Values.get(SqlType.BIGINT, evaluator.evaluate(Batch.of(List.of(), 1), Scratch.HEAP), 0);
  }

  /// `expr` with its constant parts computed, unless they may depend on the moment.
  Expr folded(Expr expr) {
    return expr instanceof Expr.Column || mayReadClock(expr)
        ? expr
        : new ExpressionCompiler(zone, Instant.EPOCH).fold(expr);
  }

  private static boolean mayReadClock(Expr expr) {
    return (expr instanceof Expr.Call
            && (expr.type().isTime() || expr.type().equals(SqlType.INTERVAL)))
        || Exprs.operands(expr).stream().anyMatch(Coercion::mayReadClock);
  }

  Expr condition(Operand operand) {
    if (!operand.untyped() && !operand.expr().type().equals(SqlType.BOOLEAN)) {
      throw new GalenaException(
          SqlState.DATATYPE_MISMATCH,
          "A condition must be BOOLEAN, but this is " + operand.expr().type() + ".");
    }
    return cast(operand, SqlType.BOOLEAN);
  }

  /// Converts the alternatives of a CASE or of a column of VALUES to one type.
  public List<Expr> unify(List<Operand> operands) {
    return castAll(operands, common(operands, SqlState.DATATYPE_MISMATCH, "cannot be mixed"));
  }

  /// Converts operands for comparing. If all but one are literals that its type holds exactly, it
  /// stays as it is, so that its bounds and indexes can be used.
  public List<Expr> comparable(List<Operand> operands) {
    List<Expr> common =
        castAll(operands, common(operands, SqlState.UNDEFINED_FUNCTION, "cannot be compared"));
    List<Operand> varying =
        operands.stream().filter(operand -> !(operand.expr() instanceof Expr.Literal)).toList();
    if (varying.size() != 1 || varying.getFirst().untyped()) {
      return common;
    }
    Expr subject = varying.getFirst().expr();
    List<Expr> narrowed = new ArrayList<>();
    for (int index = 0; index < operands.size(); index++) {
      Operand operand = operands.get(index);
      Expr written = operand.untyped() ? common.get(index) : operand.expr();
      Expr exact =
          written instanceof Expr.Literal literal
              ? Constants.exactly(literal, subject.type())
              : written;
      if (exact == null || !exact.type().equals(subject.type())) {
        return common;
      }
      narrowed.add(exact);
    }
    return narrowed;
  }

  private static SqlType common(List<Operand> operands, SqlState state, String fault) {
    SqlType common = null;
    for (Operand operand : operands) {
      if (!operand.untyped()) {
        SqlType type = operand.expr().type();
        SqlType next = common == null ? type : Types.common(common, type);
        if (next == null) {
          throw new GalenaException(
              state, "%s and %s %s. Cast one of them.".formatted(common, type, fault));
        }
        common = next;
      }
    }
    if (common == null) {
      return SqlType.VARCHAR;
    }
    if (common.precision() == 0) {
      return common;
    }
    List<Operand> numbers = operands.stream().map(Coercion::withOwnDigits).toList();
    return numbers.equals(operands) ? common : common(numbers, state, fault);
  }

  /// A quoted number that meets a DECIMAL keeps its digits, and is not rounded to the other's.
  static Operand withOwnDigits(Operand operand) {
    String text = operand.quoted();
    Expr.Literal decimal =
        text == null
            ? null
            : text.strip().startsWith("{") ? Literal.decimals(text) : Literal.decimal(text);
    return decimal == null ? operand : Operand.of(decimal);
  }

  /// Chooses the form of a function, and casts each argument to its parameter.
  public Expr call(String function, List<Operand> arguments) {
    return call(
        function, arguments, (types, constants) -> Functions.resolve(function, types, constants));
  }

  /// @param resolver does what [Functions#resolve] does
  Expr.Call call(
      String function,
      List<Operand> arguments,
      BiFunction<List<@Nullable SqlType>, List<@Nullable Object>, Signature> resolver) {
    List<@Nullable SqlType> types = new ArrayList<>();
    arguments.forEach(argument -> types.add(argument.untyped() ? null : argument.expr().type()));
    List<@Nullable Object> constants = new ArrayList<>();
    for (Operand argument : arguments) {
      constants.add(argument.expr() instanceof Expr.Literal literal ? literal.value() : null);
    }
    Signature signature = resolver.apply(types, constants);
    List<Operand> retyped = new ArrayList<>();
    for (SqlType parameter : signature.parameters()) {
      Operand argument = arguments.get(retyped.size());
      retyped.add(parameter.precision() > 0 ? withOwnDigits(argument) : argument);
    }
    if (!retyped.equals(arguments)) {
      return call(function, retyped, resolver);
    }
    List<Expr> converted = new ArrayList<>();
    for (SqlType parameter : signature.parameters()) {
      converted.add(cast(arguments.get(converted.size()), parameter));
    }
    return new Expr.Call(function, List.copyOf(converted), signature.result());
  }
}
