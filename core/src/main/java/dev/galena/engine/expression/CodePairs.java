package dev.galena.engine.expression;

import dev.galena.base.GalenaException;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.DictionaryNotes;
import dev.galena.column.Footprint;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorDictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// Computes a function of two coded operands, and of literals, once for each pair of their entries.
final class CodePairs {
  private static final int MOST_PAIRS = 1 << 16;

  /// A guess at the memory of one result.
  private static final int RESULT_BYTES = 64;

  private final BiFunction<List<Vector>, Integer, Vector> function;
  private final int first;
  private final int second;
  private final DictionaryNotes<Results> notes =
      new DictionaryNotes<>(MOST_PAIRS, RESULT_BYTES, _ -> new Results());

  /// What is known for one dictionary of the first operand.
  private static final class Results {
    @Nullable Dictionary other;
    @Nullable Dictionary values;
    long rows;
  }

  /// @param first and `second` are the positions of the operands that are no literals
  /// @param function computes so many rows, on the heap
  CodePairs(int first, int second, BiFunction<List<Vector>, Integer, Vector> function) {
    this.first = first;
    this.second = second;
    this.function = function;
  }

  /// Returns null unless both are coded, and have had more rows than they have pairs.
  @Nullable Vector apply(List<Vector> arguments, Scratch scratch) {
    Dictionary left = dictionary(arguments.get(first));
    Dictionary right = dictionary(arguments.get(second));
    if (left == null || right == null || (long) left.size() * right.size() > MOST_PAIRS) {
      return null;
    }
    int rows = arguments.get(first).rows();
    Results results = rows == 0 ? null : notes.get(left, rows);
    if (results == null) {
      return null;
    }
    if (!right.equals(results.other)) {
      results.other = right;
      results.values = null;
      results.rows = 0;
    }
    int pairs = left.size() * right.size();
    results.rows += rows;
    if (results.rows >= pairs && results.rows - rows < pairs) {
      notes.charge((long) pairs * RESULT_BYTES);
      results.values = compute(arguments, left, right);
    }
    if (results.values == null) {
      return null;
    }
    int[] leftCodes = codes(arguments.get(first), scratch);
    int[] rightCodes = codes(arguments.get(second), scratch);
    int[] codes = scratch.ints(rows);
    for (int row = 0, width = right.size(); row < rows; row++) {
      codes[row] = leftCodes[row] * width + rightCodes[row];
    }
    return new Coded(codes, rows, results.values);
  }

  private @Nullable Dictionary compute(List<Vector> arguments, Dictionary left, Dictionary right) {
    int pairs = left.size() * right.size();
    if (!isShort(left) || !isShort(right)) {
      return null;
    }
    int[] leftCodes = Scratch.HEAP.ints(pairs);
    int[] rightCodes = Scratch.HEAP.ints(pairs);
    for (int pair = 0; pair < pairs; pair++) {
      leftCodes[pair] = pair / right.size();
      rightCodes[pair] = pair % right.size();
    }
    List<Vector> all = new ArrayList<>(arguments);
    all.replaceAll(each -> new Constant(each.slice(0, 1, Scratch.HEAP).copy(), pairs));
    all.set(first, new Coded(leftCodes, pairs, left));
    all.set(second, new Coded(rightCodes, pairs, right));
    try {
      return new VectorDictionary(function.apply(all, pairs).flatten(Scratch.HEAP));
    } catch (GalenaException _) {
      // Perhaps no row has the pair that fails.
      return null;
    }
  }

  private static boolean isShort(Dictionary dictionary) {
    return Footprint.of(dictionary.entries()) <= (long) RESULT_BYTES * dictionary.size();
  }

  private static @Nullable Dictionary dictionary(Vector vector) {
    return (vector instanceof Runs runs ? runs.values() : vector) instanceof Coded coded
        ? coded.dictionary()
        : null;
  }

  private static int[] codes(Vector vector, Scratch scratch) {
    return Objects.requireNonNull(Coded.from(vector, scratch)).codes();
  }
}
