package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// One value for each row, none of them NULL.
public sealed interface Flat extends Vector permits Longs, Doubles, Wides, Texts {
  static Flat empty(Physical physical) {
    return switch (physical) {
      case LONG -> new Longs(new long[0], 0);
      case DOUBLE -> new Doubles(new double[0], 0);
      case WIDE -> new Wides(new long[0], new long[0], 0);
      case TEXT -> new Texts(new byte[0], new int[1], 0);
    };
  }

  @Override
  Flat take(int[] positions, int length, Scratch scratch);

  @Override
  default Flat flatten(Scratch scratch) {
    return this;
  }

  @Override
  default @Nullable Mask present(Scratch scratch) {
    return null;
  }
}
