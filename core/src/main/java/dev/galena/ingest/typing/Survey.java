package dev.galena.ingest.typing;

import dev.galena.base.Names;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.column.Field;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import dev.galena.ingest.source.Source;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// The columns of a table and of the files being loaded into it. Any thread may use it.
public final class Survey {
  private final Map<String, ColumnSurvey> columns = new ConcurrentHashMap<>();
  private final Map<String, SqlType> declared = new HashMap<>();
  private final @Nullable String time;
  private final ZoneId zone;

  /// @param table the table, unless it is new
  /// @param time the column that a new table must have as its time
  public Survey(
      @Nullable TableSchema table, List<Source> sources, @Nullable String time, ZoneId zone) {
    this.time = time == null ? null : Names.fold(time);
    this.zone = zone;
    long position = Long.MIN_VALUE;
    for (TableColumn column : table == null ? List.<TableColumn>of() : table.columns()) {
      boolean isEntity = table != null && column.equals(table.entity());
      columns.put(
          Names.fold(column.name()),
          new ColumnSurvey(column.name(), position++, column.type(), null, false, isEntity));
    }
    List<Field> fields = sources.stream().flatMap(source -> source.declared().stream()).toList();
    for (Field field : fields) {
      declared.merge(Names.fold(field.name()), field.type(), Lossless::common);
    }
    for (Field field : fields) {
      find(field.name(), position++);
    }
  }

  private ColumnSurvey find(String name, long position) {
    ColumnSurvey column =
        columns.computeIfAbsent(
            Names.fold(name),
            key ->
                new ColumnSurvey(name, position, null, declared.get(key), key.equals(time), false));
    column.appearsAt(position, name);
    return column;
  }

  public ZoneId zone() {
    return zone;
  }

  /// Notes a batch of the piece numbered `piece`, and returns it as a [Converter] takes it.
  public RawBatch observe(int piece, RawBatch batch, Scratch scratch) {
    List<RawColumn> observed = new ArrayList<>();
    for (RawColumn raw : batch.columns()) {
      long position = (long) piece << Integer.SIZE | observed.size();
      observed.add(find(raw.name(), position).observe(raw, batch.place(), zone, scratch));
    }
    if (columns.size() > RawBatch.MAX_COLUMNS && batch.rows() > 0) {
      throw BadInput.tooManyColumns(batch.place().apply(0));
    }
    return batch.withColumns(observed);
  }

  /// The table's columns, and then the new ones in the order of the files.
  public List<ColumnSurvey> columns() {
    return columns.values().stream()
        .sorted(Comparator.comparingLong(ColumnSurvey::position))
        .toList();
  }

  public @Nullable ColumnSurvey column(String name) {
    return columns.get(Names.fold(name));
  }

  /// The columns with the types that hold what has been seen so far.
  public List<Field> fields() {
    return columns().stream().map(column -> new Field(column.name(), column.type())).toList();
  }
}
