package dev.galena.catalog;

import dev.galena.base.Names;
import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.catalog.Manifest.IdFileEntry;
import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Manifest.TableEntry;
import dev.galena.catalog.Mappings.MappedFile;
import dev.galena.segment.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// The readable objects of one manifest. What two versions both name is the same object in each.
final class Version {
  static final Version EMPTY = new Version(Manifest.EMPTY);

  private final Manifest manifest;
  private final Map<Long, StoredIds> dictionaries = new HashMap<>();
  private final Map<UUID, IdFile> idFiles = new HashMap<>();
  private final Map<UUID, LazySegment> segments = new HashMap<>();
  private final Map<String, Table> tables = new TreeMap<>();
  private final Map<String, View> views = new TreeMap<>();

  private Version(Manifest manifest) {
    this.manifest = manifest;
    manifest.views().forEach(view -> views.put(Names.fold(view.name()), view));
  }

  /// The version of a later manifest. The dictionaries, which the two share, grow to match it.
  Version next(Manifest later, Mappings mappings) {
    Version next = new Version(later);
    later.dictionaries().forEach(entry -> next.addDictionary(entry, this, mappings));
    later.tables().forEach(entry -> next.addTable(entry, this, mappings));
    return next;
  }

  private void addDictionary(DictionaryEntry entry, Version earlier, Mappings mappings) {
    List<IdFile> files = new ArrayList<>();
    for (IdFileEntry fileEntry : entry.files()) {
      IdFile file = earlier.idFiles.get(fileEntry.identity());
      files.add(file != null ? file : new IdFile(mappings, entry.id(), fileEntry));
      idFiles.put(fileEntry.identity(), files.getLast());
    }
    StoredIds ids = earlier.dictionaries.get(entry.id());
    if (ids == null) {
      ids = new StoredIds(entry.id(), entry.physical());
    }
    ids.setFiles(files);
    dictionaries.put(entry.id(), ids);
  }

  private void addTable(TableEntry entry, Version earlier, Mappings mappings) {
    Long dictionary = entry.dictionary();
    StoredIds ids = dictionary == null ? null : dictionary(dictionary);
    List<Segment> list = new ArrayList<>();
    for (SegmentEntry segmentEntry : entry.segments()) {
      LazySegment segment = earlier.segments.get(segmentEntry.identity());
      if (segment == null) {
        segment = new LazySegment(mappings, entry.id(), segmentEntry, dictionary, ids);
      }
      segments.put(segmentEntry.identity(), segment);
      list.add(segment);
    }
    String name = Names.fold(entry.schema().name());
    Table table = new StoredTable(entry.schema(), List.copyOf(list), ids);
    Table old = earlier.tables.get(name);
    tables.put(name, old != null && isSame(old, table) ? old : table);
  }

  private static boolean isSame(Table one, Table other) {
    return one.schema().equals(other.schema())
        && one.segments().equals(other.segments())
        && Objects.equals(one.ids(), other.ids());
  }

  Manifest manifest() {
    return manifest;
  }

  long number() {
    return manifest.version();
  }

  /// In the order of their names.
  List<Table> tables() {
    return List.copyOf(tables.values());
  }

  @Nullable Table table(String name) {
    return tables.get(Names.fold(name));
  }

  List<View> views() {
    return List.copyOf(views.values());
  }

  @Nullable View view(String name) {
    return views.get(Names.fold(name));
  }

  StoredIds dictionary(long id) {
    return Objects.requireNonNull(dictionaries.get(id));
  }

  LazySegment segment(SegmentEntry entry) {
    return Objects.requireNonNull(segments.get(entry.identity()));
  }

  /// The files that this version has and `other` lacks.
  List<MappedFile> filesNotIn(Version other) {
    List<MappedFile> files = new ArrayList<>();
    for (LazySegment segment : segments.values()) {
      if (!other.segments.containsKey(segment.entry().identity())) {
        files.add(segment.file());
      }
    }
    for (IdFile ids : idFiles.values()) {
      if (!other.idFiles.containsKey(ids.entry().identity())) {
        files.add(ids.file());
      }
    }
    return files;
  }
}
