package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.plan.Frame;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.WindowShape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// Builds the calls with OVER of one statement, and gives them the windows that they name.
final class WindowCalls {
  /// Aggregates that need no ORDER BY of their own over a window.
  private static final Map<String, String> ALIASES =
      Map.of("first", "first_value", "last", "last_value");

  private record Waiting(OverCall call, WindowSpec window) {}

  private final Coercion coercion;
  private final List<Waiting> waiting = new ArrayList<>();
  private final IdentityHashMap<SqlNode, Map<String, WindowSpec>> defined = new IdentityHashMap<>();

  WindowCalls(Coercion coercion) {
    this.coercion = coercion;
  }

  /// Whether the call is one of a [WindowFunction].
  static boolean isPositional(Token token, boolean modified, @Nullable WindowSpec window) {
    String name = Names.fold(token.image);
    return WindowShape.function(name) != null
        || (window != null && !modified && ALIASES.containsKey(name));
  }

  /// A call of a [WindowFunction].
  ///
  /// @param modified whether it has anything that only aggregates take
  /// @param window null if OVER is missing
  SqlNode positional(
      Token token,
      List<SqlNode> arguments,
      boolean modified,
      boolean ignoreNulls,
      @Nullable WindowSpec window) {
    String name = ALIASES.getOrDefault(Names.fold(token.image), Names.fold(token.image));
    if (window == null) {
      throw Tokens.error(token, SqlState.WRONG_OBJECT_TYPE, name + " needs an OVER clause.");
    } else if (modified) {
      throw Positions.unsupported(
          Tokens.position(token), "DISTINCT, ORDER BY or FILTER in " + name);
    } else if (!Objects.requireNonNull(WindowShape.function(name)).picksValue()) {
      refuseIgnoreNulls(token, ignoreNulls);
    }
    WindowShape shape =
        new WindowShape(
            name, null, arguments.size(), false, false, ignoreNulls, List.of(), Frame.usual(0));
    return over(new OverCall(token, shape, arguments, coercion), window);
  }

  /// Any other call, over `window` if that is given.
  SqlNode other(Token token, SqlNode written, boolean ignoreNulls, @Nullable WindowSpec window) {
    refuseIgnoreNulls(token, ignoreNulls);
    if (window == null) {
      return written;
    }
    boolean filtered = written.getKind() == SqlKind.FILTER;
    SqlCall call = filtered ? ((SqlCall) written).operand(0) : (SqlCall) written;
    if (!(call.getOperator() instanceof Aggregator aggregator)) {
      throw Tokens.error(
          token,
          SqlState.WRONG_OBJECT_TYPE,
          token.image + " takes no OVER: it is neither an aggregate nor a window function.");
    }
    if (aggregator.function().equals("count") && call.operandCount() > 1) {
      throw Positions.unsupported(Tokens.position(token), "A count of distinct rows over a window");
    }
    List<SqlNode> inputs = new ArrayList<>(call.getOperandList());
    if (filtered) {
      inputs.add(((SqlCall) written).operand(1));
    }
    WindowShape shape =
        new WindowShape(
            aggregator.function(),
            aggregator,
            call.operandCount(),
            call.getFunctionQuantifier() != null,
            filtered,
            false,
            List.of(),
            Frame.usual(0));
    return over(new OverCall(token, shape, inputs, coercion), window);
  }

  private static void refuseIgnoreNulls(Token token, boolean ignoreNulls) {
    if (ignoreNulls) {
      throw Tokens.error(
          token,
          SqlState.SYNTAX_ERROR,
          "IGNORE NULLS is for lag, lead, first_value, last_value and nth_value.");
    }
  }

  private SqlNode over(OverCall call, WindowSpec window) {
    if (window.base == null) {
      call.setWindow(window);
    } else {
      waiting.add(new Waiting(call, window));
    }
    return call;
  }

  /// Adds an entry of a WINDOW clause to `named`.
  static void define(Map<String, WindowSpec> named, SqlIdentifier name, WindowSpec window) {
    if (named.put(Names.fold(name.getSimple()), resolved(window, named)) != null) {
      throw Positions.error(
          name.getParserPosition(), SqlState.WINDOWING_ERROR, "WINDOW defines " + name + " twice.");
    }
  }

  /// Notes where a query starts, for [#resolve].
  int mark() {
    return waiting.size();
  }

  /// Ends a SELECT whose WINDOW clause is `named`.
  void resolve(int mark, SqlNode select, Map<String, WindowSpec> named) {
    defined.put(select, named);
    resolve(mark, select);
  }

  /// Gives the calls since `mark` the windows of `query`.
  void resolve(int mark, SqlNode query) {
    List<Waiting> calls = waiting.subList(mark, waiting.size());
    Map<String, WindowSpec> named = defined.getOrDefault(query, Map.of());
    calls.forEach(each -> each.call.setWindow(resolved(each.window, named)));
    calls.clear();
  }

  private static WindowSpec resolved(WindowSpec window, Map<String, WindowSpec> named) {
    SqlIdentifier name = window.base;
    if (name == null) {
      return window;
    }
    WindowSpec base = named.get(Names.fold(name.getSimple()));
    if (base == null) {
      throw Positions.error(
          name.getParserPosition(),
          SqlState.UNDEFINED_OBJECT,
          "There is no window " + name + "." + Names.suggestion(name.getSimple(), named.keySet()));
    }
    return window.extending(base);
  }
}
