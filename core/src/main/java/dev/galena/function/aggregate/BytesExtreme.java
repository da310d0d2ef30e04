package dev.galena.function.aggregate;

import dev.galena.column.Coded;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/// The least or greatest of texts, or of wide values written as bytes that sort as they do.
final class BytesExtreme extends ValueAccumulator {
  private static final int WIDE_BYTES = 16;

  private final SqlType type;
  private final int direction;
  private final List<byte @Nullable []> best = new ArrayList<>();
  private final LongAdder heldBytes = new LongAdder();

  BytesExtreme(SqlType type, boolean greatest) {
    this.type = type;
    this.direction = greatest ? 1 : -1;
  }

  @Override
  public void reserve(int count) {
    while (best.size() < count) {
      best.add(null);
    }
  }

  /// The codes of a sorted dictionary order as its texts do, so only each group's best is decoded.
  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    Coded coded =
        groups.count() > groups.rows() / 4 ? null : Coded.from(inputs.getFirst(), scratch);
    if (coded == null || !coded.dictionary().isSorted()) {
      super.add(groups, inputs, scratch);
      return;
    }
    int count = groups.count();
    int flip = direction > 0 ? 0 : -1;
    int[] ranks = Gather.fill(0, count, scratch);
    int[] ids = groups.byRow(scratch);
    int[] codes = coded.codes();
    for (int row = 0; row < coded.rows(); row++) {
      ranks[ids[row]] = Math.max(ranks[ids[row]], rank(codes[row], flip));
    }
    for (int group = 0; group < count; group++) {
      ranks[group] = rank(ranks[group], flip);
    }
    Groups each = new Groups(scratch.sequence(0, count), null, count, count);
    super.add(each, List.of(new Coded(ranks, count, coded.dictionary())), scratch);
  }

  /// A code as it is, or if `flip` is -1 in reverse order. NULL stays 0, and it is its own inverse.
  private static int rank(int code, int flip) {
    return ((code ^ flip) - flip) & Integer.MAX_VALUE;
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    Texts texts = values instanceof Wides wides ? toBytes(wides, scratch) : (Texts) values;
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < texts.rows(); row++) {
      offer(ids[row], texts.bytes(), texts.offsets()[row], texts.offsets()[row + 1]);
    }
  }

  private static Texts toBytes(Wides wides, Scratch scratch) {
    ByteBuffer bytes = ByteBuffer.wrap(scratch.bytes(wides.rows() * WIDE_BYTES));
    int[] offsets = scratch.ints(wides.rows() + 1);
    offsets[0] = 0;
    for (int row = 0; row < wides.rows(); row++) {
      bytes.putLong(wides.highs()[row] ^ Long.MIN_VALUE).putLong(wides.lows()[row]);
      offsets[row + 1] = bytes.position();
    }
    return new Texts(bytes.array(), offsets, wides.rows());
  }

  private void offer(int group, byte[] bytes, int from, int to) {
    byte[] held = best.get(group);
    if (held == null
        || Arrays.compareUnsigned(bytes, from, to, held, 0, held.length) * direction > 0) {
      best.set(group, Arrays.copyOfRange(bytes, from, to));
      heldBytes.add(SavedState.ARRAY_HEADER + to - from - size(held));
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    for (int index = 0; index < length; index++) {
      byte[] theirs = ((BytesExtreme) other).best.get(from[index]);
      if (theirs != null) {
        offer(to[index], theirs, 0, theirs.length);
      }
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(type);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(finish(first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    add(groups, saved, scratch);
  }

  @Override
  boolean hasValue(int group) {
    return best.get(group) != null;
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(type.physical());
    for (int index = 0; index < length; index++) {
      byte[] bytes = Objects.requireNonNull(best.get(groups[index]));
      if (type.physical() == Physical.TEXT) {
        results.appendText(bytes, 0, bytes.length);
      } else {
        ByteBuffer halves = ByteBuffer.wrap(bytes);
        results.appendWide(halves.getLong() ^ Long.MIN_VALUE, halves.getLong());
      }
    }
    return (Flat) results.build();
  }

  @Override
  public void clear(int count) {
    for (int group = 0; group < count; group++) {
      heldBytes.add(-size(best.set(group, null)));
    }
  }

  @Override
  public long bytes() {
    return 4L * best.size() + heldBytes.sum();
  }

  private static long size(byte @Nullable [] held) {
    return held == null ? 0 : SavedState.ARRAY_HEADER + held.length;
  }
}
