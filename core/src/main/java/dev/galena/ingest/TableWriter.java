package dev.galena.ingest;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.IdAssigner;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.plan.SortKey;
import dev.galena.segment.ColumnData;
import dev.galena.sort.SortedRows;
import dev.galena.sort.Sorter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Turns rows in any order into segments of a transaction: [#add] them from many threads, call
/// [#finish], and commit.
///
/// Rows are sorted with the entity's id in place of its value, and with one more column that leads
/// the order: their day or, in a table with no order of its own, their position.
public final class TableWriter implements AutoCloseable {
  private static final int ABSENT = -1;

  private final Transaction transaction;
  private final TableSchema schema;
  private final Scheduler scheduler;
  private final Cancellation cancellation;
  private final int segmentRows;
  private final int entity;
  private final int time;
  private final boolean keepsPositions;
  private final @Nullable IdAssigner ids;
  private final @Nullable DayCounter[] days;
  private final List<SortKey> segmentOrder;
  private final Sorter sorter;
  private final AtomicLong nextPosition = new AtomicLong();
  private long rowsWritten;

  /// @param schema the table as `transaction` has it
  public TableWriter(
      Catalog catalog,
      Transaction transaction,
      TableSchema schema,
      Scheduler scheduler,
      Cancellation cancellation) {
    this.transaction = transaction;
    this.schema = schema;
    this.scheduler = scheduler;
    this.cancellation = cancellation;
    segmentRows = catalog.settings().segmentRows();
    entity = indexOf(schema.entity());
    time = indexOf(schema.time());
    ids = entity == ABSENT ? null : transaction.ids(schema.name());
    days = new DayCounter[scheduler.threads()];

    List<SqlType> types = new ArrayList<>();
    for (TableColumn column : schema.columns()) {
      types.add(types.size() == entity ? SqlType.INTEGER : column.type());
    }
    int leading = types.size();
    types.add(SqlType.BIGINT);
    List<SortKey> order =
        IntStream.concat(IntStream.of(leading), schema.rowOrder().stream().mapToInt(this::indexOf))
            .mapToObj(column -> new SortKey(column, false, true))
            .toList();
    keepsPositions = schema.rowOrder().isEmpty();
    segmentOrder = keepsPositions ? order : order.subList(1, order.size());

    sorter =
        new Sorter(
            types, order, catalog.memory(), catalog.spillDirectory(), scheduler, cancellation);
  }

  private int indexOf(@Nullable TableColumn column) {
    return column == null ? ABSENT : schema.columns().indexOf(column);
  }

  /// Copies a batch that has the table's columns, in their order and types and in any shape. No two
  /// calls at once may have the same `worker`, which is below the scheduler's number of threads.
  public void add(int worker, Batch batch, Scratch scratch) {
    add(worker, nextPosition.getAndIncrement(), batch, scratch);
  }

  /// As [#add(int, Batch, Scratch)], for input that has an order although many threads read it. A
  /// table with no order of its own keeps its rows by `position`, such as the number of a file's
  /// chunk, and one worker's batches of the same position in the order of the calls.
  public void add(int worker, long position, Batch batch, Scratch scratch) {
    int rows = batch.rows();
    List<Vector> columns = new ArrayList<>();
    for (int column = 0; column < schema.columns().size(); column++) {
      columns.add(batch.column(column));
    }
    long mark = scratch.mark();
    columns.add(
        time == ABSENT
            ? new Constant(Longs.of(keepsPositions ? position : 0), rows)
            : dayCounter(worker).count(columns.get(time), scratch));
    if (ids != null) {
      columns.set(entity, Longs.ofInts(ids.assign(batch.column(entity), scratch), rows, scratch));
    }
    sorter.add(worker, Batch.of(columns, rows), scratch);
    scratch.release(mark);
  }

  private DayCounter dayCounter(int worker) {
    DayCounter counter = days[worker];
    if (counter == null) {
      counter = new DayCounter(schema.columns().get(time).type(), schema.zone());
      days[worker] = counter;
    }
    return counter;
  }

  /// Writes the segments, after every [#add] has returned, and returns the number of rows.
  public long finish() {
    return finish(LoadProgress.SILENT);
  }

  /// As [#finish()], and reports the rows written as the step `Writing`.
  public long finish(LoadProgress progress) {
    SortedRows sorted = sorter.finish();
    long[] rowsOfDays =
        time == ABSENT
            ? new long[] {sorted.rows()}
            : DayCounter.rowsOfDays(Arrays.stream(days).filter(Objects::nonNull).toList());
    long[] cuts = SegmentCuts.of(rowsOfDays, segmentRows);
    report(progress, 0, sorted);
    scheduler.run(
        cuts.length - 1,
        cancellation,
        (_, segment) -> {
          Scratch scratch = new Scratch();
          // Rows that are too wide for memory take several rounds.
          for (long from = cuts[segment]; from < cuts[segment + 1]; ) {
            Batch rows = sorted.read(from, cuts[segment + 1], segmentOrder, scratch);
            write(rows);
            from += rows.rows();
            report(progress, rows.rows(), sorted);
          }
        });
    return sorted.rows();
  }

  private synchronized void report(LoadProgress progress, int moreRows, SortedRows all) {
    rowsWritten += moreRows;
    progress.update("Writing", rowsWritten, all.rows());
  }

  private void write(Batch rows) {
    List<ColumnData> columns = new ArrayList<>();
    for (TableColumn column : schema.columns()) {
      int index = columns.size();
      columns.add(new ColumnData(column.number(), column.type(), () -> stored(rows, index)));
    }
    transaction.addSegment(schema.name(), rows.rows(), columns);
  }

  private Vector stored(Batch rows, int column) {
    cancellation.check();
    if (ids == null || column != entity) {
      return rows.column(column);
    }
    return new Coded(((Longs) rows.column(column)).toInts(Scratch.HEAP), rows.rows(), ids);
  }

  /// Removes the sort's files. The segments belong to the transaction.
  @Override
  public void close() {
    sorter.close();
  }
}
