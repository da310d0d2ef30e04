package dev.galena.sort;

import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Gather;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Turns a column's values into numbers, asking only once for each dictionary entry that a row
/// uses. It remembers the last dictionary, and belongs to one thread.
final class CodeCache {
  /// Gives each row of a flattened vector a number that is not negative, or refuses with null.
  @FunctionalInterface
  interface Numbering {
    int @Nullable [] number(Vector flat, Scratch scratch);
  }

  private static final int UNKNOWN = -1;
  private static final int ASKED = -2;

  /// With more entries than this for each row, clearing the cache costs more than it can save.
  private static final int MAX_ENTRIES_PER_ROW = 32;

  private final Numbering numbering;
  private @Nullable Dictionary dictionary;
  private int size;
  private int[] numbers = {};

  CodeCache(Numbering numbering) {
    this.numbering = numbering;
  }

  /// The number of each row of `vector`, of any shape, or null if the numbering refuses.
  int @Nullable [] number(Vector vector, Scratch scratch) {
    if (vector instanceof Runs runs) {
      int[] ofRuns = number(runs.values(), scratch);
      return ofRuns == null ? null : Gather.repeat(ofRuns, runs.starts(), scratch);
    }
    return vector instanceof Coded coded && adopt(coded)
        ? translate(coded, scratch)
        : numbering.number(vector.flatten(scratch), scratch);
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean adopt(Coded coded) {
    int entries = coded.dictionary().size();
    if (coded.dictionary() == dictionary && entries == size) {
      return true;
    }
    if (entries / MAX_ENTRIES_PER_ROW > coded.rows()) {
      return false;
    }
    dictionary = coded.dictionary();
    size = entries;
    numbers = numbers.length < entries ? new int[entries] : numbers;
    Arrays.fill(numbers, 0, entries, UNKNOWN);
    return true;
  }

  private int @Nullable [] translate(Coded coded, Scratch scratch) {
    int[] codes = coded.codes();
    int[] result = scratch.ints(coded.rows());
    int signs = 0;
    for (int row = 0; row < coded.rows(); row++) {
      result[row] = numbers[codes[row]];
      signs |= result[row];
    }
    if (signs >= 0) {
      return result;
    }
    int[] missing = result;
    int count = 0;
    for (int row = 0; row < coded.rows(); row++) {
      if (numbers[codes[row]] == UNKNOWN) {
        numbers[codes[row]] = ASKED;
        missing[count++] = codes[row];
      }
    }
    int[] found = numbering.number(coded.dictionary().take(missing, count, scratch), scratch);
    if (found == null) {
      dictionary = null;
      return null;
    }
    for (int index = 0; index < count; index++) {
      numbers[missing[index]] = found[index];
    }
    return Gather.take(numbers, codes, coded.rows(), scratch);
  }
}
