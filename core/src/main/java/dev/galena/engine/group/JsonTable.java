package dev.galena.engine.group;

import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonOrder;

/// A table of JSON values. Of those that are equal, such as 1 and 1.0, it keeps the first.
final class JsonTable implements ValueTable {
  private final TextTable keys = new TextTable();
  private final VectorBuilder firsts = new VectorBuilder(Physical.TEXT);

  @Override
  public int size() {
    return firsts.rows();
  }

  @Override
  public long bytes() {
    return keys.bytes() + firsts.retainedBytes();
  }

  @Override
  public int[] number(Flat values, boolean add, Scratch scratch) {
    int[] numbers = keys.number(JsonOrder.keys((Texts) values, SqlType.JSON), add, scratch);
    for (int row = 0; add && row < values.rows(); row++) {
      if (numbers[row] > firsts.rows()) {
        Json.of((Texts) values, row).appendTo(firsts);
      }
    }
    return numbers;
  }

  @Override
  public Flat values() {
    return (Flat) firsts.build();
  }

  @Override
  public int[] hashes(int[] numbers, int length) {
    return keys.hashes(numbers, length);
  }
}
