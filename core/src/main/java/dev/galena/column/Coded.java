package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// For each row, the entry of `dictionary` that has its code.
public record Coded(int[] codes, int rows, Dictionary dictionary) implements Vector {
  /// The codes of a vector that is coded, by row or by run; null for any other.
  public static @Nullable Coded from(Vector vector, Scratch scratch) {
    Vector byRow =
        vector instanceof Runs runs && runs.values() instanceof Coded
            ? runs.expand(scratch)
            : vector;
    return byRow instanceof Coded coded ? coded : null;
  }

  @Override
  public Vector flatten(Scratch scratch) {
    return dictionary.take(codes, rows, scratch);
  }

  @Override
  public Coded take(int[] positions, int length, Scratch scratch) {
    return new Coded(Gather.take(codes, positions, length, scratch), length, dictionary);
  }

  @Override
  public Coded slice(int from, int length, Scratch scratch) {
    return new Coded(Gather.range(codes, from, length, scratch), length, dictionary);
  }

  @Override
  public Coded select(Mask keep, Scratch scratch) {
    return new Coded(Gather.select(codes, keep, scratch), keep.count(), dictionary);
  }

  @Override
  public @Nullable Mask present(Scratch scratch) {
    return dictionary.present(codes, rows, scratch);
  }
}
