package dev.galena.corpus;

import dev.galena.Galena;
import dev.galena.base.Settings;
import dev.galena.column.Simd;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Ways to run the same statements, none of which may change an answer.
enum Mode {
  NORMAL,
  NO_ENTITY,
  SORT_KEY,
  TINY_BATCHES_AND_SLICES,
  SEGMENT_PER_ROW,
  TINY_MEMORY;

  private static final Pattern COLUMNS =
      Pattern.compile(
          "(?s)(CREATE TABLE \\w+ \\((?:[^()]|\\([^()]*\\))*\\))(?:\\s+WITH \\((.*)\\))?;?");
  private static final Pattern SORTABLE =
      Pattern.compile(
          "[(,]\\s*(\\w+)"
              + " (?:VARCHAR|SMALLINT|INTEGER|BIGINT|DOUBLE|DECIMAL|DATE|BOOLEAN|UUID)\\b(?![^,]*(,"
              + " \\d+\\))?\\[)");

  Galena open(Path parent) {
    Simd.override(this == NORMAL || this == TINY_MEMORY);
    Settings usual = Settings.defaults();
    return Galena.open(
        parent.resolve(name()),
        switch (this) {
          case NORMAL, NO_ENTITY -> usual;
          case TINY_BATCHES_AND_SLICES -> usual.withSizes(3, 2, usual.segmentRows());
          case SORT_KEY -> usual.withSizes(2, usual.sliceIds(), usual.segmentRows());
          case SEGMENT_PER_ROW -> usual.withSizes(usual.batchRows(), usual.sliceIds(), 1);
          case TINY_MEMORY -> usual.withSizes(64, 64, 1000).withMemory(512);
        });
  }

  String adapt(String sql) {
    return this == NO_ENTITY ? withoutOptions(sql) : this == SORT_KEY ? withSortKey(sql) : sql;
  }

  /// Sorts a new table by its entity, and then by its other columns if the statement lists them.
  private static String withSortKey(String sql) {
    Matcher table = COLUMNS.matcher(sql);
    if (!table.matches()) {
      return sql.replaceFirst("\\bentity = ", "sort_key = ");
    }
    List<String> options = new ArrayList<>();
    Set<String> key = new LinkedHashSet<>();
    for (String option : table.group(2) == null ? new String[0] : table.group(2).split(", ")) {
      if (option.startsWith("entity")) {
        key.add(option.split("'")[1]);
      } else {
        options.add(option);
      }
    }
    SORTABLE.matcher(table.group(1)).results().forEach(column -> key.add(column.group(1)));
    options.add("sort_key = '" + String.join(", ", key) + "'");
    return key.isEmpty() ? sql : table.group(1) + " WITH (" + String.join(", ", options) + ")";
  }

  /// Drops the time column and the entity from a CREATE TABLE.
  static String withoutOptions(String sql) {
    return sql.replaceFirst("\\s+WITH \\((time|entity) = [^)]*\\)", "");
  }
}
