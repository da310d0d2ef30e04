package dev.galena.ingest.parquet;

import dev.galena.column.SqlType;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.schema.ColumnSchema;
import java.lang.foreign.MemorySegment;

/// A column of a Parquet file.
sealed interface ParquetColumn {
  String name();

  SqlType sql();

  /// @param buffer an array that the reader may use for pages
  ColumnReader open(MemorySegment file, RowGroup group, byte[] buffer);

  /// A column of plain values, or a leaf of a nested one.
  record Flat(ColumnSchema schema, ParquetType type) implements ParquetColumn {
    @Override
    public String name() {
      return schema.name();
    }

    @Override
    public SqlType sql() {
      return type.sql();
    }

    @Override
    public ChunkReader open(MemorySegment file, RowGroup group, byte[] buffer) {
      return new ChunkReader(file, group, this, buffer);
    }
  }

  /// A list, a map or a struct.
  record Nested(String name, Nesting nesting) implements ParquetColumn {
    @Override
    public SqlType sql() {
      return nesting.type();
    }

    @Override
    public ColumnReader open(MemorySegment file, RowGroup group, byte[] buffer) {
      return new NestedReader(
          this, leaf -> new LeafCursor(leaf.open(file, group, new byte[0]), leaf));
    }
  }
}
