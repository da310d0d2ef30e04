package dev.galena.catalog;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/// Turns views into rows and back.
final class ViewRows {
  private ViewRows() {}

  static List<Row> toRows(View view) {
    List<Row> rows = new ArrayList<>();
    for (String column : view.columns()) {
      rows.add(Relation.VIEW_COLUMNS.row(view.name(), rows.size(), column));
    }
    view.uses()
        .forEach((used, width) -> rows.add(Relation.VIEW_USES.row(view.name(), used, width)));
    rows.add(Relation.VIEWS.row(view.name(), view.sql(), view.zone().getId()));
    return rows;
  }

  /// `rows` holds each relation's rows in the order of its key.
  static List<View> toViews(List<Row> rows) {
    Map<String, List<Row>> columns = byView(rows, Relation.VIEW_COLUMNS);
    Map<String, List<Row>> uses = byView(rows, Relation.VIEW_USES);
    return rows.stream()
        .filter(row -> row.relation() == Relation.VIEWS)
        .map(view ->
            new View(
                view.getText(0),
                view.getText(1),
                ZoneId.of(view.getText(2)),
                columns.getOrDefault(view.getText(0), List.of()).stream()
                    .map(column -> column.getText(2))
                    .toList(),
                uses.getOrDefault(view.getText(0), List.of()).stream()
                    .collect(
                        Collectors.toUnmodifiableMap(use -> use.getText(1), use -> use.getInt(2)))))
        .toList();
  }

  private static Map<String, List<Row>> byView(List<Row> rows, Relation relation) {
    return rows.stream()
        .filter(row -> row.relation() == relation)
        .collect(Collectors.groupingBy(row -> row.getText(0)));
  }
}
