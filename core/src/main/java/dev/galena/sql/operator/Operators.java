package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.function.Types;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.sql.operator.Operator.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.apache.calcite.sql.util.SqlVisitor;
import org.jspecify.annotations.Nullable;

/// The scalar operators, each as the expression that it stands for.
public record Operators(Coercion coercion) {
  /// The operands of these four are conditions.
  public static final Operator AND = operator("and", operands -> new Expr.And(exprs(operands)));

  public static final Operator OR = operator("or", operands -> new Expr.Or(exprs(operands)));
  public static final Operator NOT = unary("not", Expr.Not::new);
  public static final Operator IS_TRUE = unary("is true", Operators::isTrue);

  public static final Operator IS_NULL = unary("is null", Expr.IsNull::new);

  public static final Operator TYPE_OF =
      operator(
          "typeof",
          operands -> {
            requireArguments(operands.size() == 1, "typeof takes one argument.");
            return new Expr.Literal(operands.getFirst().expr().type().toString(), SqlType.VARCHAR);
          });

  /// Its operand, which Calcite may hold to be NOT NULL. Our rules take every type to allow NULL.
  public static final Operator NULLABLE = unary("nullable", value -> value);

  /// A column of an outer query, hidden from Calcite's check that each column is grouped.
  public static final Operator OUTER_COLUMN =
      new Operator("outer", Trait.NONE, operands -> operands.getFirst().expr()) {
        @Override
        public <R extends @Nullable Object> void acceptCall(
            SqlVisitor<R> visitor,
            SqlCall call,
            boolean onlyExpressions,
            SqlBasicVisitor.ArgHandler<R> handler) {}
      };

  /// `(a, b)`. The parser takes it apart wherever it has a meaning.
  public static final Operator ROW =
      operator(
          "row",
          _ -> {
            throw Positions.unsupported(SqlParserPos.ZERO, "A row of values in this place");
          });

  /// Checks that its operand is a BOOLEAN, or makes an untyped one into one.
  public Operator condition() {
    return operator("condition", operands -> coercion.condition(operands.getFirst()));
  }

  public Operator function(String name) {
    return operator(name, operands -> coercion.call(name, operands));
  }

  /// Unary `+`, which takes what unary `-` takes.
  public Operator plus() {
    return operator(
        "unary +",
        operands -> {
          Operand value = operands.getFirst();
          SqlType type = value.expr().type();
          if (!value.untyped() && !type.isNumber() && !type.equals(SqlType.INTERVAL)) {
            throw new GalenaException(
                SqlState.UNDEFINED_FUNCTION,
                "Operator + does not take (" + type + "). It takes a number or an INTERVAL.");
          }
          return coercion.cast(value, coercion.call("-", operands).type());
        });
  }

  /// DuckDB's `//`, which drops the fraction of a quotient of whole numbers.
  public Operator wholeDivision() {
    return operator(
        "//",
        operands -> {
          List<SqlType> types = operands.stream().map(operand -> operand.expr().type()).toList();
          boolean whole = types.stream().allMatch(type -> Types.isExact(type) && type.scale() == 0);
          return coercion.call(
              whole && !types.stream().allMatch(SqlType::isInteger) ? "div" : "/", operands);
        });
  }

  public Operator cast(SqlType type) {
    return new Operator(
        "cast to " + type, Trait.STRICT, operands -> coercion.cast(operands.getFirst(), type));
  }

  /// A cast that gives NULL where it would fail.
  public Operator tryCast(SqlType type) {
    return operator(
        "try cast to " + type,
        operands -> {
          Expr cast = coercion.cast(Operand.of(operands.getFirst().expr()), type);
          return cast instanceof Expr.Call call && !cast.equals(operands.getFirst().expr())
              ? new Expr.Call("try_cast", call.arguments(), type)
              : cast;
        });
  }

  /// A cast to a bare DECIMAL: an exact number keeps its digits, and all else gets `otherwise`.
  public Operator toDecimal(SqlType otherwise) {
    return operator(
        "cast to decimal",
        operands -> {
          Operand operand = Coercion.withOwnDigits(operands.getFirst());
          SqlType type = operand.expr().type();
          if (otherwise.isArray()) {
            boolean exact = type.isArray() && Types.isExact(type.element());
            return coercion.cast(
                operand, exact ? Types.asDecimal(type.element()).array() : otherwise);
          }
          return coercion.cast(operand, Types.isExact(type) ? Types.asDecimal(type) : otherwise);
        });
  }

  /// Cuts a text to `size` characters, or rounds a time to that many digits after the second.
  public Operator limit(int size) {
    return operator(
        "limit " + size,
        operands -> {
          Operand value = operands.getFirst();
          SqlType type = value.expr().type();
          if (type.isArray()) {
            throw Positions.unsupported(SqlParserPos.ZERO, "A size in a cast to an array");
          } else if (!type.isTime()) {
            return coercion.call(
                "left", List.of(value, Operand.of(new Expr.Literal((long) size, SqlType.BIGINT))));
          }
          long step = Math.powExact(10L, 6 - size);
          Expr late = coercion.call("+", List.of(value, micros(step / 2)));
          return coercion.call("time_bucket", List.of(micros(step), Operand.of(late)));
        });
  }

  private static Operand micros(long count) {
    return Operand.of(new Expr.Literal(new Interval(0, 0, count), SqlType.INTERVAL));
  }

  /// Makes an integer a DECIMAL, and leaves all else as it is.
  public Operator fractional() {
    return operator(
        "fractional",
        operands -> {
          SqlType type = operands.getFirst().expr().type();
          return coercion.cast(
              operands.getFirst(), type.isInteger() ? Types.asDecimal(type) : type);
        });
  }

  public Operator compare(Comparison comparison) {
    return new Operator(
        comparison.symbol(),
        comparison == Comparison.EQUAL ? Trait.EQUALITY : Trait.STRICT,
        operands -> compare(comparison, operands.getFirst(), operands.getLast()));
  }

  private Expr compare(Comparison comparison, Operand left, Operand right) {
    List<Expr> sides = coercion.comparable(List.of(left, right));
    return new Expr.Compare(comparison, sides.getFirst(), sides.getLast());
  }

  /// `IS NOT DISTINCT FROM`.
  public Operator same() {
    return new Operator(
        "is not distinct from",
        Trait.SAMENESS,
        operands -> {
          Expr equal = compare(Comparison.EQUAL, operands.getFirst(), operands.getLast());
          Expr leftIsNull = new Expr.IsNull(operands.getFirst().expr());
          Expr rightIsNull = new Expr.IsNull(operands.getLast().expr());
          return new Expr.Or(
              List.of(
                  new Expr.And(List.of(leftIsNull, rightIsNull)),
                  new Expr.And(
                      List.of(new Expr.Not(leftIsNull), new Expr.Not(rightIsNull), equal))));
        });
  }

  public Operator between(boolean symmetric) {
    return operator(
        symmetric ? "between symmetric" : "between",
        operands -> {
          Expr forward = within(operands.get(0), operands.get(1), operands.get(2));
          return symmetric
              ? new Expr.Or(
                  List.of(forward, within(operands.get(0), operands.get(2), operands.get(1))))
              : forward;
        });
  }

  private Expr within(Operand value, Operand low, Operand high) {
    return new Expr.And(
        List.of(
            compare(Comparison.GREATER_OR_EQUAL, value, low),
            compare(Comparison.LESS_OR_EQUAL, value, high)));
  }

  /// Whether the first row of `width` operands equals any of the following ones.
  public Operator in(int width) {
    return operator("in " + width, operands -> width == 1 ? in(operands) : rowIn(operands, width));
  }

  private Expr in(List<Operand> operands) {
    List<Expr> values = coercion.comparable(operands);
    Expr subject = values.getFirst();
    List<Expr.Literal> literals = new ArrayList<>();
    List<Expr> tests = new ArrayList<>();
    for (Expr candidate : values.subList(1, values.size())) {
      if (values.size() > 2
          && candidate instanceof Expr.Literal literal
          && literal.value() != null) {
        literals.add(literal);
      } else {
        tests.add(new Expr.Compare(Comparison.EQUAL, subject, candidate));
      }
    }
    if (!literals.isEmpty()) {
      tests.addFirst(new Expr.In(subject, literals.stream().distinct().toList()));
    }
    return tests.size() == 1 ? tests.getFirst() : new Expr.Or(tests);
  }

  private Expr rowIn(List<Operand> operands, int width) {
    List<Expr> rows = new ArrayList<>();
    for (int start = width; start < operands.size(); start += width) {
      List<Expr> fields = new ArrayList<>();
      for (int field = 0; field < width; field++) {
        fields.add(compare(Comparison.EQUAL, operands.get(field), operands.get(start + field)));
      }
      rows.add(new Expr.And(fields));
    }
    return rows.size() == 1 ? rows.getFirst() : new Expr.Or(rows);
  }

  /// Takes each WHEN with its THEN, and then the ELSE.
  public Operator searchedCase() {
    return operator("case", operands -> choice(operands, coercion::condition));
  }

  /// `if(condition, value[, otherwise])`.
  public Operator ifElse() {
    return operator(
        "if",
        operands -> {
          requireArguments(
              operands.size() == 2 || operands.size() == 3,
              "if takes a condition and one or two values.");
          Operand nothing = new Operand(new Expr.Literal(null, SqlType.VARCHAR), true, null);
          return choice(
              Stream.concat(operands.stream(), Stream.of(nothing)).limit(3).toList(),
              coercion::condition);
        });
  }

  /// Takes the subject, and then what [#searchedCase] takes.
  public Operator simpleCase() {
    return operator(
        "simple case",
        operands ->
            choice(
                operands.subList(1, operands.size()),
                when -> compare(Comparison.EQUAL, operands.getFirst(), when)));
  }

  private Expr choice(List<Operand> parts, Function<Operand, Expr> condition) {
    int branches = parts.size() / 2;
    Stream<Operand> results =
        IntStream.range(0, branches).mapToObj(branch -> parts.get(2 * branch + 1));
    List<Expr> values = coercion.unify(Stream.concat(results, Stream.of(parts.getLast())).toList());
    return new Expr.Case(
        IntStream.range(0, branches)
            .mapToObj(branch -> condition.apply(parts.get(2 * branch)))
            .toList(),
        values.subList(0, branches),
        values.getLast());
  }

  public Operator coalesce() {
    return operator(
        "coalesce",
        operands -> {
          requireArguments(!operands.isEmpty(), "coalesce takes one argument or more.");
          List<Expr> values = coercion.unify(operands);
          List<Expr> tried = values.subList(0, values.size() - 1);
          return tried.isEmpty()
              ? values.getLast()
              : new Expr.Case(
                  tried.stream().map(Operators::isNotNull).toList(), tried, values.getLast());
        });
  }

  public Operator nullIf() {
    return operator(
        "nullif",
        operands -> {
          requireArguments(operands.size() == 2, "nullif takes two arguments.");
          Operand first = operands.getFirst();
          Expr value = first.untyped() ? coercion.unify(operands).getFirst() : first.expr();
          return new Expr.Case(
              List.of(compare(Comparison.EQUAL, first, operands.getLast())),
              List.of(new Expr.Literal(null, value.type())),
              value);
        });
  }

  private static void requireArguments(boolean fit, String message) {
    if (!fit) {
      throw new GalenaException(SqlState.UNDEFINED_FUNCTION, message);
    }
  }

  static Expr isTrue(Expr condition) {
    return new Expr.Case(
        List.of(condition),
        List.of(new Expr.Literal(true, SqlType.BOOLEAN)),
        new Expr.Literal(false, SqlType.BOOLEAN));
  }

  private static Expr isNotNull(Expr value) {
    return new Expr.Not(new Expr.IsNull(value));
  }

  private static List<Expr> exprs(List<Operand> operands) {
    return operands.stream().map(Operand::expr).toList();
  }

  private static Operator unary(String name, Function<Expr, Expr> meaning) {
    return operator(name, operands -> meaning.apply(operands.getFirst().expr()));
  }

  private static Operator operator(String name, Function<List<Operand>, Expr> meaning) {
    return new Operator(name, Trait.NONE, meaning);
  }
}
