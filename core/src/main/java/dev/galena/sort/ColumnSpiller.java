package dev.galena.sort;

import dev.galena.column.Coded;
import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;

/// Writes the columns of one run to a spill file, with their rows in a given order.
final class ColumnSpiller {
  private final SpillFile file;
  private final int[] order;
  private final Scratch scratch = new Scratch();

  ColumnSpiller(SpillFile file, int[] order) {
    this.file = file;
    this.order = order;
  }

  /// @param vector what a [ColumnBuffer] built for that column of the layout
  SpilledColumn write(Vector vector, RowLayout layout, int column) {
    if (vector instanceof Coded coded) {
      return new SpilledColumn.OfCodes(codes(coded), layout.coder(column));
    }
    Dense dense = Dense.of(vector);
    SpilledColumn values =
        switch (dense.values()) {
          case Longs longs -> new SpilledColumn.OfLongs(longs(longs.values()));
          case Doubles doubles -> new SpilledColumn.OfDoubles(doubles(doubles.values()));
          case Wides wides -> new SpilledColumn.OfWides(longs(wides.highs()), longs(wides.lows()));
          case Texts texts -> texts(texts);
        };
    Mask present = dense.present();
    return present == null ? values : new SpilledColumn.WithNulls(flags(present), values);
  }

  private Lane codes(Coded coded) {
    int[] codes = coded.codes();
    return Lane.write(
        file,
        order.length,
        0,
        coded.dictionary().size() - 1,
        (chunk, from, length) -> {
          for (int index = 0; index < length; index++) {
            chunk[index] = codes[order[from + index]];
          }
        });
  }

  private Lane longs(long[] values) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int row = 0; row < order.length; row++) {
      min = Math.min(min, values[row]);
      max = Math.max(max, values[row]);
    }
    return Lane.write(
        file,
        order.length,
        min,
        max,
        (chunk, from, length) -> {
          for (int index = 0; index < length; index++) {
            chunk[index] = values[order[from + index]];
          }
        });
  }

  private Lane doubles(double[] values) {
    return Lane.write(
        file,
        order.length,
        Long.MIN_VALUE,
        Long.MAX_VALUE,
        (chunk, from, length) -> {
          for (int index = 0; index < length; index++) {
            chunk[index] = Double.doubleToRawLongBits(values[order[from + index]]);
          }
        });
  }

  private Lane flags(Mask mask) {
    long[] words = mask.words();
    return Lane.write(
        file,
        order.length,
        0,
        1,
        (chunk, from, length) -> {
          for (int index = 0; index < length; index++) {
            int row = order[from + index];
            chunk[index] = words[row >>> 6] >>> row & 1;
          }
        });
  }

  private SpilledColumn texts(Texts texts) {
    int[] ends = new int[order.length];
    long start = file.position();
    for (int from = 0, written = 0; from < order.length; from += Lane.CHUNK) {
      int length = Math.min(Lane.CHUNK, order.length - from);
      long mark = scratch.mark();
      int[] rows = scratch.ints(length);
      System.arraycopy(order, from, rows, 0, length);
      Texts chunk = texts.take(rows, length, scratch);
      for (int index = 0; index < length; index++) {
        ends[from + index] = written + chunk.offsets()[index + 1];
      }
      file.write(chunk.bytes(), chunk.offsets()[length]);
      written += chunk.offsets()[length];
      scratch.release(mark);
    }
    Lane lane =
        Lane.write(
            file,
            order.length,
            0,
            ends[order.length - 1],
            (chunk, from, length) -> {
              for (int index = 0; index < length; index++) {
                chunk[index] = ends[from + index];
              }
            });
    return new SpilledColumn.OfTexts(start, lane);
  }
}
