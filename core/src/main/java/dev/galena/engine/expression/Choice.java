package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// CASE. Where every result is a literal, the answer is coded by branch and no value is copied.
///
/// @param results one for each condition, and then the one for all other rows
/// @param literals the results as a dictionary, if they are all literals
record Choice(
    List<Branch> conditions, List<Evaluator> results, @Nullable Dictionary literals, Physical type)
    implements Evaluator {

  @Override
  public Vector evaluate(Batch batch, Scratch scratch) {
    Mask[] chosen = new Mask[results.size()];
    Mask open = Mask.filled(true, batch.rows(), scratch);
    for (int branch = 0; branch < chosen.length; branch++) {
      chosen[branch] = open;
      if (branch < conditions.size() && !open.isEmpty()) {
        Vector condition = conditions.get(branch).evaluate(batch, open, scratch);
        chosen[branch] = Truth.of(condition, scratch).and(open, scratch);
        open = open.and(chosen[branch].not(scratch), scratch);
      }
      if (chosen[branch].isFull()) {
        return results.get(branch).evaluate(batch, scratch);
      }
    }
    if (literals == null) {
      return interleave(batch, chosen, scratch);
    }
    int[] codes = Gather.fill(conditions.size(), batch.rows(), scratch);
    for (int branch = 0; branch < conditions.size(); branch++) {
      Gather.fillWhere(codes, chosen[branch], branch);
    }
    return new Coded(codes, batch.rows(), literals);
  }

  private Vector interleave(Batch batch, Mask[] chosen, Scratch scratch) {
    VectorBuilder values = new VectorBuilder(type);
    int[] sources = scratch.ints(batch.rows());
    for (int branch = 0; branch < chosen.length; branch++) {
      Mask rows = chosen[branch];
      if (rows.isEmpty()) {
        continue;
      }
      Vector result = results.get(branch).evaluate(batch.select(rows, scratch), scratch);
      if (result instanceof Constant constant) {
        Gather.fillWhere(sources, rows, values.rows());
        values.append(constant.value(), scratch);
        continue;
      }
      int[] positions = rows.positions(scratch);
      for (int index = 0, first = values.rows(); index < rows.count(); index++) {
        sources[positions[index]] = first + index;
      }
      values.append(result, scratch);
    }
    return values.build().take(sources, batch.rows(), scratch);
  }
}
