package dev.galena.function.aggregate;

import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/// An accumulator whose state is a string of bytes for each group, to which adding and merging
/// append.
public abstract class ByteLists implements Accumulator {
  private static final byte[] EMPTY = {};

  private byte[][] lists = {};
  private int[] lengths = {};
  private final LongAdder held = new LongAdder();
  private final LongAccumulator largest = new LongAccumulator(Math::max, 0);

  @Override
  public final void reserve(int count) {
    int old = lists.length;
    if (count > old) {
      lists = Arrays.copyOf(lists, ValueAccumulator.grownLength(old, count));
      lengths = Arrays.copyOf(lengths, lists.length);
      Arrays.fill(lists, old, lists.length, EMPTY);
    }
  }

  /// The bytes of a group so far.
  protected final ByteBuffer list(int group) {
    return ByteBuffer.wrap(lists[group], 0, lengths[group]);
  }

  /// The array behind [#list].
  final byte[] array(int group) {
    return lists[group];
  }

  /// Lengthens a group's bytes by `added`, and returns a buffer that stands at the new ones.
  protected final ByteBuffer extend(int group, int added) {
    int length = lengths[group];
    byte[] list = lists[group];
    if (added > list.length - length) {
      int needed = Texts.checkedLength((long) length + added);
      lists[group] = Arrays.copyOf(list, Math.clamp(length * 3L / 2 + 16, needed, Texts.MAX_BYTES));
      largest.accumulate(lists[group].length);
      held.add(lists[group].length - list.length + (length == 0 ? SavedState.ARRAY_HEADER : 0));
    }
    lengths[group] = length + added;
    return ByteBuffer.wrap(lists[group], length, added);
  }

  /// Appends a row of `texts`, after its length as an int.
  protected final void appendEntry(int group, Texts texts, int row) {
    int length = texts.length(row);
    extend(group, Integer.BYTES + length)
        .putInt(length)
        .put(texts.bytes(), texts.offsets()[row], length);
  }

  @Override
  public final void merge(Accumulator other, int[] from, int[] to, int length) {
    for (int index = 0; index < length; index++) {
      ByteBuffer theirs = ((ByteLists) other).list(from[index]);
      extend(to[index], theirs.remaining()).put(theirs);
    }
  }

  @Override
  public final List<SqlType> savedTypes() {
    return List.of(SqlType.VARCHAR);
  }

  @Override
  public final List<Vector> save(int first, int length, Scratch scratch) {
    VectorBuilder saved = new VectorBuilder(Physical.TEXT);
    for (int group = first; group < first + length; group++) {
      saved.appendText(lists[group], 0, lengths[group]);
    }
    return List.of(saved.build());
  }

  @Override
  public final void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    Texts texts = (Texts) saved.getFirst().flatten(scratch);
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      extend(ids[row], texts.length(row))
          .put(texts.bytes(), texts.offsets()[row], texts.length(row));
    }
  }

  @Override
  public final void clear(int count) {
    for (int group = 0; group < count; group++) {
      held.add(lengths[group] == 0 ? 0 : -lists[group].length - SavedState.ARRAY_HEADER);
      lists[group] = EMPTY;
      lengths[group] = 0;
    }
  }

  @Override
  public final long largestBytes() {
    return largest.get();
  }

  /// Its entries are ordered, decoded, joined and handed on.
  @Override
  public final int copiesToFinish() {
    return 5;
  }

  @Override
  public final boolean grows() {
    return true;
  }

  @Override
  public final long bytes() {
    return 8L * lists.length + held.sum();
  }
}
