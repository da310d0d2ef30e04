package dev.galena.sql.algebra;

import com.google.common.collect.ImmutableList;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.MetadataHandlerProvider;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// Answers "unknown" to all that Calcite's builder, trimmer and planner ask about the algebra. To
/// find out, Calcite would evaluate operators that it does not know, take exponential time on
/// nested joins, and first generate code for each kind of question. A new rule's questions belong
/// here too.
final class Metadata extends RelMetadataQuery {
  private static final MetadataHandlerProvider NO_HANDLERS =
      new MetadataHandlerProvider() {
        @Override
        @SuppressWarnings("NullAway") // The methods below use no handler.
        public <H extends MetadataHandler<?>> H handler(Class<H> kind) {
          return null;
        }
      };

  Metadata() {
    super(NO_HANDLERS);
  }

  @Override
  public @Nullable Boolean areColumnsUnique(
      RelNode rel, ImmutableBitSet columns, boolean ignoreNulls) {
    return null;
  }

  @Override
  public @Nullable Double getMaxRowCount(RelNode rel) {
    return null;
  }

  @Override
  public @Nullable Boolean isEmpty(RelNode rel) {
    return null;
  }

  @Override
  public @Nullable ImmutableList<RelCollation> collations(RelNode rel) {
    return null;
  }
}
