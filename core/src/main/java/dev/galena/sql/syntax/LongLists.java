package dev.galena.sql.syntax;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.galena.function.Types;
import dev.galena.plan.Comparison;
import dev.galena.sql.operator.Literal;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operators;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;

/// Keeps the literals of a long list inside one operator, where Calcite's many walks do not meet
/// them.
record LongLists(Operators operators) {
  private static final int LEAST_LITERALS = 16;

  /// Whether the first `width` operands equal any of the following rows of that many.
  SqlCall in(int width, List<SqlNode> operands, SqlParserPos position) {
    List<SqlNode> listed = operands.subList(width, operands.size());
    if (listed.size() < LEAST_LITERALS
        || listed.stream().anyMatch(node -> Literal.of(node) == null)) {
      return new SqlBasicCall(operators.in(width), operands, position);
    }
    Hasher identity = Hashing.sha256().newHasher();
    for (SqlNode literal : listed) {
      identity.putUnencodedChars(((SqlCall) literal).getOperator().getName()).putChar('\n');
    }
    Operator in =
        operators
            .in(width)
            .followedBy(
                listed.stream().map(Operator::constant).toList(), identity.hash().toString());
    return new SqlBasicCall(in, operands.subList(0, width), position);
  }

  /// Makes each long run of `x = 1 OR x = 2 OR ...` an IN, or of `x <> 1 AND ...` a NOT IN.
  List<SqlNode> merged(List<SqlNode> conditions, Comparison comparison) {
    if (conditions.size() < LEAST_LITERALS) {
      return conditions;
    }
    List<SqlNode> merged = new ArrayList<>();
    for (int start = 0, end; start < conditions.size(); start = end) {
      SqlNode first = conditions.get(start);
      end = start + 1;
      while (end < conditions.size() && alike(first, conditions.get(end), comparison)) {
        end++;
      }
      List<SqlNode> run = conditions.subList(start, end);
      if (run.size() < LEAST_LITERALS) {
        merged.addAll(run);
        continue;
      }
      List<SqlNode> operands = new ArrayList<>(List.of(((SqlCall) first).<SqlNode>operand(0)));
      run.forEach(each -> operands.add(((SqlCall) each).operand(1)));
      SqlParserPos at = first.getParserPosition();
      SqlNode in = in(1, operands, at);
      merged.add(
          comparison == Comparison.EQUAL ? in : new SqlBasicCall(Operators.NOT, List.of(in), at));
    }
    return merged;
  }

  /// Whether both compare one column with literals that meet it in the same way.
  private static boolean alike(SqlNode first, SqlNode second, Comparison comparison) {
    if (!compares(first, comparison) || !compares(second, comparison)) {
      return false;
    }
    SqlIdentifier column = ((SqlCall) first).operand(0);
    Operand one = Operator.constant(((SqlCall) first).operand(1));
    Operand other = Operator.constant(((SqlCall) second).operand(1));
    return column.names.equals(((SqlCall) second).<SqlIdentifier>operand(0).names)
        && one.untyped() == other.untyped()
        && (one.expr().type().equals(other.expr().type())
            || (Types.isExact(one.expr().type()) && Types.isExact(other.expr().type())));
  }

  private static boolean compares(SqlNode node, Comparison comparison) {
    return node instanceof SqlCall call
        && call.getOperator().getName().equals(comparison.symbol())
        && call.operand(0) instanceof SqlIdentifier
        && Literal.of(call.operand(1)) != null;
  }
}
