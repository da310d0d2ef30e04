package dev.galena.catalog;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.util.Arrays;

/// A batch of keys on its way through the runs of a dictionary. It belongs to one thread.
final class IdSearch {
  final Texts keys;
  final long[] hashes;

  /// The id of each key, or -1.
  final int[] ids;

  /// The keys that have no id yet, in their order: the first `missingCount` elements.
  final int[] missing;

  int missingCount;

  /// Room for the places that are fetched together.
  final long[] places;

  /// For each key of a stride, the index that its slot names.
  final int[] candidates;

  /// Takes values that are read only to bring them into the cache, so that the reads stay.
  long touched;

  IdSearch(Texts keys, Hasher64 hasher, int[] ids, Scratch scratch) {
    this.keys = keys;
    this.hashes = hash(keys, hasher, scratch);
    this.ids = ids;
    this.candidates = scratch.ints(IdRun.STRIDE);
    this.places = scratch.longs(2 * IdRun.STRIDE);
    this.missing = scratch.sequence(0, keys.rows());
    this.missingCount = keys.rows();
    Arrays.fill(ids, 0, keys.rows(), -1);
  }

  /// Each dictionary hashes in its own way, so nobody can choose values that collide.
  static Hasher64 hasher(long dictionary) {
    return Hashing.xxh3_64(dictionary);
  }

  static long[] hash(Texts keys, Hasher64 hasher, Scratch scratch) {
    long[] hashes = scratch.longs(keys.rows());
    for (int row = 0; row < keys.rows(); row++) {
      hashes[row] = hasher.hashBytesToLong(keys.bytes(), keys.offsets()[row], keys.length(row));
    }
    return hashes;
  }
}
