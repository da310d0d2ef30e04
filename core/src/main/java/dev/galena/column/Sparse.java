package dev.galena.column;

/// One row of `values` for each row of `filled`, and NULL in the other rows.
public record Sparse(Mask filled, Vector values) implements Vector {
  /// Takes the plainest shape: no wrapper if every row is filled.
  public static Vector of(Mask filled, Vector values) {
    return filled.isFull() ? values : new Sparse(filled, values);
  }

  @Override
  public int rows() {
    return filled.rows();
  }

  @Override
  public Vector flatten(Scratch scratch) {
    Vector flat = values.flatten(scratch);
    return flat instanceof Sparse inner
        ? of(filled.narrow(inner.filled, scratch), inner.values)
        : of(filled, flat);
  }

  @Override
  public Vector take(int[] positions, int length, Scratch scratch) {
    Mask taken = filled.take(positions, length, scratch);
    int[] rows = Gather.select(positions, taken, scratch);
    int[] ranks = filled.floorRanks(rows, taken.count(), scratch);
    return of(taken, values.take(ranks, taken.count(), scratch));
  }

  @Override
  public Vector select(Mask keep, Scratch scratch) {
    Mask kept = keep.select(filled, scratch);
    return of(filled.select(keep, scratch), kept.isFull() ? values : values.select(kept, scratch));
  }

  @Override
  public Mask present(Scratch scratch) {
    Mask inner = values.present(scratch);
    return inner == null ? filled : filled.narrow(inner, scratch);
  }
}
