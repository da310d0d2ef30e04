package dev.galena.catalog;

import dev.galena.segment.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A table of some segments. Not a record, so that it is compared and hashed by identity.
final class StoredTable implements Table {
  private final TableSchema schema;
  private final List<Segment> segments;
  private final long rows;
  private final @Nullable IdDictionary ids;

  StoredTable(TableSchema schema, List<Segment> segments, @Nullable IdDictionary ids) {
    this.schema = schema;
    this.segments = segments;
    this.rows = segments.stream().mapToLong(Segment::rows).sum();
    this.ids = ids;
  }

  @Override
  public TableSchema schema() {
    return schema;
  }

  @Override
  public List<Segment> segments() {
    return segments;
  }

  @Override
  public long rows() {
    return rows;
  }

  @Override
  public @Nullable IdDictionary ids() {
    return ids;
  }

  @Override
  public String toString() {
    return schema.name();
  }
}
