package dev.galena.ingest.keys;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;

/// Hashes that stand for values in statistics.
final class ValueHashes {
  static final long NULL = 0;

  private static final Hasher64 HASHER = Hashing.komihash5_0();

  private ValueHashes() {}

  static long[] of(Vector vector, Scratch scratch) {
    Vector flat = vector.flatten(scratch);
    Flat values = (Flat) (flat instanceof Sparse sparse ? sparse.values() : flat);
    Mask filled = flat.present(scratch);
    long[] hashes = new long[flat.rows()];
    for (int row = 0, index = 0; row < hashes.length; row++) {
      hashes[row] = filled == null || filled.get(row) ? hash(values, index++) : NULL;
    }
    return hashes;
  }

  private static long hash(Flat values, int row) {
    return switch (values) {
      case Longs longs -> HASHER.hashLongLongToLong(longs.values()[row], 1);
      case Doubles doubles -> HASHER.hashLongLongToLong(Doubles.orderKey(doubles.values()[row]), 1);
      case Wides wides -> HASHER.hashLongLongToLong(wides.lows()[row], wides.highs()[row]);
      case Texts texts ->
          HASHER.hashBytesToLong(texts.bytes(), texts.offsets()[row], texts.length(row));
    };
  }
}
