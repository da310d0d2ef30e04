package dev.galena.segment;

import dev.galena.column.Dictionary;
import dev.galena.column.SqlType;
import java.lang.foreign.MemorySegment;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Reads a segment file.
public final class SegmentReader implements Segment {
  private SegmentReader() {}

  /// Reads the footer alone. `bytes` may be mapped or wrap a `byte[]`, and must outlive every use
  /// of the segment and its dictionaries.
  ///
  /// @param ids the dictionary of the entity's ids, if the segment has an entity
  public static SegmentReader open(
      MemorySegment bytes, String fileName, UUID expected, @Nullable Dictionary ids) {
    throw new UnsupportedOperationException();
  }

  /// Whether a column stored as one type can be read as the other, which holds for equal types.
  public static boolean widens(SqlType stored, SqlType wanted) {
    throw new UnsupportedOperationException();
  }

  public SegmentHeader header() {
    throw new UnsupportedOperationException();
  }

  /// Checks every byte of the file and decodes every value. Damage is an error that names the file.
  public void verify() {
    throw new UnsupportedOperationException();
  }

  @Override
  public int rows() {
    throw new UnsupportedOperationException();
  }

  @Override
  public StoredColumn column(int number, SqlType type) {
    throw new UnsupportedOperationException();
  }

  @Override
  public int firstRowOfId(int id) {
    throw new UnsupportedOperationException();
  }
}
