package dev.galena.column;

import static dev.galena.column.RandomVectors.pick;
import static dev.galena.column.RandomVectors.read;
import static dev.galena.column.RandomVectors.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class VectorTest {
  @Property(tries = 1500, seed = "1")
  void everyNestingOfShapesMatchesAList(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    RandomVectors make = new RandomVectors(random);
    Scratch scratch = make.dirtyScratch();
    SqlType type = RandomVectors.TYPES.get(random.nextInt(RandomVectors.TYPES.size()));
    int rows = make.size(300);
    List<Object> values = make.values(type, rows);
    Vector vector = make.shape(type, values);

    assertThat(read(type, vector)).isEqualTo(values);
    assertFlattened(type, vector.flatten(scratch), values);
    assertFlattened(type, vector.copy(), values);

    Mask present = vector.present(scratch);
    assertThat(where(rows, row -> present == null || present.get(row)))
        .isEqualTo(where(rows, row -> values.get(row) != null));

    BitSet keep = make.bits(rows);
    Vector selected = vector.select(make.mask(keep, rows), scratch);
    assertThat(read(type, selected)).isEqualTo(pick(values, keep));
    assertFlattened(type, selected.flatten(scratch), pick(values, keep));

    int[] positions = rows == 0 ? new int[0] : random.ints(make.size(300), 0, rows).toArray();
    List<Object> taken = Arrays.stream(positions).mapToObj(values::get).toList();
    assertThat(read(type, vector.take(positions, positions.length, scratch))).isEqualTo(taken);
    assertThat(
            Arrays.stream(positions)
                .limit(5)
                .mapToObj(row -> Values.get(type, vector, row))
                .toList())
        .isEqualTo(taken.stream().limit(5).toList());
  }

  @Property(tries = 200, seed = "2")
  void builderJoinsVectorsOfAnyShape(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    RandomVectors make = new RandomVectors(random);
    SqlType type = RandomVectors.TYPES.get(random.nextInt(RandomVectors.TYPES.size()));
    VectorBuilder builder = new VectorBuilder(type.physical());
    for (int round = 0; round < 2; round++) {
      List<Object> all = new ArrayList<>();
      for (int piece = 0; piece < 4; piece++) {
        List<Object> values = make.values(type, make.size(150));
        builder.append(make.shape(type, values), make.dirtyScratch());
        all.addAll(values);
      }
      assertFlattened(type, builder.build(), all);
      builder.clear();
    }
  }

  private static void assertFlattened(SqlType type, Vector vector, List<Object> values) {
    assertThat(vector instanceof Sparse).isEqualTo(values.stream().anyMatch(Objects::isNull));
    assertThat(vector instanceof Sparse sparse ? sparse.values() : vector).isInstanceOf(Flat.class);
    assertThat(read(type, vector)).isEqualTo(values);
  }
}
