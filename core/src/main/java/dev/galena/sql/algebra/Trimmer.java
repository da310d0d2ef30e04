package dev.galena.sql.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexNode;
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

  /// Also drops what only the condition reads, or a join above would store it.
  @Override
  public TrimResult trimFields(Filter filter, ImmutableBitSet used, Set<RelDataTypeField> extra) {
    TrimResult trimmed = super.trimFields(filter, used, extra);
    if (used.isEmpty() || used.cardinality() == Rels.width(trimmed.left)) {
      return trimmed;
    }
    List<RexNode> columns = Rels.columns(trimmed.left, 0);
    List<RexNode> kept = new ArrayList<>();
    Mapping moved =
        Mappings.create(MappingType.INVERSE_SURJECTION, Rels.width(filter), used.cardinality());
    for (int column : used) {
      moved.set(column, kept.size());
      kept.add(columns.get(trimmed.right.getTarget(column)));
    }
    return result(Rels.project(trimmed.left, kept), moved);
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
