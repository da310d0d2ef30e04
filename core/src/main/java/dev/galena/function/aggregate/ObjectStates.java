package dev.galena.function.aggregate;

import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/// An accumulator that has an object for each group with a value. It ignores NULLs.
public abstract class ObjectStates<S> implements Accumulator {
  private final Physical result;
  private final List<@Nullable S> states = new ArrayList<>();

  /// The bytes of each state when it was last measured.
  private long[] sizes = {};

  private final LongAdder held = new LongAdder();
  private final LongAccumulator largest = new LongAccumulator(Math::max, 0);

  protected ObjectStates(SqlType result) {
    this.result = result.physical();
  }

  protected abstract S create();

  /// Adds at least one row, none of them NULL, to the states that [#state] gives.
  protected abstract void addValues(Groups groups, Vector values, Scratch scratch);

  protected abstract void combine(S target, S other);

  protected abstract byte[] toBytes(S state);

  protected abstract void combineSaved(S target, byte[] saved);

  /// About how much of the heap `state` holds. It takes constant time.
  protected abstract long size(S state);

  protected abstract void appendResult(S state, VectorBuilder results);

  /// The result of a group without values.
  protected void appendEmpty(VectorBuilder results) {
    results.appendNull();
  }

  protected final S state(int group) {
    S state = states.get(group);
    if (state == null) {
      state = create();
      states.set(group, state);
    }
    return state;
  }

  private void measure(int group) {
    S state = states.get(group);
    long size = state == null ? 0 : size(state);
    if (size != sizes[group]) {
      held.add(size - sizes[group]);
      sizes[group] = size;
      largest.accumulate(size);
    }
  }

  @Override
  public final void reserve(int count) {
    while (states.size() < count) {
      states.add(null);
    }
    if (count > sizes.length) {
      sizes = Arrays.copyOf(sizes, ValueAccumulator.grownLength(sizes.length, count));
    }
  }

  @Override
  public final void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    FilledRows filled = FilledRows.of(groups, inputs.subList(0, 1), 1, scratch);
    Groups kept = filled.groups();
    if (kept.rows() == 0) {
      return;
    }
    addValues(kept, filled.inputs().getFirst(), scratch);
    int entries = kept.entries();
    for (int index = 0; index < Math.min(entries, kept.count()); index++) {
      measure(entries < kept.count() ? kept.ids()[index] : index);
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public final void merge(Accumulator other, int[] from, int[] to, int length) {
    for (int index = 0; index < length; index++) {
      S theirs = ((ObjectStates<S>) other).states.get(from[index]);
      if (theirs != null) {
        combine(state(to[index]), theirs);
        measure(to[index]);
      }
    }
  }

  @Override
  public final List<SqlType> savedTypes() {
    return List.of(SqlType.VARCHAR);
  }

  @Override
  public final List<Vector> save(int first, int length, Scratch scratch) {
    VectorBuilder saved = new VectorBuilder(Physical.TEXT);
    for (S state : states.subList(first, first + length)) {
      byte[] bytes = state == null ? new byte[0] : toBytes(state);
      saved.appendText(bytes, 0, bytes.length);
    }
    return List.of(saved.build());
  }

  @Override
  public final void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    Texts texts = (Texts) saved.getFirst().flatten(scratch);
    int[] offsets = texts.offsets();
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      if (texts.length(row) > 0) {
        combineSaved(
            state(ids[row]), Arrays.copyOfRange(texts.bytes(), offsets[row], offsets[row + 1]));
        measure(ids[row]);
      }
    }
  }

  @Override
  public final Vector finish(int first, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(result);
    for (S state : states.subList(first, first + length)) {
      if (state == null) {
        appendEmpty(results);
      } else {
        appendResult(state, results);
      }
    }
    return results.build();
  }

  @Override
  public final void clear(int count) {
    for (int group = 0; group < count; group++) {
      states.set(group, null);
      measure(group);
    }
  }

  @Override
  public final long largestBytes() {
    return largest.get();
  }

  @Override
  public final boolean grows() {
    return true;
  }

  @Override
  public final long bytes() {
    return 12L * sizes.length + held.sum();
  }
}
