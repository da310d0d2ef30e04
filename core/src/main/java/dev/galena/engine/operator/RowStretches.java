package dev.galena.engine.operator;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIntBiConsumer;

/// Some rows of a segment, as stretches in ascending order.
final class RowStretches {
  /// Where each stretch begins and ends.
  private final IntArrayList edges = new IntArrayList(2);

  private int rows;

  static RowStretches all(int rows) {
    RowStretches all = new RowStretches();
    all.add(0, rows);
    return all;
  }

  /// Adds rows that come after all that it has.
  void add(int from, int to) {
    if (!edges.isEmpty() && edges.topInt() == from) {
      edges.popInt();
    } else {
      edges.add(from);
    }
    edges.add(to);
    rows += to - from;
  }

  int rows() {
    return rows;
  }

  /// Gives `reader` the stretches that hold its rows from the `first` up to the `end`, counting
  /// only the rows that it has.
  void read(int first, int end, IntIntBiConsumer reader) {
    for (int edge = 0, before = 0; edge < edges.size() && before < end; edge += 2) {
      int from = edges.getInt(edge);
      int length = edges.getInt(edge + 1) - from;
      if (before + length > first) {
        reader.accept(from + Math.max(0, first - before), from + Math.min(length, end - before));
      }
      before += length;
    }
  }
}
