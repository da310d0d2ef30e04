package dev.galena.catalog;

import dev.galena.base.Names;
import dev.galena.column.SqlType;
import dev.galena.segment.ConstantColumn;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.ArrayList;
import java.util.List;

/// Some segments of a table that DELETE or UPDATE changes, as a table of their own, with a last
/// column that tells each row's segment. Subqueries of the statement still see the whole table.
public final class Target {
  /// No name that a user writes has this character.
  private static final String HIDDEN = "\1";

  public static final TableColumn SEGMENT =
      new TableColumn(-1, HIDDEN + "segment", SqlType.INTEGER);

  private Target() {}

  public static String nameOf(String table) {
    return table + HIDDEN;
  }

  public static TableSchema schemaOf(TableSchema table) {
    List<TableColumn> columns = new ArrayList<>(table.columns());
    columns.add(SEGMENT);
    return new TableSchema(
        nameOf(table.name()), columns, table.time(), table.entity(), table.sortKey(), table.zone());
  }

  /// The tables of `others`, and beside them the target of `whole`.
  ///
  /// @param positions among the segments of `whole`, which are also the values of [#SEGMENT]
  public static Tables beside(Tables others, Table whole, List<Integer> positions) {
    List<Segment> segments =
        positions.stream().<Segment>map(at -> new Numbered(whole.segments().get(at), at)).toList();
    Table target = new StoredTable(schemaOf(whole.schema()), segments, whole.ids());
    return name ->
        Names.fold(name).equals(Names.fold(target.schema().name())) ? target : others.table(name);
  }

  private record Numbered(Segment stored, int position) implements Segment {
    @Override
    public int rows() {
      return stored.rows();
    }

    @Override
    public StoredColumn column(int number, SqlType type) {
      return number == SEGMENT.number() ? ConstantColumn.of(position) : stored.column(number, type);
    }

    @Override
    public int firstRowOfId(int id) {
      return stored.firstRowOfId(id);
    }
  }
}
