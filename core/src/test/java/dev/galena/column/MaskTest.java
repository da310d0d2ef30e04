package dev.galena.column;

import static dev.galena.column.RandomVectors.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MaskTest {
  @Property(tries = 400, seed = "1")
  void setOperationsMatchBruteForce(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    RandomVectors make = new RandomVectors(new Random(seed));
    Scratch scratch = make.dirtyScratch();
    int rows = make.size(700);
    BitSet left = make.bits(rows);
    BitSet right = make.bits(rows);
    Mask mask = make.mask(left, rows);
    Mask other = make.mask(right, rows);

    assertHolds(mask.and(other, scratch), rows, row -> left.get(row) && right.get(row));
    assertHolds(mask.or(other, scratch), rows, row -> left.get(row) || right.get(row));
    assertHolds(mask.not(scratch), rows, row -> !left.get(row));
    assertHolds(mask.copy(), rows, left::get);
    assertHolds(Mask.filled(true, rows, scratch), rows, _ -> true);

    int[] kept = right.stream().toArray();
    assertThat(Arrays.copyOf(other.positions(scratch), kept.length + 1))
        .isEqualTo(IntStream.concat(right.stream(), IntStream.of(rows)).toArray());
    assertThat(right.stream().map(other::rank).toArray())
        .isEqualTo(IntStream.range(0, kept.length).toArray());
    assertHolds(mask.select(other, scratch), kept.length, index -> left.get(kept[index]));
    assertHolds(mask.take(kept, kept.length, scratch), kept.length, index -> left.get(kept[index]));

    BitSet inner = make.bits(kept.length);
    assertHolds(
        other.narrow(make.mask(inner, kept.length), scratch),
        rows,
        row -> right.get(row) && inner.get(Arrays.binarySearch(kept, row)));
  }

  @Property(tries = 400, seed = "2")
  void runOperationsMatchBruteForce(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    RandomVectors make = new RandomVectors(new Random(seed));
    Scratch scratch = make.dirtyScratch();
    int rows = make.size(700);
    BitSet begun = make.bits(rows);
    begun.set(0, rows > 0);
    int runs = begun.cardinality();
    int[] runOf =
        IntStream.range(0, rows).map(row -> begun.get(0, row + 1).cardinality() - 1).toArray();
    BitSet kept = make.bits(rows);
    int[] keptRuns = kept.stream().map(row -> runOf[row]).toArray();
    BitSet chosen = make.bits(runs);
    Mask starts = make.mask(begun, rows);
    Mask keep = make.mask(kept, rows);

    assertHolds(
        starts.rowsOfRuns(make.mask(chosen, runs), scratch), rows, row -> chosen.get(runOf[row]));
    assertHolds(
        starts.runsMeeting(keep, scratch), runs, run -> Arrays.binarySearch(keptRuns, run) >= 0);
    assertHolds(
        starts.firstOfRuns(keep, scratch),
        rows,
        row -> kept.nextSetBit(begun.previousSetBit(row)) == row);
    assertHolds(
        starts.startsWithin(keep, scratch),
        keptRuns.length,
        index -> index == 0 || keptRuns[index] != keptRuns[index - 1]);
    int[] floors = starts.floorRanks(kept.stream().toArray(), keptRuns.length, scratch);
    assertThat(Arrays.copyOf(floors, keptRuns.length)).isEqualTo(keptRuns);
  }

  private static void assertHolds(Mask mask, int rows, IntPredicate member) {
    BitSet expected = where(rows, member);
    assertThat(mask.rows()).isEqualTo(rows);
    assertThat(BitSet.valueOf(Arrays.copyOf(mask.words(), Mask.wordCount(rows))))
        .isEqualTo(expected);
    assertThat(mask.count()).isEqualTo(expected.cardinality());
  }
}
