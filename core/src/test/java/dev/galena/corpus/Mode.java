package dev.galena.corpus;

import dev.galena.Galena;
import dev.galena.base.Settings;
import dev.galena.column.Simd;
import java.nio.file.Path;

/// Ways to run the same statements, none of which may change an answer.
enum Mode {
  NORMAL,
  NO_ENTITY,
  TINY_BATCHES_AND_SLICES,
  SEGMENT_PER_ROW,
  TINY_MEMORY;

  Galena open(Path parent) {
    Simd.override(this == NORMAL || this == TINY_MEMORY);
    Settings usual = Settings.defaults();
    return Galena.open(
        parent.resolve(name()),
        switch (this) {
          case NORMAL, NO_ENTITY -> usual;
          case TINY_BATCHES_AND_SLICES -> usual.withSizes(3, 2, usual.segmentRows());
          case SEGMENT_PER_ROW -> usual.withSizes(usual.batchRows(), usual.sliceIds(), 1);
          case TINY_MEMORY -> usual.withSizes(64, 64, 1000).withMemory(512);
        });
  }

  String adapt(String sql) {
    return this == NO_ENTITY ? withoutOptions(sql) : sql;
  }

  /// Drops the time column and the entity from a CREATE TABLE.
  static String withoutOptions(String sql) {
    return sql.replaceFirst("\\s+WITH \\((time|entity) = [^)]*\\)", "");
  }
}
