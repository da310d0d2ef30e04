package dev.galena.engine.operator;

import dev.galena.column.Mask;
import java.util.ArrayList;
import java.util.List;

/// Which left rows of a join have matched so far, where the same batches pass several tables.
final class Passes {
  private final List<long[]> matchedByBatch = new ArrayList<>();
  private int nextBatch;
  private boolean isLast;

  void begin(boolean last) {
    nextBatch = 0;
    isLast = last;
  }

  boolean isLast() {
    return isLast;
  }

  /// Notes the next batch's matches in this pass, and returns those of all passes.
  Mask add(Mask matched) {
    if (nextBatch == matchedByBatch.size()) {
      matchedByBatch.add(new long[Mask.wordCount(matched.rows())]);
    }
    long[] all = matchedByBatch.get(nextBatch++);
    for (int word = 0; word < all.length; word++) {
      all[word] |= matched.words()[word];
    }
    return new Mask(all, matched.rows());
  }
}
