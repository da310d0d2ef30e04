package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.Functions;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.function.table.TableFunctions;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Collation;
import dev.galena.sql.operator.Literal;
import dev.galena.sql.operator.LookupOperator;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.RowOperators;
import dev.galena.sql.operator.SubqueryOperator;
import dev.galena.sql.operator.TableOperator;
import dev.galena.sql.operator.TimeFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// Builds the syntax tree of expressions.
final class Calls {

  private final Operators operators;
  private final LongLists lists;

  Calls(Operators operators) {
    this.operators = operators;
    this.lists = new LongLists(operators);
  }

  SpecialCalls special() {
    return new SpecialCalls(this, operators);
  }

  SqlNode number(Token token, String digits) {
    return call(token, Positions.at(Tokens.position(token), () -> Literal.number(digits)));
  }

  /// The argument of `function(*)`.
  SqlNode star(Token function) {
    if (!function.image.equalsIgnoreCase("count")) {
      throw Tokens.error(
          function,
          SqlState.UNDEFINED_FUNCTION,
          "There is no " + function.image + "(*). Did you mean count(*)?");
    }
    return number(function, "1");
  }

  SqlNode untyped(Token token, @Nullable String text) {
    return call(token, Literal.untyped(text, operators.coercion().zone()));
  }

  SqlNode truth(Token token, boolean value) {
    return call(token, Literal.typed(new Expr.Literal(value, SqlType.BOOLEAN)));
  }

  SqlNode cast(SqlNode value, TypeName type) {
    Operator cast = type.sized() ? operators.cast(type.type()) : operators.toDecimal(type.type());
    SqlCall call = limited(call(cast, value), type);
    // A typed literal is a cast, and only as a literal can it join an IN list or a row of VALUES.
    if (Literal.of(value) != null
        && Operator.constant(call).expr() instanceof Expr.Literal literal) {
      call = new SqlBasicCall(Literal.typed(literal), List.of(), value.getParserPosition());
    }
    String name = ColumnNames.of(value);
    boolean byType =
        name.equals(ColumnNames.NAMELESS)
            || (value instanceof NamedCall named && named.yieldsToCast());
    return new NamedCall(call, byType ? type.columnName() : name, byType);
  }

  /// Cuts or rounds the result of a cast to the size that its type was written with.
  SqlCall limited(SqlCall cast, TypeName type) {
    Integer limit = type.limit();
    return limit == null ? cast : call(operators.limit(limit), cast);
  }

  SqlNode condition(SqlNode value) {
    return call(operators.condition(), value);
  }

  SqlNode and(List<SqlNode> operands) {
    return connect(Operators.AND, lists.merged(operands, Comparison.NOT_EQUAL));
  }

  SqlNode or(List<SqlNode> operands) {
    return connect(Operators.OR, lists.merged(operands, Comparison.EQUAL));
  }

  private SqlNode connect(Operator connective, List<SqlNode> operands) {
    return operands.size() == 1
        ? operands.getFirst()
        : new SqlBasicCall(
            connective,
            operands.stream().map(this::condition).toList(),
            operands.getFirst().getParserPosition());
  }

  SqlNode not(boolean negate, SqlNode value) {
    return negate ? call(Operators.NOT, condition(value)) : value;
  }

  /// `IS [NOT] NULL`, which a row meets if each of its fields does.
  SqlNode isNull(boolean negate, SqlNode value) {
    List<SqlNode> tests =
        fields(value).stream().map(field -> not(negate, call(Operators.IS_NULL, field))).toList();
    return connect(Operators.AND, tests);
  }

  SqlNode is(SqlNode value, boolean truth) {
    return call(Operators.IS_TRUE, truth ? condition(value) : not(true, value));
  }

  SqlNode same(SqlNode left, SqlNode right) {
    return fields(left).size() > 1
        ? ofRows(new RowOperators(operators).same(), left, right)
        : call(operators.same(), left, right);
  }

  private static SqlNode ofRows(Operator operator, SqlNode left, SqlNode right) {
    requireWidth(fields(left).size(), right, left.getParserPosition());
    return new SqlBasicCall(
        operator, Plans.concat(fields(left), fields(right)), left.getParserPosition());
  }

  private static void requireWidth(int width, SqlNode row, SqlParserPos position) {
    if (fields(row).size() != width) {
      throw Positions.error(position, SqlState.SYNTAX_ERROR, "The rows differ in length.");
    }
  }

  SqlNode compare(Token token, Comparison comparison, SqlNode left, SqlNode right) {
    boolean equality = comparison == Comparison.EQUAL || comparison == Comparison.NOT_EQUAL;
    if (fields(left).size() > 1) {
      return equality
          ? not(comparison == Comparison.NOT_EQUAL, in(token, left, List.of(right)))
          : ofRows(new RowOperators(operators).order(comparison), left, right);
    }
    return equality
        ? call(token, operators.compare(comparison), Collation.bare(left), Collation.bare(right))
        : ordering(token, operators.compare(comparison), left, right);
  }

  private static SqlNode ordering(Token token, Operator operator, SqlNode... sides) {
    return new SqlBasicCall(operator, Collation.keys(List.of(sides)), Tokens.position(token));
  }

  SqlNode between(Token token, boolean symmetric, SqlNode value, SqlNode low, SqlNode high) {
    return ordering(token, operators.between(symmetric), value, low, high);
  }

  SqlNode in(Token token, SqlNode value, List<SqlNode> candidates) {
    List<SqlNode> operands = new ArrayList<>(fields(value));
    int width = operands.size();
    for (SqlNode candidate : candidates) {
      requireWidth(width, candidate, Tokens.position(token));
      operands.addAll(fields(candidate));
    }
    return lists.in(width, operands, Tokens.position(token));
  }

  SqlNode row(Token token, List<SqlNode> fields) {
    return fields.size() == 1
        ? fields.getFirst()
        : new SqlBasicCall(Operators.ROW, fields, Tokens.position(token));
  }

  /// The fields of a row such as `(a, b)`, and otherwise the value itself.
  static List<SqlNode> fields(SqlNode value) {
    return value instanceof SqlCall row && row.getOperator().equals(Operators.ROW)
        ? row.getOperandList()
        : List.of(value);
  }

  /// `parts` are each WHEN with its THEN, and then the ELSE.
  SqlNode choice(Token token, @Nullable SqlNode subject, List<SqlNode> parts) {
    List<SqlNode> operands = Stream.concat(Stream.ofNullable(subject), parts.stream()).toList();
    Operator operator = subject == null ? operators.searchedCase() : operators.simpleCase();
    return new NamedCall(
        new SqlBasicCall(operator, operands, Tokens.position(token)), "case", true);
  }

  SqlNode scalar(Token token, SqlNode query) {
    SqlCall call = call(token, SubqueryOperator.scalar(), selfContained(query));
    return new NamedCall(call, ColumnNames.of(query), false);
  }

  SqlNode exists(Token token, SqlNode query) {
    return new NamedCall(
        call(token, SubqueryOperator.exists(), selfContained(query)), "exists", false);
  }

  /// `value op ALL (query)` is `NOT (value opposite ANY (query))`.
  SqlNode quantified(
      Token token, Comparison comparison, boolean all, SqlNode value, SqlNode query) {
    Comparison any = all ? opposite(comparison) : comparison;
    List<SqlNode> operands = new ArrayList<>(fields(value));
    if (operands.size() > 1 && any != Comparison.EQUAL) {
      throw Positions.unsupported(Tokens.position(token), "This comparison of rows");
    }
    operands.add(selfContained(query));
    SqlOperator operator = SubqueryOperator.any(operators.compare(any));
    return not(all, new SqlBasicCall(operator, operands, Tokens.position(token)));
  }

  static Comparison opposite(Comparison comparison) {
    return switch (comparison) {
      case EQUAL -> Comparison.NOT_EQUAL;
      case NOT_EQUAL -> Comparison.EQUAL;
      case LESS -> Comparison.GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> Comparison.GREATER;
      case GREATER -> Comparison.LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> Comparison.LESS;
    };
  }

  /// Calcite's walks over an expression stop at a SELECT, but would enter a WITH.
  static SqlNode selfContained(SqlNode query) {
    return query instanceof SqlWith ? Queries.selectAll(query) : query;
  }

  /// The count of a LIMIT or OFFSET, or null if it is NULL.
  @Nullable SqlNode rowCount(SqlNode count) {
    SqlParserPos position = count.getParserPosition();
    if (!Operator.isConstant(count)) {
      throw Positions.unsupported(position, "A LIMIT or OFFSET that is no constant");
    }
    Long rows = Positions.at(position, () -> operators.coercion().count(Operator.constant(count)));
    if (rows != null && rows < 0) {
      throw Positions.error(
          position, SqlState.INVALID_PARAMETER_VALUE, "LIMIT and OFFSET cannot be negative.");
    }
    return rows == null ? null : Queries.number(rows, count);
  }

  SqlNode signed(Token sign, SqlNode value) {
    return call(
        sign,
        sign.kind == GrammarConstants.PLUS ? operators.plus() : operators.function("-"),
        value);
  }

  SqlNode infix(Token symbol, SqlNode left, SqlNode right) {
    if (symbol.kind == GrammarConstants.SLASH) {
      TimeFields fields = new TimeFields(operators, _ -> false);
      return call(
          symbol,
          operators.function("/"),
          fields.keepingFraction(left),
          fields.keepingFraction(right));
    }
    if (symbol.kind == GrammarConstants.SLASHES) {
      return call(symbol, operators.wholeDivision(), left, right);
    }
    if (symbol.kind != GrammarConstants.MATCH) {
      return call(symbol, operators.function(symbol.image), left, right);
    }
    SqlNode flags = symbol.image.endsWith("*") ? untyped(symbol, "i") : null;
    SqlCall match = function(symbol, "regexp_like", left, right, flags);
    return not(symbol.image.startsWith("!"), unnamed(match));
  }

  SqlNode unnamed(SqlCall call) {
    return new NamedCall(call, ColumnNames.NAMELESS, true);
  }

  /// A call of a function that has syntax of its own. Null arguments were not written.
  SqlCall function(Token token, String name, @Nullable SqlNode... arguments) {
    SqlCall call =
        new SqlBasicCall(
            operators.function(Names.fold(name)),
            Stream.of(arguments).filter(Objects::nonNull).toList(),
            Tokens.position(token));
    return token.kind == GrammarConstants.NAME
        ? new NamedCall(call, Names.fold(name), false)
        : call;
  }

  /// A call of the form `name([DISTINCT] arguments [ORDER BY inner]) [WITHIN GROUP] [FILTER]`.
  SqlNode named(
      Token token,
      List<SqlNode> arguments,
      boolean distinct,
      List<AggregateCalls.Key> inner,
      List<AggregateCalls.Key> within,
      @Nullable SqlNode filter) {
    String name = Names.fold(token.image);
    if (AggregateFunctions.names().contains(name)) {
      SqlNode call =
          new AggregateCalls(operators.coercion()).call(token, arguments, distinct, inner, within);
      return filter == null ? call : call(SqlStdOperatorTable.FILTER, call, filter);
    }
    if (name.equals("lookup")
        && !distinct
        && filter == null
        && inner.isEmpty()
        && within.isEmpty()) {
      return new NamedCall(lookup(token, arguments), name, false);
    }
    SqlOperator operator = scalarFunction(token, name);
    if (distinct || filter != null || !inner.isEmpty() || !within.isEmpty()) {
      throw Tokens.error(
          token,
          SqlState.SYNTAX_ERROR,
          name + " is no aggregate: it takes no DISTINCT, ORDER BY or FILTER.");
    }
    SqlCall call =
        new SqlBasicCall(
            operator, special().withUnitQuoted(token, arguments), Tokens.position(token));
    return new NamedCall(
        name.equals("grouping") ? call(Operators.NULLABLE, call) : call, name, false);
  }

  private SqlCall lookup(Token token, List<SqlNode> arguments) {
    List<String> names =
        arguments.stream()
            .skip(1)
            .map(Literal::valueOf)
            .filter(String.class::isInstance)
            .map(String.class::cast)
            .toList();
    if (names.isEmpty() || names.size() > 2 || names.size() != arguments.size() - 1) {
      throw Tokens.error(
          token,
          SqlState.UNDEFINED_FUNCTION,
          "Write lookup(key, 'table') or lookup(key, 'table', 'column').");
    }
    String column = names.size() == 2 ? names.getLast() : null;
    Operator equal = operators.compare(Comparison.EQUAL);
    return call(token, new LookupOperator(names.getFirst(), column, equal), arguments.getFirst());
  }

  private SqlOperator scalarFunction(Token token, String name) {
    if (TableFunctions.named(name) != null) {
      return new TableOperator(name, 0);
    }
    return switch (name) {
      case "grouping" -> SqlStdOperatorTable.GROUPING;
      case "coalesce", "ifnull", "nvl" -> operators.coalesce();
      case "if", "iff" -> operators.ifElse();
      case "typeof" -> Operators.TYPE_OF;
      case "nullif" -> operators.nullIf();
      default -> {
        if (!Functions.names().contains(name)) {
          throw MissingFunctions.error(token);
        }
        yield operators.function(name);
      }
    };
  }

  private static SqlCall call(Token token, SqlOperator operator, SqlNode... operands) {
    return new SqlBasicCall(operator, List.of(operands), Tokens.position(token));
  }

  private static SqlCall call(SqlOperator operator, SqlNode... operands) {
    return new SqlBasicCall(operator, List.of(operands), operands[0].getParserPosition());
  }
}
