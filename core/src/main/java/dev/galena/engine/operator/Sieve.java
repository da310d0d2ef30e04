package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Evaluator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/// One worker's tests of rows against the keys of joins above. They only save work, so it tries the
/// strictest first and mostly skips one that keeps nearly every row.
final class Sieve {
  private static final double USELESS_SHARE = 0.75;

  /// Every test runs on one batch in this many, as the data may change.
  private static final int BATCHES_PER_REVIEW = 16;

  private final List<Test> tests = new ArrayList<>();
  private int batches;

  private static final class Test {
    final Evaluator condition;
    double seen = 1;
    double kept;

    Test(Evaluator condition) {
      this.condition = condition;
    }

    double share() {
      return kept / seen;
    }
  }

  Sieve(List<? extends Evaluator> conditions) {
    conditions.forEach(condition -> tests.add(new Test(condition)));
  }

  Batch apply(Batch batch, Scratch scratch) {
    boolean review = batches++ % BATCHES_PER_REVIEW == 0;
    Batch kept = batch;
    for (int index = 0; index < tests.size() && kept.rows() > 0; index++) {
      Test test = tests.get(index);
      if (review || test.share() < USELESS_SHARE) {
        test.seen += kept.rows();
        kept = kept.select(test.condition.test(kept, scratch), scratch);
        test.kept += kept.rows();
      }
    }
    if (review) {
      tests.sort(Comparator.comparingDouble(Test::share));
    }
    return kept;
  }
}
