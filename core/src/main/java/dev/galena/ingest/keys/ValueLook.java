package dev.galena.ingest.keys;

import dev.galena.column.Longs;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// What a column's values look like, as far as that tells an id from a measure or from prose.
enum ValueLook {
  /// Large integers, or texts of a word or two.
  OPAQUE,
  /// Integers that could number entities as well as measure something.
  SMALL,
  /// Small integers that are few or crowded near zero, as a measure's are more often than an id's.
  MEASURE,
  /// Small integers of both signs.
  SIGNED,
  /// Phrases, addresses and nested JSON.
  PROSE;

  private static final int MOST_VALUES = 2000;

  static ValueLook of(Vector flattened) {
    return switch (flattened) {
      case Sparse sparse -> of(sparse.values());
      case Texts texts -> ofTexts(texts);
      case Longs longs when longs.rows() > 0 -> ofIntegers(longs);
      default -> OPAQUE;
    };
  }

  private static IntStream spread(int rows) {
    return IntStream.iterate(0, row -> row < rows, row -> row + Math.ceilDiv(rows, MOST_VALUES));
  }

  private static ValueLook ofTexts(Texts texts) {
    Pattern prose = Pattern.compile("\\s\\S+\\s|://|^[/{\\[]");
    double share =
        spread(texts.rows())
            .map(row -> prose.matcher(texts.get(row)).find() ? 1 : 0)
            .average()
            .orElse(0);
    return share > 0.5 ? PROSE : OPAQUE;
  }

  private static ValueLook ofIntegers(Longs longs) {
    long[] sorted = spread(longs.rows()).mapToLong(row -> longs.values()[row]).sorted().toArray();
    double low = (double) sorted[sorted.length / 100];
    double median = (double) sorted[sorted.length / 2];
    double high = (double) sorted[sorted.length * 99 / 100];
    boolean crowded = median - low < (high - low) / 6;
    if (Math.max(high, -low) >= 1e7 && !crowded) {
      return OPAQUE;
    }
    if (low < -1) {
      return SIGNED;
    }
    return high < 1e4 || (crowded && high < 1e6) ? MEASURE : SMALL;
  }
}
