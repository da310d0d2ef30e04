package dev.galena.catalog;

import dev.galena.column.Physical;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// All that the catalog says as of one commit, apart from tokens.
///
/// @param retired oldest first
record Manifest(
    long version,
    List<TableEntry> tables,
    List<View> views,
    List<DictionaryEntry> dictionaries,
    List<RetiredFile> retired) {
  static final Manifest EMPTY = new Manifest(0, List.of(), List.of(), List.of(), List.of());

  /// @param nextColumn the number of the next column to be added
  /// @param segments by position
  record TableEntry(
      long id,
      TableSchema schema,
      int nextColumn,
      @Nullable Long dictionary,
      long tokenChecksum,
      List<SegmentEntry> segments) {}

  /// @param position orders a table's segments as they were added
  record SegmentEntry(long position, UUID identity, int rows, long bytes) {
    String file() {
      return FileKind.SEGMENT.name(identity);
    }
  }

  /// @param files by first id, from id 1 on and without gaps
  record DictionaryEntry(long id, Physical physical, List<IdFileEntry> files) {}

  record IdFileEntry(int firstId, UUID identity, int count, long bytes) {
    String file() {
      return FileKind.IDS.name(identity);
    }

    int endId() {
      return firstId + count;
    }
  }

  /// A file that `version` is the first not to name.
  record RetiredFile(long version, String name) {}

  /// The files of the tables and dictionaries.
  Set<String> files() {
    Set<String> files = new HashSet<>();
    for (TableEntry table : tables) {
      table.segments().forEach(segment -> files.add(segment.file()));
    }
    for (DictionaryEntry dictionary : dictionaries) {
      dictionary.files().forEach(ids -> files.add(ids.file()));
    }
    return files;
  }
}
