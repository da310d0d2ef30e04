package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;

/// AND or OR, in three-valued logic. An operand that may fail sees only the undecided rows.
///
/// @param deciding the value that settles a row: true for OR, false for AND
record Junction(List<Branch> operands, boolean deciding) implements Evaluator {
  @Override
  public Vector evaluate(Batch batch, Scratch scratch) {
    Mask decided = Mask.filled(false, batch.rows(), scratch);
    Mask known = null;
    for (Branch operand : operands) {
      if (decided.isFull()) {
        break;
      }
      Vector values = operand.evaluate(batch, decided.not(scratch), scratch);
      Mask truth = Truth.of(values, scratch);
      Mask present = values.present(scratch);
      Mask settles = deciding ? truth : truth.not(scratch);
      if (present != null) {
        settles = settles.and(present, scratch);
        known = known == null ? present : known.and(present, scratch);
      }
      decided = decided.or(settles, scratch);
    }
    return Truth.vector(
        deciding ? decided : decided.not(scratch),
        known == null ? null : known.or(decided, scratch),
        scratch);
  }
}
