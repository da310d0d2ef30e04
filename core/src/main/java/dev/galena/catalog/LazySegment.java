package dev.galena.catalog;

import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Mappings.MappedFile;
import dev.galena.column.Dictionary;
import dev.galena.column.SqlType;
import dev.galena.segment.Segment;
import dev.galena.segment.SegmentHeader;
import dev.galena.segment.SegmentReader;
import dev.galena.segment.StoredColumn;
import org.jspecify.annotations.Nullable;

/// A segment whose file is opened, and compared with the catalog, when it is first read.
final class LazySegment implements Segment {
  private final SegmentEntry entry;
  private final MappedFile file;
  private final long dictionary;
  private final @Nullable Dictionary ids;
  private volatile @Nullable SegmentReader reader;

  LazySegment(
      Mappings mappings,
      long table,
      SegmentEntry entry,
      @Nullable Long dictionary,
      @Nullable Dictionary ids) {
    this.entry = entry;
    this.file = mappings.file(table, entry.file(), entry.bytes());
    this.dictionary = dictionary == null ? SegmentHeader.NO_DICTIONARY : dictionary;
    this.ids = ids;
  }

  SegmentEntry entry() {
    return entry;
  }

  MappedFile file() {
    return file;
  }

  @Override
  public int rows() {
    return entry.rows();
  }

  @Override
  public StoredColumn column(int number, SqlType type) {
    return reader().column(number, type);
  }

  @Override
  public int firstRowOfId(int id) {
    return reader().firstRowOfId(id);
  }

  /// Checks every byte, and that the dictionary has every id.
  void verify() {
    reader().verify();
    if (ids != null && firstRowOfId(ids.size()) != rows()) {
      throw StorageErrors.damaged(file.describe(), "it has ids that its dictionary lacks");
    }
  }

  private SegmentReader reader() {
    SegmentReader known = reader;
    return known != null ? known : open();
  }

  private synchronized SegmentReader open() {
    SegmentReader opened = reader;
    if (opened == null) {
      opened = SegmentReader.open(file.bytes(), file.describe(), entry.identity(), ids);
      if (opened.rows() != entry.rows() || opened.header().idDictionary() != dictionary) {
        throw StorageErrors.damaged(
            file.describe(), "its rows or its dictionary are not those that the catalog records");
      }
      reader = opened;
    }
    return opened;
  }
}
