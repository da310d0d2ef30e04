package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A long CASE whose conditions each compare one subject with a literal. A hash table finds the
/// branch, so a row costs the same however many there are.
///
/// @param branches by the number of a literal, its first branch
/// @param results one for each condition, and then the one for all other rows
/// @param literals the results as a dictionary, if they are all literals
record Switch(
    Evaluator subject,
    Numbering numbers,
    int[] branches,
    List<Evaluator> results,
    @Nullable Dictionary literals,
    Physical type)
    implements Evaluator {
  private static final int LEAST_BRANCHES = 16;

  /// The subject of `conditions`, or null unless they are many and all of the right form.
  static @Nullable Expr subjectOf(List<Expr> conditions) {
    if (conditions.size() < LEAST_BRANCHES
        || !(conditions.getFirst() instanceof Expr.Compare first)) {
      return null;
    }
    for (Expr condition : conditions) {
      if (!(condition instanceof Expr.Compare(Comparison comparison, Expr left, Expr.Literal right)
          && comparison == Comparison.EQUAL
          && right.value() != null
          && left.equals(first.left()))) {
        return null;
      }
    }
    return first.left();
  }

  /// @param conditions have a [#subjectOf]
  static Switch of(
      Evaluator subject,
      List<Expr> conditions,
      List<Evaluator> results,
      @Nullable Dictionary literals,
      Physical type) {
    List<Expr.Literal> keys = conditions.stream().map(Switch::key).toList();
    SqlType keyType = keys.getFirst().type();
    ValueNumbering numbering = new ValueNumbering(keyType, null);
    int[] numbers = numbering.number(ExpressionCompiler.literalVector(keys, keyType), Scratch.HEAP);
    int[] branches = new int[numbering.size()];
    Arrays.fill(branches, keys.size());
    for (int branch = keys.size() - 1; branch >= 0; branch--) {
      branches[numbers[branch]] = branch;
    }
    return new Switch(subject, numbering.lookup(), branches, results, literals, type);
  }

  private static Expr.Literal key(Expr condition) {
    return (Expr.Literal) ((Expr.Compare) condition).right();
  }

  /// A long `(x = 1 AND ...) OR (x = 2 AND ...)` as a CASE over `x`, or null for any other OR.
  static Expr.@Nullable Case asCase(List<Expr> alternatives) {
    List<List<Expr>> conjuncts = alternatives.stream().map(Exprs::conjuncts).toList();
    Expr subject = subjectOf(conjuncts.stream().map(List::getFirst).toList());
    if (subject == null) {
      return null;
    }
    // Equal values may be written differently, as 0 and -0 are, and must share a branch.
    SqlType type = subject.type();
    List<Expr.Literal> keys = conjuncts.stream().map(all -> key(all.getFirst())).toList();
    int[] numbers =
        new ValueNumbering(type, null)
            .number(ExpressionCompiler.literalVector(keys, type), Scratch.HEAP);
    List<Expr> conditions = new ArrayList<>();
    Map<Integer, List<Expr>> byKey = new LinkedHashMap<>();
    List<Expr> rests = new ArrayList<>();
    for (List<Expr> all : conjuncts) {
      int number = numbers[rests.size()];
      if (!byKey.containsKey(number)) {
        conditions.add(all.getFirst());
      }
      rests.add(joined(all.subList(1, all.size()), true));
      byKey.computeIfAbsent(number, _ -> new ArrayList<>()).add(rests.getLast());
    }
    if (conditions.size() < LEAST_BRANCHES) {
      return null;
    }
    Expr unknown = new Expr.Literal(null, SqlType.BOOLEAN);
    Expr otherwise =
        new Expr.Case(
            List.of(new Expr.IsNull(subject)),
            List.of(new Expr.And(List.of(unknown, new Expr.Or(rests)))),
            new Expr.Literal(false, SqlType.BOOLEAN));
    return new Expr.Case(
        conditions, byKey.values().stream().map(own -> joined(own, false)).toList(), otherwise);
  }

  private static Expr joined(List<Expr> operands, boolean and) {
    return switch (operands.size()) {
      case 0 -> new Expr.Literal(true, SqlType.BOOLEAN);
      case 1 -> operands.getFirst();
      default -> and ? new Expr.And(operands) : new Expr.Or(operands);
    };
  }

  @Override
  public Vector evaluate(Batch batch, Scratch scratch) {
    int rows = batch.rows();
    int[] found = numbers.number(subject.evaluate(batch, scratch), scratch);
    int[] chosen = scratch.ints(rows);
    for (int row = 0; row < rows; row++) {
      boolean listed = found[row] >= 0 && found[row] < branches.length;
      chosen[row] = listed ? branches[found[row]] : results.size() - 1;
    }
    return literals == null ? byBranch(batch, chosen, scratch) : new Coded(chosen, rows, literals);
  }

  private Vector byBranch(Batch batch, int[] chosen, Scratch scratch) {
    int rows = batch.rows();
    long[] order = scratch.longs(rows);
    for (int row = 0; row < rows; row++) {
      order[row] = (long) chosen[row] << 32 | row;
    }
    Arrays.sort(order, 0, rows);
    VectorBuilder values = new VectorBuilder(type);
    int[] sources = scratch.ints(rows);
    int[] own = scratch.ints(rows);
    for (int next = 0; next < rows; ) {
      int branch = chosen[(int) order[next]];
      int length = 0;
      for (; next < rows && order[next] >>> 32 == branch; next++) {
        own[length++] = (int) order[next];
        sources[(int) order[next]] = next;
      }
      Batch part = batch.take(own, length, scratch);
      values.append(results.get(branch).evaluate(part, scratch), scratch);
    }
    return values.build().take(sources, rows, scratch);
  }
}
