package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.engine.group.Carrier;
import java.util.List;

/// Rows that a spill has taken out of their slices, given back slice by slice.
final class Resliced implements Stage {
  private final Sliced sliced;
  private final Carrier carrier;
  private final Buckets bySlice;

  Resliced(Query query, Sliced sliced, List<SqlType> types) {
    this.sliced = sliced;
    this.carrier = Sliced.carrier(sliced, types);
    this.bySlice = new Buckets(query, carrier.types(), sliced.slices().count());
  }

  /// Any id of a row tells its slice. A row with none may go with the NULL entity.
  void add(Worker worker, Batch batch) {
    Batch packed = carrier.pack(batch, worker.scratch());
    int[] slices = Gather.fill(0, batch.rows(), worker.scratch());
    for (int column : sliced.columns()) {
      long[] ids = ((Longs) packed.column(column)).values();
      for (int row = 0; row < batch.rows(); row++) {
        slices[row] = Math.max(slices[row], sliced.slices().indexOf((int) ids[row]));
      }
    }
    bySlice.add(worker, packed, slices);
  }

  @Override
  public int prepare() {
    bySlice.finish();
    return sliced.slices().count();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return slice ->
        bySlice.read(
            slice,
            slice + 1,
            worker,
            batch -> sink.accept(carrier.unpack(batch, worker.scratch())));
  }

  @Override
  public void release() {
    bySlice.close();
  }
}
