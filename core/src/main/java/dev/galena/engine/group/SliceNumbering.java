package dev.galena.engine.group;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;

/// Numbers a slice-local column with no table: NULL is 0, and the slice's ids follow from 1.
public final class SliceNumbering implements Numbering {
  private final Dictionary ids;
  private Slice slice = new Slice(0, 1);

  public SliceNumbering(Dictionary ids) {
    this.ids = ids;
  }

  @Override
  public int size() {
    return slice.width() + 1;
  }

  @Override
  public long bytes() {
    return 0;
  }

  @Override
  public int[] number(Vector values, Scratch scratch) {
    int rows = values.rows();
    return switch (values) {
      case Coded(int[] codes, _, Dictionary dictionary) when dictionary.equals(ids) -> {
        int[] numbers = scratch.ints(rows);
        int base = base();
        for (int row = 0; row < rows; row++) {
          numbers[row] = Math.max(codes[row] - base, 0);
        }
        yield numbers;
      }
      case Runs(Mask starts, Vector runs) -> Gather.repeat(number(runs, scratch), starts, scratch);
      case Constant(Vector value, _) -> Gather.fill(number(value, scratch)[0], rows, scratch);
      case Sparse(Mask filled, Vector inner) ->
          Gather.scatter(number(inner, scratch), filled, 0, scratch);
      default -> {
        if (rows > 0) {
          throw new IllegalStateException("a slice-local column has lost its ids");
        }
        yield scratch.ints(0);
      }
    };
  }

  @Override
  public Coded decode(int[] numbers, int length, Scratch scratch) {
    int[] codes = scratch.ints(length);
    int base = base();
    for (int row = 0; row < length; row++) {
      codes[row] = (numbers[row] + base) & (-numbers[row] >> 31);
    }
    return new Coded(codes, length, ids);
  }

  private int base() {
    return Math.max(slice.firstId() - 1, 0);
  }

  @Override
  public void restart(Slice next) {
    slice = next;
  }

  @Override
  public Numbering lookup() {
    return this;
  }
}
