package dev.galena.sort;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.galena.column.Batch;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.plan.SortKey;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowOrderTest {
  @Test
  void agreesWithAStableComparisonSort() {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      int rows = random.nextInt(seed % 20 == 0 ? 10_000 : 300);
      RandomRows table = RandomRows.of(random, rows);
      int[] order = RowOrder.sort(table.batch(0, rows, random), table.types(), table.keys());
      assertEquals(
          table.sorted(), IntStream.of(order).mapToObj(table.rows()::get).toList(), "seed " + seed);
    }
  }

  @Test
  void sortsTextsThatShareVeryLongBeginnings() {
    VectorBuilder texts = new VectorBuilder(Physical.TEXT);
    String common = "x".repeat(1_000_000);
    List.of("b", "", "a", "b").forEach(end -> texts.appendText(common + end));
    int[] order =
        RowOrder.sort(
            Batch.of(List.of(texts.build()), 4),
            List.of(SqlType.VARCHAR),
            List.of(new SortKey(0, true, false)));
    assertArrayEquals(new int[] {0, 3, 2, 1}, order);
  }
}
