package dev.galena.catalog;

import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.catalog.Manifest.IdFileEntry;
import dev.galena.catalog.Manifest.RetiredFile;
import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Manifest.TableEntry;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Turns a manifest into rows and back. Columns come in the order of the migrations.
final class ManifestRows {
  private ManifestRows() {}

  static Set<Row> toRows(Manifest manifest) {
    Set<Row> rows = new HashSet<>();
    manifest.tables().forEach(table -> addTable(rows, table));
    manifest.views().forEach(view -> rows.addAll(ViewRows.toRows(view)));
    for (DictionaryEntry dictionary : manifest.dictionaries()) {
      rows.add(Relation.DICTIONARIES.row(dictionary.id(), dictionary.physical().name()));
      for (IdFileEntry file : dictionary.files()) {
        String identity = file.identity().toString();
        rows.add(
            Relation.ID_FILES.row(
                dictionary.id(), file.firstId(), identity, file.count(), file.bytes()));
      }
    }
    for (RetiredFile file : manifest.retired()) {
      rows.add(Relation.RETIRED_FILES.row(file.version(), file.name()));
    }
    return rows;
  }

  private static void addTable(Set<Row> rows, TableEntry table) {
    TableSchema schema = table.schema();
    rows.add(
        Relation.TABLES.row(
            table.id(),
            schema.name(),
            numberOf(schema.time()),
            numberOf(schema.entity()),
            schema.zone().getId(),
            table.nextColumn(),
            table.dictionary(),
            table.tokenChecksum()));
    int position = 0;
    for (TableColumn column : schema.columns()) {
      SqlType type = column.type();
      int keyPosition = schema.sortKey().indexOf(column);
      rows.add(
          Relation.COLUMNS.row(
              table.id(),
              position++,
              column.number(),
              column.name(),
              type.storedName(),
              type.precision(),
              type.scale(),
              keyPosition < 0 ? null : keyPosition));
    }
    for (SegmentEntry segment : table.segments()) {
      String identity = segment.identity().toString();
      rows.add(
          Relation.SEGMENTS.row(
              table.id(), segment.position(), identity, segment.rows(), segment.bytes()));
    }
  }

  private static @Nullable Integer numberOf(@Nullable TableColumn column) {
    return column == null ? null : column.number();
  }

  /// `rows` holds each relation's rows in the order of its key.
  static Manifest toManifest(long version, List<Row> rows) {
    Map<Long, List<Row>> columns = new HashMap<>();
    Map<Long, List<SegmentEntry>> segments = new HashMap<>();
    Map<Long, List<IdFileEntry>> idFiles = new HashMap<>();
    List<RetiredFile> retired = new ArrayList<>();
    for (Row row : rows) {
      switch (row.relation()) {
        case COLUMNS -> ownedBy(columns, row).add(row);
        case SEGMENTS ->
            ownedBy(segments, row)
                .add(
                    new SegmentEntry(row.getLong(1), identity(row), row.getInt(3), row.getLong(4)));
        case ID_FILES ->
            ownedBy(idFiles, row)
                .add(new IdFileEntry(row.getInt(1), identity(row), row.getInt(3), row.getLong(4)));
        case RETIRED_FILES -> retired.add(new RetiredFile(row.getLong(0), row.getText(1)));
        case TABLES, DICTIONARIES, VIEWS, VIEW_COLUMNS, VIEW_USES, TOKENS -> {}
      }
    }
    List<TableEntry> tables = new ArrayList<>();
    List<DictionaryEntry> dictionaries = new ArrayList<>();
    for (Row row : rows) {
      if (row.relation() == Relation.TABLES) {
        tables.add(toTable(row, ownedBy(columns, row), ownedBy(segments, row)));
      } else if (row.relation() == Relation.DICTIONARIES) {
        Physical physical = Physical.valueOf(row.getText(1));
        dictionaries.add(new DictionaryEntry(row.getLong(0), physical, ownedBy(idFiles, row)));
      }
    }
    return new Manifest(version, tables, ViewRows.toViews(rows), dictionaries, retired);
  }

  private static <T> List<T> ownedBy(Map<Long, List<T>> lists, Row row) {
    return lists.computeIfAbsent(row.getLong(0), _ -> new ArrayList<>());
  }

  private static UUID identity(Row row) {
    return UUID.fromString(row.getText(2));
  }

  private static TableColumn toColumn(Row row) {
    SqlType type = SqlType.stored(row.getText(4), row.getInt(5), row.getInt(6));
    return new TableColumn(row.getInt(2), row.getText(3), type);
  }

  private static TableEntry toTable(Row row, List<Row> columnRows, List<SegmentEntry> segments) {
    List<TableColumn> columns = columnRows.stream().map(ManifestRows::toColumn).toList();
    List<TableColumn> sortKey =
        columnRows.stream()
            .filter(column -> column.optionalLong(7) != null)
            .sorted(Comparator.comparingLong(column -> column.getLong(7)))
            .map(ManifestRows::toColumn)
            .toList();
    TableSchema schema =
        new TableSchema(
            row.getText(1),
            columns,
            numbered(columns, row.optionalLong(2)),
            numbered(columns, row.optionalLong(3)),
            sortKey,
            ZoneId.of(row.getText(4)));
    return new TableEntry(
        row.getLong(0), schema, row.getInt(5), row.optionalLong(6), row.getLong(7), segments);
  }

  private static @Nullable TableColumn numbered(List<TableColumn> columns, @Nullable Long number) {
    for (TableColumn column : columns) {
      if (number != null && column.number() == number) {
        return column;
      }
    }
    return null;
  }
}
