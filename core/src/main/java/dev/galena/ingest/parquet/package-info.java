/// Parquet files with flat columns.
@NullMarked
package dev.galena.ingest.parquet;

import org.jspecify.annotations.NullMarked;
