package dev.galena.catalog;

import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Manifest.TableEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// A table as a transaction has changed it so far. The transaction guards it.
final class TableDraft {
  final long id;
  final TreeMap<Long, SegmentEntry> segments = new TreeMap<>();
  TableSchema schema;
  int nextColumn;
  @Nullable Long dictionary;
  long nextPosition;

  private final TableEntry original;
  private Map<String, String> storedTokens = Map.of();
  private @Nullable Map<String, String> tokens;

  TableDraft(TableEntry entry) {
    original = entry;
    id = entry.id();
    schema = entry.schema();
    nextColumn = entry.nextColumn();
    dictionary = entry.dictionary();
    entry.segments().forEach(segment -> segments.put(segment.position(), segment));
    nextPosition = segments.isEmpty() ? 0 : segments.lastKey() + 1;
  }

  /// The tokens, which the caller may change. They are read when first needed.
  Map<String, String> tokens(CatalogReader reader) {
    if (tokens == null) {
      storedTokens = reader.tokens(original);
      tokens = new HashMap<>(storedTokens);
    }
    return tokens;
  }

  /// The tokens as they were read, or none if they never were.
  Set<Row> tokenRowsBefore() {
    return rowsOf(storedTokens);
  }

  Set<Row> tokenRowsAfter() {
    return rowsOf(tokens == null ? Map.of() : tokens);
  }

  private Set<Row> rowsOf(Map<String, String> values) {
    return values.entrySet().stream()
        .map(token -> Relation.TOKENS.row(id, token.getKey(), token.getValue()))
        .collect(Collectors.toSet());
  }

  TableEntry toEntry() {
    long checksum = tokens == null ? original.tokenChecksum() : Row.checksum(tokenRowsAfter());
    return new TableEntry(
        id, schema, nextColumn, dictionary, checksum, List.copyOf(segments.values()));
  }
}
