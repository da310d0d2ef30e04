package dev.galena.catalog;

import dev.galena.base.Names;
import dev.galena.column.SqlType;
import dev.galena.segment.ConstantColumn;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Some segments of a table that DELETE or UPDATE changes, as a table of their own, with a last
/// column that tells each row's segment. Subqueries of the statement still see the whole table.
public final class Target implements Table {
  /// No name that a user writes has this character.
  private static final String HIDDEN = "\1";

  public static final TableColumn SEGMENT =
      new TableColumn(-1, HIDDEN + "segment", SqlType.INTEGER);

  private final Table whole;
  private final TableSchema schema;
  private final List<Segment> segments = new ArrayList<>();

  /// @param positions among the table's segments, which are also the values of [#SEGMENT]
  public Target(Table whole, List<Integer> positions) {
    this.whole = whole;
    this.schema = schemaOf(whole.schema());
    positions.forEach(at -> segments.add(new Numbered(whole.segments().get(at), at)));
  }

  public static String nameOf(String table) {
    return table + HIDDEN;
  }

  public static TableSchema schemaOf(TableSchema table) {
    List<TableColumn> columns = new ArrayList<>(table.columns());
    columns.add(SEGMENT);
    return new TableSchema(
        nameOf(table.name()), columns, table.time(), table.entity(), table.sortKey(), table.zone());
  }

  /// Finds this table beside `others`.
  public Tables beside(Tables others) {
    return name -> Names.fold(name).equals(Names.fold(schema.name())) ? this : others.table(name);
  }

  @Override
  public TableSchema schema() {
    return schema;
  }

  @Override
  public List<Segment> segments() {
    return segments;
  }

  @Override
  public long rows() {
    return segments.stream().mapToLong(Segment::rows).sum();
  }

  @Override
  public @Nullable IdDictionary ids() {
    return whole.ids();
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
