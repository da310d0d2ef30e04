package dev.galena.engine.expression;

import dev.galena.column.Compares;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// A condition's value for each entry of a dictionary.
public final class Verdicts implements Dictionary {
  private final Mask truth;
  private final Mask known;
  private final int firstTrue;
  private final boolean contiguous;

  Verdicts(Mask truth, Mask known) {
    this.truth = truth;
    this.known = known;
    int word = 0;
    while (!truth.isEmpty() && truth.words()[word] == 0) {
      word++;
    }
    firstTrue = word * 64 + Long.numberOfTrailingZeros(truth.words()[word]);
    int lastTrue = firstTrue + truth.count() - 1;
    contiguous =
        !truth.isEmpty() && truth.get(lastTrue) && truth.rank(lastTrue) == truth.count() - 1;
  }

  /// The codes for which the condition is true.
  public Mask truth() {
    return truth;
  }

  Mask test(int[] codes, int rows, Scratch scratch) {
    if (truth.isEmpty()) {
      return Mask.filled(false, rows, scratch);
    }
    return contiguous
        ? Compares.between(codes, rows, firstTrue, firstTrue + truth.count() - 1, scratch)
        : truth.take(codes, rows, scratch);
  }

  @Override
  public int size() {
    return truth.rows();
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    return Truth.vector(test(codes, length, scratch), present(codes, length, scratch), scratch)
        .flatten(scratch);
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    if (known.isFull()) {
      return null;
    }
    return known.count() == size() - 1 && !known.get(0)
        ? Compares.between(codes, length, 1, Integer.MAX_VALUE, scratch)
        : known.take(codes, length, scratch);
  }
}
