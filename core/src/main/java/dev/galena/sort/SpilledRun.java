package dev.galena.sort;

import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;
import java.util.stream.IntStream;

/// A run in a [SpillFile], column after column.
record SpilledRun(int rows, List<SpilledColumn> columns) implements Run {
  static SpilledRun write(Run.InMemory run, SpillFile file) {
    RowLayout layout = run.layout();
    ColumnSpiller spiller = new ColumnSpiller(file, run.order());
    return new SpilledRun(
        run.rows(),
        IntStream.range(0, layout.width())
            .mapToObj(column -> spiller.write(run.batch().column(column), layout, column))
            .toList());
  }

  @Override
  public Vector take(int column, int[] positions, int length, Scratch scratch) {
    return columns.get(column).take(positions, length, scratch);
  }

  @Override
  public long textBytes(int column, int from, int to) {
    return columns.get(column).textBytes(from, to);
  }
}
