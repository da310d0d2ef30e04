package dev.galena.function.aggregate;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.OrderKeys;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.nio.ByteBuffer;

/// An accumulator whose sketches hash each value as other users of DataSketches do: a long, a
/// double, or the UTF-8 of a text.
abstract class DistinctSketch<S> extends ObjectStates<S> {
  /// Stands for the empty text, which a sketch would ignore. No UTF-8 has this byte.
  private static final byte[] EMPTY_TEXT = {(byte) 0xFF};

  private final SqlType argument;

  DistinctSketch(AggregateFunction use) {
    super(use.result());
    argument = use.parameter(0);
  }

  abstract void update(S sketch, long value);

  abstract void update(S sketch, ByteBuffer bytes);

  @Override
  protected void addValues(Groups groups, Vector vector, Scratch scratch) {
    Tally tally = Tally.of(groups, vector, scratch);
    Flat values = tally.values();
    for (int row = 0; row < values.rows(); row++) {
      S sketch = state(tally.groups()[row]);
      switch (values) {
        case Longs longs -> update(sketch, longs.values()[row]);
        case Doubles doubles ->
            update(sketch, Double.doubleToLongBits(doubles.values()[row] + 0.0));
        case Wides wides when OrderKeys.existFor(argument) -> update(sketch, wides.highs()[row]);
        case Wides(long[] highs, long[] lows, _) ->
            update(sketch, ByteBuffer.allocate(16).putLong(highs[row]).putLong(lows[row]).flip());
        case Texts texts ->
            update(
                sketch,
                texts.length(row) == 0
                    ? ByteBuffer.wrap(EMPTY_TEXT)
                    : ByteBuffer.wrap(texts.bytes(), texts.offsets()[row], texts.length(row)));
      }
    }
  }
}
