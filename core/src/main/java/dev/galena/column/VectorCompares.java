package dev.galena.column;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/// The kernels of [Compares] on the Vector API. Each fills whole words.
final class VectorCompares {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  private VectorCompares() {}

  static Runnable exercise() {
    long[] words = new long[2];
    int[] ints = new int[128];
    long[] longs = new long[128];
    return () -> {
      between(ints, 0, 1, words, 2);
      between(longs, 0, 1, words, 1);
    };
  }

  static void between(int[] values, int low, int span, long[] words, int wordCount) {
    for (int word = 0; word < wordCount; word++) {
      long bits = 0;
      for (int lane = 0; lane < 64; lane += INTS.length()) {
        IntVector offsets = IntVector.fromArray(INTS, values, word * 64 + lane).sub(low);
        bits |= offsets.compare(VectorOperators.ULE, span).toLong() << lane;
      }
      words[word] = bits;
    }
  }

  static void between(long[] values, long low, long span, long[] words, int wordCount) {
    for (int word = 0; word < wordCount; word++) {
      long bits = 0;
      for (int lane = 0; lane < 64; lane += LONGS.length()) {
        LongVector offsets = LongVector.fromArray(LONGS, values, word * 64 + lane).sub(low);
        bits |= offsets.compare(VectorOperators.ULE, span).toLong() << lane;
      }
      words[word] = bits;
    }
  }
}
