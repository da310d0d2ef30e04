package dev.galena.sql.syntax;

import com.google.common.collect.Iterables;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.plan.SortKey;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Collation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Litmus;

/// Builds the syntax tree of a call of an aggregate.
record AggregateCalls(Coercion coercion) {
  /// What finds an extreme by a collation's keys.
  private static final Map<String, String> BY_KEY = Map.of("min", "arg_min", "max", "arg_max");

  /// One key of an ORDER BY within a call, or of WITHIN GROUP.
  record Key(SqlNode value, boolean descending, boolean nullsFirst) {}

  SqlCall call(
      Token token, List<SqlNode> written, boolean distinct, List<Key> inner, List<Key> within) {
    String name = Names.fold(token.image);
    if (BY_KEY.containsKey(name)
        && written.size() == 1
        && Collation.of(written.getFirst()) != null) {
      List<SqlNode> valueAndKey = List.of(Collation.bare(written.getFirst()), written.getFirst());
      return call(token, BY_KEY.get(name), valueAndKey, false, List.of(), within);
    }
    return call(token, name, written, distinct, inner, within);
  }

  private SqlCall call(
      Token token,
      String name,
      List<SqlNode> written,
      boolean distinct,
      List<Key> inner,
      List<Key> within) {
    Set<Trait> traits = AggregateFunctions.named(name).traits();
    boolean orderedSet = traits.contains(Trait.ORDERED_SET);
    if (!inner.isEmpty() && (orderedSet || !within.isEmpty())) {
      throw Tokens.error(
          token, SqlState.SYNTAX_ERROR, "Order this call of " + name + " by WITHIN GROUP alone.");
    }
    if (!within.isEmpty() && !orderedSet && !traits.contains(Trait.NEEDS_SORTED_ROWS)) {
      throw Tokens.error(token, SqlState.WRONG_OBJECT_TYPE, name + " takes no WITHIN GROUP.");
    }
    if (inner.isEmpty() && traits.contains(Trait.NEEDS_ORDER_BY)) {
      throw Tokens.error(
          token,
          SqlState.SYNTAX_ERROR,
          "Rows have no order of their own. Write %s(x ORDER BY time), or any_value(x)."
              .formatted(name));
    }
    List<SqlNode> operands = new ArrayList<>(written);
    if (traits.contains(Trait.ORDERS_BY_SECOND) && operands.size() > 1) {
      operands.set(1, Collation.key(operands.get(1)));
    }
    List<SortKey> order = new ArrayList<>();
    for (Key key : within.isEmpty() ? inner : within) {
      SqlNode value = orderedSet ? key.value : Collation.key(key.value);
      // Two subqueries that are written alike would be two columns in the algebra.
      int place =
          distinct && !orderedSet
              ? Iterables.indexOf(written, argument -> argument.equalsDeep(value, Litmus.IGNORE))
              : -1;
      if (place < 0) {
        place = orderedSet ? order.size() : operands.size();
        operands.add(place, value);
      }
      order.add(new SortKey(place, key.descending, key.nullsFirst));
    }
    List<SqlNode> arguments = orderedSet ? operands : operands.subList(0, written.size());
    if (name.equals("count")) {
      operands = counted(token, written, distinct);
      arguments = operands.subList(0, 1);
      order = List.of();
    }
    SqlParserPos position = Tokens.position(token);
    SqlLiteral quantifier = distinct ? SqlSelectKeyword.DISTINCT.symbol(position) : null;
    Aggregator aggregator = new Aggregator(name, arguments, order, coercion, position);
    return new NamedCall(
        new SqlBasicCall(aggregator, operands, position, quantifier),
        Names.fold(token.image),
        false);
  }

  private static List<SqlNode> counted(Token token, List<SqlNode> arguments, boolean distinct) {
    if (arguments.size() != 1) {
      throw Tokens.error(
          token,
          SqlState.UNDEFINED_FUNCTION,
          "count takes one argument." + (distinct ? " Write count(DISTINCT (a, b))." : ""));
    }
    return distinct ? Calls.fields(arguments.getFirst()) : arguments;
  }
}
