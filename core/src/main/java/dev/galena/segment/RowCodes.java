package dev.galena.segment;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.util.Arrays;

/// Gives every row of a vector of any shape the code under which it is stored, 0 for NULL.
final class RowCodes {
  private final boolean entity;
  private Texts entries = (Texts) Flat.empty(Physical.TEXT);
  private final int[] codes;

  /// The entity keeps its ids. Text is numbered from 1 in the order of its distinct values.
  RowCodes(Vector vector, boolean entity) {
    this.entity = entity;
    this.codes = codesOf(vector);
  }

  int[] codes() {
    return codes;
  }

  /// The distinct texts, ascending.
  Texts entries() {
    return entries;
  }

  private int[] codesOf(Vector vector) {
    return switch (vector) {
      case Coded coded -> entity ? coded.codes() : recode(coded);
      case Runs(Mask starts, Vector values) -> Gather.repeat(codesOf(values), starts, Scratch.HEAP);
      case Constant(Vector value, int rows) -> {
        int[] repeated = new int[rows];
        Arrays.fill(repeated, codesOf(value)[0]);
        yield repeated;
      }
      case Sparse(Mask filled, Vector values) -> {
        int[] spread = new int[filled.rows()];
        int[] inner = codesOf(values);
        int[] positions = filled.positions(Scratch.HEAP);
        for (int index = 0; index < filled.count(); index++) {
          spread[positions[index]] = inner[index];
        }
        yield spread;
      }
      case Flat flat when flat.rows() == 0 -> new int[0];
      case Texts texts when !entity -> {
        TextSorter sorter = new TextSorter(texts);
        entries = sorter.distinct();
        yield sorter.ranks();
      }
      case Flat _, Flags _ -> throw new IllegalArgumentException("the column must be coded");
    };
  }

  /// Sorts only the entries that rows use, so a large dictionary costs a bit for each other one.
  private int[] recode(Coded coded) {
    // The size is read once, as a dictionary may grow.
    int size = coded.dictionary().size();
    long[] words = new long[Mask.wordCount(size)];
    int[] given = coded.codes();
    for (int row = 0; row < coded.rows(); row++) {
      words[given[row] >>> 6] |= 1L << given[row];
    }
    Mask used = new Mask(words, size);
    Vector values =
        coded.dictionary().take(used.positions(Scratch.HEAP), used.count(), Scratch.HEAP);
    int[] indexes = used.floorRanks(given, coded.rows(), Scratch.HEAP);
    return Gather.take(codesOf(values), indexes, coded.rows(), Scratch.HEAP);
  }
}
