package dev.galena.engine.expression;

import dev.galena.column.Coded;
import dev.galena.column.Compares;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.function.time.Micros;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Computes an expression of a time that changes only a few times a day, such as the date in
/// another zone than the table's. Its [RangeRule] finds the moments of change once. Rows are then
/// only compared with those, and come out as runs, since each entity's times ascend.
final class Stairs {
  /// Every zone's offset is now a multiple of this, so days begin nowhere else.
  private static final long GRID = 15 * Micros.MINUTE;

  private static final int MOST_STEPS = 4;
  private static final int MOST_DAYS_KEPT = 1 << 12;

  private final RangeRule rule;
  private final Physical physical;
  private final Long2ObjectMap<Optional<Steps>> known = new Long2ObjectOpenHashMap<>();

  /// From each of `starts` on, the expression has that entry of `values`.
  record Steps(long[] starts, Dictionary values) {
    Vector apply(Longs times, Scratch scratch) {
      int rows = times.rows();
      long[] changes = Mask.clearWords(rows, scratch);
      for (int step = 1; step < starts.length; step++) {
        long[] later =
            Compares.between(times.values(), rows, starts[step], Long.MAX_VALUE, scratch).words();
        for (int word = 0; word < Mask.wordCount(rows); word++) {
          long carried = word == 0 ? 0 : later[word - 1] >>> 63;
          changes[word] |= later[word] ^ ((later[word] << 1) | carried);
        }
      }
      changes[0] |= 1;
      Mask runs = new Mask(changes, rows);
      return Runs.of(runs, new Coded(codes(times.values(), runs, scratch), runs.count(), values));
    }

    private int[] codes(long[] times, Mask runs, Scratch scratch) {
      int count = runs.count();
      int[] codes = scratch.ints(count);
      if (starts.length == 2) {
        int first = step(times[0]);
        for (int run = 0; run < count; run++) {
          codes[run] = (first + run) & 1;
        }
        return codes;
      }
      int[] firstRows = runs.positions(scratch);
      for (int run = 0; run < count; run++) {
        codes[run] = step(times[firstRows[run]]);
      }
      return codes;
    }

    private int step(long time) {
      int step = 0;
      for (int next = 1; next < starts.length; next++) {
        step += time >= starts[next] ? 1 : 0;
      }
      return step;
    }
  }

  Stairs(RangeRule rule, Physical physical) {
    this.rule = rule;
    this.physical = physical;
  }

  /// The steps over the one or two UTC days that hold the range, or null if there are not just few.
  @Nullable Steps over(long low, long high, Scratch scratch) {
    long first = Math.floorDiv(low, Micros.DAY);
    long later = Math.floorDiv(high, Micros.DAY) - first;
    if (later > 1) {
      return null;
    }
    Optional<Steps> steps = known.get(2 * first + later);
    if (steps == null) {
      if (known.size() == MOST_DAYS_KEPT) {
        known.clear();
      }
      long mark = scratch.mark();
      steps = new Search(scratch).run(first * Micros.DAY, (first + later + 1) * Micros.DAY);
      scratch.release(mark);
      known.put(2 * first + later, steps);
    }
    return steps.orElse(null);
  }

  private final class Search {
    private final Scratch scratch;
    private final LongArrayList starts = new LongArrayList();
    private final VectorBuilder values = new VectorBuilder(physical);
    private @Nullable Flat last;

    Search(Scratch scratch) {
      this.scratch = scratch;
    }

    Optional<Steps> run(long from, long to) {
      return cut(from, to)
          ? Optional.of(new Steps(starts.toLongArray(), new VectorDictionary(values.build())))
          : Optional.empty();
    }

    /// Halves the times from `from` up to `to` until each piece has one value.
    private boolean cut(long from, long to) {
      Flat value = rule.constant(Longs.of(from, to - 1), scratch);
      if (value == null) {
        long middle = from + (to - from) / GRID / 2 * GRID;
        return middle > from && cut(from, middle) && cut(middle, to);
      }
      if (last == null || !RangeRule.same(last, 0, value, 0)) {
        last = value;
        starts.add(from);
        values.append(value, scratch);
      }
      return starts.size() <= MOST_STEPS;
    }
  }
}
