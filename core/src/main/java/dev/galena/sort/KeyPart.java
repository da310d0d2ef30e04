package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Doubles;
import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import dev.galena.column.nested.JsonOrder;
import dev.galena.plan.SortKey;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/// A piece of a sort key, which gives each row a long. Rows sort as their parts' longs ascend.
sealed interface KeyPart {
  /// Writes the longs of the rows `order[from..from + rows)` to the start of `keys`.
  void read(int[] order, int from, int rows, int depth, long[] keys);

  /// Whether rows that tie on `key` may still differ at the next depth.
  boolean continuesAfter(long key);

  /// The parts of one key, the most significant first.
  static List<KeyPart> of(Vector column, SqlType type, SortKey key) {
    Vector vector = column instanceof Runs runs ? runs.expand(Scratch.HEAP) : column;
    if (vector instanceof Constant) {
      return List.of();
    }
    if (type.physical() == Physical.TEXT
        && vector instanceof Coded coded
        && coded.dictionary().size() <= coded.rows() / 2) {
      return List.of(ranks(coded, type, key));
    }
    Dense dense = Dense.of(vector);
    List<KeyPart> parts = new ArrayList<>();
    if (dense.present() != null) {
      long[] present = new Flags(dense.present()).flatten(Scratch.HEAP).values();
      parts.add(new Numbers(present, key.nullsFirst() ? 0 : -1));
    }
    long flip = key.descending() ? -1 : 0;
    switch (dense.values()) {
      case Longs longs -> parts.add(new Numbers(longs.values(), flip));
      case Doubles(double[] values, int rows) -> {
        long[] keys = new long[rows];
        for (int row = 0; row < rows; row++) {
          keys[row] = Doubles.orderKey(values[row]);
        }
        parts.add(new Numbers(keys, flip));
      }
      case Wides wides -> {
        parts.add(new Numbers(wides.highs(), flip));
        if (type.kind() != SqlType.Kind.INTERVAL) {
          parts.add(new Numbers(wides.lows(), flip ^ Long.MIN_VALUE));
        }
      }
      case Texts texts -> parts.add(new Text(JsonOrder.keys(texts, type), flip));
    }
    return List.copyOf(parts);
  }

  /// Sorts the dictionary once, and gives each row its entry's place.
  private static KeyPart ranks(Coded coded, SqlType type, SortKey key) {
    Vector entries = coded.dictionary().entries();
    int[] order =
        RowOrder.sort(
            Batch.of(List.of(entries), entries.rows()),
            List.of(type),
            List.of(new SortKey(0, key.descending(), key.nullsFirst())));
    Dense dense = Dense.of(entries);
    Texts texts = JsonOrder.keys((Texts) dense.values(), type);
    long[] ranks = new long[order.length];
    for (int index = 1; index < order.length; index++) {
      int entry = order[index];
      int before = order[index - 1];
      boolean equal =
          dense.isNull(entry) == dense.isNull(before) && texts.compare(entry, texts, before) == 0;
      ranks[entry] = equal ? ranks[before] : index;
    }
    Longs ofEntries = new Longs(ranks, ranks.length);
    return new Numbers(ofEntries.take(coded.codes(), coded.rows(), Scratch.HEAP).values(), 0);
  }

  /// The values with the bits of `flip` inverted.
  @SuppressWarnings("ArrayRecordComponent")
  record Numbers(long[] values, long flip) implements KeyPart {
    @Override
    public void read(int[] order, int from, int rows, int depth, long[] keys) {
      for (int index = 0; index < rows; index++) {
        keys[index] = values[order[from + index]] ^ flip;
      }
    }

    @Override
    public boolean continuesAfter(long key) {
      return false;
    }
  }

  /// Seven bytes for each depth, padded with zeros, above a count of the bytes that are left.
  record Text(Texts texts, long flip) implements KeyPart {
    private static final int STEP = Long.BYTES - 1;
    private static final VarHandle WORD =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    @Override
    public void read(int[] order, int from, int rows, int depth, long[] keys) {
      byte[] bytes = texts.bytes();
      int[] offsets = texts.offsets();
      for (int index = 0; index < rows; index++) {
        int row = order[from + index];
        int start = offsets[row] + depth * STEP;
        int left = offsets[row + 1] - start;
        long key;
        if (left > STEP) {
          key = ((long) WORD.get(bytes, start) & ~0xFFL) | Long.BYTES;
        } else {
          key = left;
          for (int at = 0; at < left; at++) {
            key |= (bytes[start + at] & 0xFFL) << (Byte.SIZE * (STEP - at));
          }
        }
        keys[index] = key ^ Long.MIN_VALUE ^ flip;
      }
    }

    @Override
    public boolean continuesAfter(long key) {
      return ((key ^ flip) & 0xFF) > STEP;
    }
  }
}
