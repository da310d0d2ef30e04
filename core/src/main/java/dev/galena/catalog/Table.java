package dev.galena.catalog;

import dev.galena.segment.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A table as of one snapshot.
public interface Table {
  TableSchema schema();

  /// Nothing may assume that they are days or disjoint. Each is in [TableSchema#rowOrder].
  List<Segment> segments();

  long rows();

  /// The dictionary of the entity, if there is one.
  @Nullable IdDictionary ids();
}
