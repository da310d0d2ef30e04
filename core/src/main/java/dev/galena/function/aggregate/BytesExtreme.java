package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The least or greatest of texts, or of wide values written as bytes that sort as they do.
final class BytesExtreme extends ValueAccumulator {
  private static final int WIDE_BYTES = 16;

  private final Physical physical;
  private final int direction;
  private final List<byte @Nullable []> best = new ArrayList<>();

  BytesExtreme(Physical physical, boolean greatest) {
    this.physical = physical;
    this.direction = greatest ? 1 : -1;
  }

  @Override
  public void reserve(int count) {
    while (best.size() < count) {
      best.add(null);
    }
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
  boolean hasValue(int group) {
    return best.get(group) != null;
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(physical);
    for (int index = 0; index < length; index++) {
      byte[] bytes = Objects.requireNonNull(best.get(groups[index]));
      if (physical == Physical.TEXT) {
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
    Collections.fill(best.subList(0, count), null);
  }
}
