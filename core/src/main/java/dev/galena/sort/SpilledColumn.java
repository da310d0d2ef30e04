package dev.galena.sort;

import dev.galena.column.Coded;
import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;

/// One column of a spilled run. Its methods are those of [Run].
sealed interface SpilledColumn {
  Vector take(int[] positions, int length, Scratch scratch);

  default long textBytes(int from, int to) {
    return 0;
  }

  record OfLongs(Lane lane) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      return new Longs(lane.take(positions, length, scratch), length);
    }
  }

  record OfDoubles(Lane lane) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      long[] bits = lane.take(positions, length, scratch);
      double[] values = scratch.doubles(length);
      for (int index = 0; index < length; index++) {
        values[index] = Double.longBitsToDouble(bits[index]);
      }
      return new Doubles(values, length);
    }
  }

  record OfWides(Lane highs, Lane lows) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      return new Wides(
          highs.take(positions, length, scratch), lows.take(positions, length, scratch), length);
    }
  }

  record OfCodes(Lane lane, TextCoder coder) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      int[] codes = new Longs(lane.take(positions, length, scratch), length).toInts(scratch);
      return new Coded(codes, length, coder.dictionary());
    }

    @Override
    public long textBytes(int from, int to) {
      long[] codes = lane.read(from, to - from, Scratch.HEAP);
      return coder.textBytes(new Longs(codes, to - from).toInts(Scratch.HEAP), to - from);
    }
  }

  /// The rows' bytes lie end to end from `start`, and `ends` holds where each row's end.
  record OfTexts(long start, Lane ends) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      int[] offsets = scratch.ints(length + 1);
      offsets[0] = 0;
      int first = positions[0];
      if (positions[length - 1] - first == length - 1) {
        long[] rowEnds = ends.read(first, length, scratch);
        long base = offset(first);
        for (int index = 0; index < length; index++) {
          offsets[index + 1] = (int) (rowEnds[index] - base);
        }
        byte[] bytes = scratch.bytes(offsets[length]);
        copy(first, bytes, 0, offsets[length]);
        return new Texts(bytes, offsets, length);
      }
      for (int index = 0; index < length; index++) {
        int row = positions[index];
        offsets[index + 1] = offsets[index] + (int) textBytes(row, row + 1);
      }
      byte[] bytes = scratch.bytes(offsets[length]);
      for (int index = 0; index < length; index++) {
        copy(positions[index], bytes, offsets[index], offsets[index + 1] - offsets[index]);
      }
      return new Texts(bytes, offsets, length);
    }

    @Override
    public long textBytes(int from, int to) {
      return offset(to) - offset(from);
    }

    private long offset(int row) {
      return row == 0 ? 0 : ends.get(row - 1);
    }

    private void copy(int row, byte[] target, int at, int bytes) {
      ends.file().read(start + offset(row), target, at, bytes);
    }
  }

  /// `present` holds 0 for the NULL rows, whose `values` mean nothing.
  record WithNulls(Lane present, SpilledColumn values) implements SpilledColumn {
    @Override
    public Vector take(int[] positions, int length, Scratch scratch) {
      long[] flags = present.take(positions, length, scratch);
      long[] words = scratch.longs(Mask.wordCount(length));
      for (int from = 0; from < length; from += Long.SIZE) {
        long bits = 0;
        for (int index = from, end = Math.min(length, from + Long.SIZE); index < end; index++) {
          bits |= flags[index] << index;
        }
        words[from / Long.SIZE] = bits;
      }
      Mask filled = new Mask(words, length);
      return Sparse.of(filled, values.take(positions, length, scratch).select(filled, scratch));
    }

    @Override
    public long textBytes(int from, int to) {
      return values.textBytes(from, to);
    }
  }
}
