package dev.galena.ingest.parquet;

import dev.hardwood.schema.ColumnSchema;

/// A flat column of a Parquet file.
record ParquetColumn(ColumnSchema schema, ParquetType type) {
  String name() {
    return schema.name();
  }
}
