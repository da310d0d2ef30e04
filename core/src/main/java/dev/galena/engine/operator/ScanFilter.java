package dev.galena.engine.operator;

import dev.galena.catalog.IdDictionary;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A scan's conditions, sorted by what can be done with them before any row is read.
///
/// @param ids the only entity ids that can match, ascending, if a condition names them
/// @param conditions all the others, those that cannot fail first
record ScanFilter(int @Nullable [] ids, List<Expr> conditions) {
  /// @param entity the position of the entity among the scan's columns, or -1
  static ScanFilter of(List<Expr> conjuncts, int entity, @Nullable IdDictionary dictionary) {
    int[] ids = null;
    List<Expr> conditions = new ArrayList<>();
    for (Expr conjunct : conjuncts) {
      List<Expr.Literal> named = ids == null ? namedValues(conjunct, entity) : List.of();
      if (dictionary == null || named.isEmpty()) {
        conditions.add(conjunct);
      } else {
        Flat values = (Flat) ExpressionCompiler.literalVector(named, named.getFirst().type());
        int[] found = dictionary.find(values, Scratch.HEAP);
        ids =
            Arrays.stream(found, 0, named.size())
                .filter(id -> id > 0)
                .sorted()
                .distinct()
                .toArray();
      }
    }
    conditions.sort(Comparator.comparing(Exprs::mayFail));
    return new ScanFilter(ids, conditions);
  }

  private static List<Expr.Literal> namedValues(Expr condition, int entity) {
    return switch (condition) {
      case Expr.Compare(Comparison comparison, Expr.Column column, Expr.Literal literal)
          when comparison == Comparison.EQUAL
              && column.index() == entity
              && literal.value() != null ->
          List.of(literal);
      case Expr.In(Expr.Column column, List<Expr.Literal> literals) when column.index() == entity ->
          literals;
      default -> List.of();
    };
  }
}
