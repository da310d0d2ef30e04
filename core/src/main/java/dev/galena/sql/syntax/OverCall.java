package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.plan.Frame;
import dev.galena.plan.SortKey;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.WindowOperator;
import dev.galena.sql.operator.WindowShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;

/// A call with OVER. The WINDOW clause comes after it, so it learns its window late.
final class OverCall extends SqlCall {
  private final WindowShape function;
  private final List<SqlNode> inputs;
  private final Coercion coercion;
  private final String columnName;
  private final List<SqlNode> operands = new ArrayList<>();
  private WindowOperator operator;

  /// @param function a shape without a window
  /// @param inputs the arguments and the FILTER
  OverCall(Token name, WindowShape function, List<SqlNode> inputs, Coercion coercion) {
    super(Tokens.position(name));
    this.function = function;
    this.inputs = inputs;
    this.coercion = coercion;
    this.columnName = Names.fold(name.image);
    this.operator = new WindowOperator(function, coercion);
  }

  void setWindow(WindowSpec window) {
    Frame frame = window.frame();
    operands.addAll(inputs);
    List<SortKey> order = new ArrayList<>();
    for (SqlNode key : window.order) {
      boolean descending = Queries.isDescending(key);
      order.add(new SortKey(order.size(), descending, key.getKind() == SqlKind.NULLS_FIRST));
      operands.add(Queries.undirected(key));
    }
    operands.addAll(window.offsets);
    operands.addAll(window.partition);
    operator = new WindowOperator(function.over(order, frame), coercion);
  }

  String columnName() {
    return columnName;
  }

  @Override
  public SqlOperator getOperator() {
    return operator;
  }

  @Override
  public List<SqlNode> getOperandList() {
    return operands;
  }

  @Override
  public void setOperand(int index, @Nullable SqlNode operand) {
    operands.set(index, Objects.requireNonNull(operand));
  }
}
