package dev.galena.engine.operator;

import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.KeySet;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/// Passes a join's keys through a grouping. The other groups may then lack rows, so they are
/// dropped before an expression can fail on their wrong results.
record WantedGroups(Query query, Stage input, Grouping grouping, List<Supplier<Evaluator>> tests) {
  WantedGroups(Query query, Stage input, Grouping grouping) {
    this(query, input, grouping, new ArrayList<>());
  }

  void restrict(int column, JoinKeys keys) {
    if (column >= grouping.keys().size()) {
      return;
    }
    Expr listed = keys.listed(new Expr.Column(column, grouping.keyTypes().get(column)));
    KeySet set = listed == null ? keys.set() : null;
    if (listed != null) {
      tests.add(() -> query.expressions().compile(listed));
    } else if (set != null) {
      tests.add(() -> set.on(column));
    }
    input.restrict(grouping.keys().get(column), keys);
  }

  Sink before(Sink sink, Worker worker) {
    return tests.isEmpty()
        ? sink
        : Filter.before(sink, tests.stream().map(Supplier::get).toList(), worker);
  }
}
