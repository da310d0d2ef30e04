package dev.galena.sql.algebra;

import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql2rel.RelFieldTrimmer;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.mapping.Mapping;
import org.apache.calcite.util.mapping.MappingType;
import org.apache.calcite.util.mapping.Mappings;

/// Drops unused columns, also below our own kinds of relation. Calcite finds each `trimFields` by
/// reflection, so they are public.
public final class Trimmer extends RelFieldTrimmer {
  Trimmer(RelBuilder builder) {
    super(null, builder);
  }

  public TrimResult trimFields(
      Expansion expansion, ImmutableBitSet used, Set<RelDataTypeField> extra) {
    int inputs = Rels.width(expansion.getInput());
    ImmutableBitSet.Builder needed = used.intersect(ImmutableBitSet.range(inputs)).rebuild();
    expansion.calls().forEach(call -> needed.addAll(call.arguments()));
    TrimResult input = trimChild(expansion, expansion.getInput(), needed.build(), extra);
    RelNode trimmed = expansion.over(input.left, input.right::getTarget);
    Mapping moved =
        Mappings.create(MappingType.INVERSE_SURJECTION, Rels.width(expansion), Rels.width(trimmed));
    input.right.forEach(pair -> moved.set(pair.source, pair.target));
    for (int column = inputs; column < Rels.width(expansion); column++) {
      moved.set(column, column - inputs + Rels.width(input.left));
    }
    return result(trimmed, moved);
  }
}
