package dev.galena.segment;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Chooses and writes the nested encodings that [Encoding] reads.
final class Encoder {
  /// The engine works once for each run, so even short runs pay.
  private static final int MIN_MEAN_RUN = 2;

  /// Booleans are handled 64 at a time, which only long runs beat.
  private static final int MIN_MEAN_FLAG_RUN = RowSet.LIST_RATIO;

  private final SqlType type;
  private final boolean coded;
  private final Output description;
  private final Output data;

  /// If `coded`, the values that it is given are the codes of a column of `type`.
  Encoder(SqlType type, boolean coded, Output description, Output data) {
    this.type = type;
    this.coded = coded;
    this.description = description;
    this.data = data;
  }

  /// Writes a flattened vector, and tells whether it became runs.
  boolean write(Vector flat) {
    Mask starts = runStarts(flat);
    if (starts == null) {
      writeRows(flat);
      return false;
    }
    description.putByte(Format.RUNS);
    RowSet.write(starts, description, data);
    writeRows(flat.select(starts, Scratch.HEAP));
    return true;
  }

  /// The rows that start a run, or null if runs do not pay. Runs of NULL do not count, as a NULL
  /// costs only a bit without them.
  private @Nullable Mask runStarts(Vector flat) {
    Flat values = (Flat) (flat instanceof Sparse sparse ? sparse.values() : flat);
    Mask changes = changes(values);
    long minMean = isFlags() ? MIN_MEAN_FLAG_RUN : MIN_MEAN_RUN;
    if (flat.rows() == 0 || changes.count() * minMean > values.rows()) {
      return null;
    }
    if (!(flat instanceof Sparse(Mask filled, _))) {
      return changes;
    }
    Mask starts = filled.narrow(changes, Scratch.HEAP).or(edges(filled), Scratch.HEAP);
    return 2L * starts.count() > flat.rows() && 2L * values.rows() < flat.rows() ? null : starts;
  }

  /// The first row, and each row whose bit differs from the one before.
  private static Mask edges(Mask mask) {
    long[] edges = new long[Mask.wordCount(mask.rows())];
    long before = ~mask.words()[0] & 1;
    for (int word = 0; word < edges.length; word++) {
      long bits = mask.words()[word];
      edges[word] = bits ^ (bits << 1 | before);
      before = bits >>> 63;
    }
    return new Mask(edges, mask.rows());
  }

  /// The first row, and each row whose value differs from the one before.
  private static Mask changes(Flat flat) {
    return switch (flat) {
      case Longs(long[] values, int rows) -> changes(values, rows);
      case Doubles(double[] values, int rows) ->
          changes(
              Arrays.stream(values, 0, rows).mapToLong(Double::doubleToLongBits).toArray(), rows);
      case Wides(long[] highs, long[] lows, int rows) ->
          changes(highs, rows).or(changes(lows, rows), Scratch.HEAP);
      case Texts _ -> throw new IllegalArgumentException("text is stored as codes");
    };
  }

  private static Mask changes(long[] values, int rows) {
    long[] words = new long[Mask.wordCount(rows) + 1];
    for (int from = 0; from < rows; from += 64) {
      words[from >>> 6] = changeBits(values, Math.max(from, 1), Math.min(rows, from + 64));
    }
    words[0] |= 1;
    return new Mask(words, rows);
  }

  private static long changeBits(long[] values, int from, int to) {
    long bits = 0;
    for (int row = from; row < to; row++) {
      long difference = values[row] ^ values[row - 1];
      bits |= (difference | -difference) >>> 63 << row;
    }
    return bits;
  }

  private void writeRows(Vector flat) {
    switch (flat) {
      case Sparse(Mask filled, Vector values) -> {
        description.putByte(Format.SPARSE);
        RowSet.write(filled, description, data);
        writeRows(values);
      }
      case Longs(long[] values, int rows) when isFlags() -> {
        long[] words = new long[Mask.wordCount(rows)];
        for (int row = 0; row < rows; row++) {
          words[row >>> 6] |= values[row] << row;
        }
        description.putByte(Format.FLAGS);
        RowSet.write(new Mask(words, rows), description, data);
      }
      case Longs(long[] values, int rows) -> {
        description.putByte(coded ? Format.CODES : Format.LONGS);
        Packer.write(values, rows, description, data);
      }
      case Doubles doubles -> {
        description.putByte(Format.DOUBLES);
        DoubleEncoding.write(doubles, description, data);
      }
      case Wides wides -> {
        description.putByte(Format.WIDES);
        WideEncoding.write(wides, type.isNumber(), description, data);
      }
      default -> throw new IllegalArgumentException(flat.getClass() + " is not flattened");
    }
  }

  private boolean isFlags() {
    return !coded && type.kind() == SqlType.Kind.BOOLEAN;
  }
}
