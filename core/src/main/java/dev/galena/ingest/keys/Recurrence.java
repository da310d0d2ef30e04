package dev.galena.ingest.keys;

import dev.galena.column.Field;
import dev.galena.column.Longs;
import dev.galena.column.Vector;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/// How a column's values recur in a sample.
///
/// A sample of a large load holds few values twice, but by the birthday effect it holds enough:
/// 100,000 of 20 million shuffled rows, four to a value, hold 750 such pairs. The pairs also show
/// whether other columns depend on this one.
final class Recurrence {
  private static final int MAX_PAIRS = 4096;
  private static final int FEWEST_PAIRS = 20;

  /// As a share of the time that the sample covers.
  private static final double MOMENT = 0.005;

  private final Sample sample;
  private final Field field;
  private final long[] hashes;

  /// For each row, the last one before it with its value, or -1.
  private final int[] previous;

  private int values;
  private int distinct;
  private int runs;
  private int once;
  private int twice;

  Recurrence(Sample sample, Field field) {
    this.sample = sample;
    this.field = field;
    hashes = sample.hashes(field);
    previous = new int[hashes.length];
    int[] occurrence = new int[hashes.length];
    Long2IntOpenHashMap lastRow = new Long2IntOpenHashMap();
    lastRow.defaultReturnValue(-1);
    for (int row = 0; row < hashes.length; row++) {
      previous[row] = hashes[row] == ValueHashes.NULL ? -1 : lastRow.put(hashes[row], row);
      if (hashes[row] != ValueHashes.NULL) {
        occurrence[row] = previous[row] < 0 ? 1 : occurrence[previous[row]] + 1;
        count(occurrence[row]);
        runs += row == 0 || hashes[row] != hashes[row - 1] ? 1 : 0;
      }
    }
    distinct = lastRow.size();
  }

  private void count(int occurrence) {
    values++;
    once += occurrence == 1 ? 1 : occurrence == 2 ? -1 : 0;
    twice += occurrence == 2 ? 1 : occurrence == 3 ? -1 : 0;
  }

  int distinct() {
    return distinct;
  }

  private double sampledShare() {
    return Math.min(1, sample.rows() / (double) sample.allRows());
  }

  /// The distinct values of the whole load: Chao's estimate, or by proportion where they are
  /// sorted.
  double allDistinct() {
    double proportional = distinct / sampledShare();
    return isClustered()
        ? proportional
        : Math.min(proportional, distinct + once * (once - 1.0) / (2.0 * (twice + 1)));
  }

  /// Whether each value's rows stand together, as in a file that is sorted by the column.
  boolean isClustered() {
    return runs < 1.1 * distinct + 8 && values > 1.5 * runs;
  }

  /// Whether the values of the whole load seem to have about two rows each, or more.
  boolean recurs() {
    int repeats = values - distinct;
    return repeats >= 0.25 * sampledShare() * values
        && (sampledShare() >= 1 || repeats >= FEWEST_PAIRS);
  }

  /// Whether the repeats are copies of whole rows, as when an event with its own id is sent twice.
  boolean repeatsAreCopies() {
    List<Field> fields = sample.fields();
    int[] pairs = pairs();
    return fields.size() > 3
        && fields.stream().allMatch(other -> agreement(other, pairs, row -> previous[row]) > 0.9);
  }

  /// From 0 to 1: how much more two rows of one value agree in some other column than two rows that
  /// lie as far apart and have different values.
  double dependence() {
    int[] pairs = pairs();
    if (pairs.length < FEWEST_PAIRS) {
      return 0;
    }
    int[] lastOther = new int[hashes.length];
    lastOther[0] = hashes.length - 1;
    for (int row = 1; row < hashes.length; row++) {
      lastOther[row] = hashes[row] == hashes[row - 1] ? lastOther[row - 1] : row - 1;
    }
    double best = 0;
    for (Field other : sample.fields()) {
      if (!other.equals(field) && NameHint.of(other.name()) != NameHint.NEVER) {
        double chance = agreement(other, pairs, row -> lastOther[previous[row]]);
        double gain = agreement(other, pairs, row -> previous[row]) - chance;
        best = Math.max(best, (gain - 1.5 / Math.sqrt(pairs.length)) / Math.max(0.1, 1 - chance));
      }
    }
    return best;
  }

  /// Whether each value's rows lie close together in time, as those of an order or a session do.
  boolean isMomentary(Field time) {
    int[] pairs = pairs();
    Vector column = sample.column(time);
    if (pairs.length < FEWEST_PAIRS || !(column instanceof Longs(long[] times, int rows))) {
      return false;
    }
    LongSummaryStatistics range = Arrays.stream(times, 0, rows).summaryStatistics();
    double moment = ((double) range.getMax() - range.getMin()) * MOMENT;
    long returns =
        Arrays.stream(pairs)
            .filter(row -> Math.abs((double) times[row] - times[previous[row]]) >= moment)
            .count();
    return returns < pairs.length / 100.0;
  }

  /// Rows, evenly spread, whose value came before.
  private int[] pairs() {
    int[] all = IntStream.range(0, previous.length).filter(row -> previous[row] >= 0).toArray();
    int count = Math.min(all.length, MAX_PAIRS);
    return IntStream.range(0, count)
        .map(pair -> all[(int) ((long) pair * all.length / count)])
        .toArray();
  }

  private double agreement(Field other, int[] rows, IntUnaryOperator partner) {
    long[] others = sample.hashes(other);
    return Arrays.stream(rows).filter(row -> others[row] == others[partner.applyAsInt(row)]).count()
        / (double) rows.length;
  }
}
