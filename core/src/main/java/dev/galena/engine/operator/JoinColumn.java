package dev.galena.engine.operator;

import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Gather;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.engine.group.Slice;
import dev.galena.engine.group.SliceNumbering;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/// One column of a join's right rows.
final class JoinColumn {
  private final SqlType type;

  /// Is given for a slice-local column, which must keep its ids.
  private final @Nullable SliceNumbering local;

  private final IntArrayList numbers = new IntArrayList();
  private final VectorBuilder builder;
  private Dictionary values;

  JoinColumn(SqlType type, @Nullable SliceNumbering local) {
    this.type = type;
    this.local = local;
    this.builder = new VectorBuilder(type.physical());
    this.values = new VectorDictionary(builder.build());
  }

  void restart(Slice slice) {
    builder.clear();
    numbers.clear();
    if (local != null) {
      local.restart(slice);
    }
  }

  void append(Vector vector, Scratch scratch) {
    if (local == null) {
      builder.append(vector, scratch);
    } else {
      numbers.addElements(numbers.size(), local.number(vector, scratch), 0, vector.rows());
    }
  }

  long bytes() {
    return builder.retainedBytes() + (long) Integer.BYTES * numbers.elements().length;
  }

  void seal() {
    values = new VectorDictionary(builder.build());
  }

  /// Text comes coded by row, so that later work on it is done once for each right row.
  Vector take(int[] rows, int length, Scratch scratch) {
    if (local != null) {
      return local.decode(Gather.take(numbers.elements(), rows, length, scratch), length, scratch);
    }
    return type.physical() == Physical.TEXT
        ? new Coded(rows, length, values)
        : values.take(rows, length, scratch);
  }
}
