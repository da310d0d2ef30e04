package dev.galena.engine.operator;

import dev.galena.catalog.Table;
import dev.galena.catalog.TableColumn;
import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.ColumnExpression;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.expression.KeySet;
import dev.galena.engine.group.Slice;
import dev.galena.plan.Expr;
import dev.galena.segment.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Reads the rows of a table that meet some conditions. A part is a slice of every segment, or else
/// a stretch of one.
public final class Scan implements Stage {
  private static final int BATCHES_PER_PART = 32;

  /// `from` and `to` count only the rows that the segment has left.
  private record Stretch(int segment, int from, int to) {}

  private final Query query;
  private final Table table;
  private final List<TableColumn> columns;
  private final List<Expr> conjuncts;
  private final @Nullable Slices slices;
  private final List<ScannedSegment> segments = new ArrayList<>();
  private final Set<Integer> indexed = ConcurrentHashMap.newKeySet();
  private final LongAdder rowsRead = new LongAdder();
  private final List<Supplier<ColumnExpression>> keyTests = new ArrayList<>();
  private final Set<String> restricted = new LinkedHashSet<>();
  private ScanFilter filter;

  private KeySearch search;

  private List<Stretch> stretches = List.of();

  private @Nullable Cutoff cutoff;
  private int cutoffColumn;

  public Scan(
      Query query,
      Table table,
      List<TableColumn> columns,
      List<Expr> conjuncts,
      @Nullable Slices slices) {
    this.query = query;
    this.table = table;
    this.slices = slices;
    this.columns = columns;
    this.conjuncts = new ArrayList<>(conjuncts);
    prune(table.segments());
    searchKeys();
  }

  private void prune(List<Segment> candidates) {
    filter = ScanFilter.of(conjuncts, entityPosition(table, columns), table.ids());
    List<Evaluator> conditions = compileConditions();
    search = new KeySearch(table.schema(), columns, query.batchRows());
    for (int index = 0; index < conditions.size(); index++) {
      search.use(filter.conditions().get(index), conditions.get(index));
    }
    keyTests.forEach(test -> search.use(test.get()));
    segments.clear();
    for (Segment segment : candidates) {
      ScannedSegment scanned = ScannedSegment.prune(segment, columns, conditions, Scratch.HEAP);
      if (scanned != null) {
        segments.add(scanned);
      }
    }
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    SqlType type = columns.get(column).type();
    // A list can seek entities and use the indexes of text. For other longs a set is faster.
    boolean lists = type.physical() != Physical.LONG || column == entityPosition(table, columns);
    Expr listed = lists ? keys.listed(new Expr.Column(column, type)) : null;
    KeySet set = listed == null ? keys.set() : null;
    if (listed != null) {
      conjuncts.add(listed);
      prune(segments.stream().map(ScannedSegment::segment).toList());
    } else if (set != null) {
      keyTests.add(() -> set.on(column));
      ColumnExpression test = set.on(column);
      search.use(test);
      segments.removeIf(each ->
          test.decide(each.columns().get(column).bounds(), Scratch.HEAP)
              == ColumnExpression.Outcome.NONE_TRUE);
    } else {
      return;
    }
    restricted.add(columns.get(column).name());
    searchKeys();
  }

  /// Where the table's entity is among `columns`, or -1.
  public static int entityPosition(Table table, List<TableColumn> columns) {
    TableColumn entity = table.schema().entity();
    return entity == null ? -1 : columns.indexOf(entity);
  }

  private List<Evaluator> compileConditions() {
    return filter.conditions().stream().map(query.expressions()::compile).toList();
  }

  @Override
  public void offer(Cutoff offered, int column) {
    if (slices == null) {
      cutoff = offered;
      cutoffColumn = column;
    }
  }

  @Override
  public int prepare() {
    if (slices != null) {
      return slices.count();
    }
    stretches = new ArrayList<>();
    int[] order =
        cutoff == null
            ? Scratch.HEAP.sequence(0, segments.size())
            : cutoff.mostPromisingFirst(segments.stream().map(this::cutoffBounds).toList());
    for (int index = 0; index < segments.size(); index++) {
      long rows = segments.get(order[index]).rows().rows();
      long parts =
          filter.ids() == null ? Math.ceilDiv(rows, BATCHES_PER_PART * query.batchRows()) : 1;
      for (long part = 0; part < parts; part++) {
        stretches.add(
            new Stretch(
                order[index], (int) (rows * part / parts), (int) (rows * (part + 1) / parts)));
      }
    }
    return stretches.size();
  }

  /// Leaves of each segment only the rows that its order cannot rule out.
  private void searchKeys() {
    if (!search.names().isEmpty()) {
      segments.replaceAll(segment -> {
        query.checkCancelled();
        return segment.narrowed(search);
      });
    }
  }

  private @Nullable Bounds cutoffBounds(ScannedSegment segment) {
    return segment.columns().get(cutoffColumn).bounds();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return new Reader(worker.scratch(), sink);
  }

  @Override
  public long rowsToScan() {
    return filter.ids() == null ? rowsLeft() : 0;
  }

  private long rowsLeft() {
    long rows = 0;
    for (ScannedSegment scanned : segments) {
      rows += scanned.rows().rows();
    }
    return rows;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    int all = table.segments().size();
    notes.add(
        String.format(
            Locale.ROOT,
            "%,d of %,d segments pruned by their bounds, %,d of %,d rows left",
            all - segments.size(),
            all,
            rowsLeft(),
            table.rows()));
    int[] ids = filter.ids();
    if (ids != null) {
      notes.add("seeks " + ids.length + (ids.length == 1 ? " entity" : " entities") + " by id");
    }
    List<String> searched = search.names();
    if (!searched.isEmpty() || !table.schema().sortKey().isEmpty()) {
      List<String> order = table.schema().rowOrder().stream().map(TableColumn::name).toList();
      String seeks = searched.isEmpty() ? "" : "; seeks by " + String.join(", ", searched);
      notes.add("sorted by " + String.join(", ", order) + seeks);
    }
    if (!restricted.isEmpty()) {
      notes.add("skips rows that a join has no match for, by " + String.join(", ", restricted));
    }
    if (cutoff != null) {
      notes.add(
          "visits the most promising segments first, and skips those that cannot make the top");
    }
    if (slices != null) {
      notes.add(slices.describe());
    }
    if (query.profile() != null) {
      notes.add(
          String.format(
              Locale.ROOT,
              "scanned %,d rows, through an index in %,d segments",
              rowsRead.sum(),
              indexed.size()));
    }
    return notes;
  }

  private final class Reader implements Runner {
    private final Scratch scratch;
    private final Sink sink;
    private final List<Evaluator> conditions = compileConditions();
    private final Sieve sieve = new Sieve(keyTests.stream().map(Supplier::get).toList());
    private final @Nullable SegmentCursor[] cursors = new SegmentCursor[segments.size()];
    private final Cutoff.@Nullable Gate gate = cutoff == null ? null : cutoff.newGate(cutoffColumn);

    Reader(Scratch scratch, Sink sink) {
      this.scratch = scratch;
      this.sink = sink;
    }

    @Override
    public void run(int part) {
      if (slices != null) {
        Slice slice = slices.get(part);
        for (int segment = 0; segment < cursors.length; segment++) {
          readIds(segment, slice.firstId(), slice.endId());
        }
        return;
      }
      Stretch stretch = stretches.get(part);
      if (gate != null && gate.rejectsAll(cutoffBounds(segments.get(stretch.segment())), scratch)) {
        return;
      }
      if (filter.ids() == null) {
        SegmentCursor cursor = cursor(stretch.segment());
        RowStretches rows = segments.get(stretch.segment()).rows();
        rows.read(stretch.from(), stretch.to(), (from, to) -> readRows(cursor, from, to));
      } else {
        readIds(stretch.segment(), 0, Integer.MAX_VALUE);
      }
    }

    private void readIds(int segment, int firstId, int endId) {
      int[] named = filter.ids();
      if (named == null) {
        readIdRange(cursor(segment), firstId, endId);
        return;
      }
      int found = Arrays.binarySearch(named, firstId);
      for (int at = found < 0 ? ~found : found; at < named.length && named[at] < endId; at++) {
        readIdRange(cursor(segment), named[at], named[at] + 1);
      }
    }

    private void readIdRange(SegmentCursor cursor, int firstId, int endId) {
      if (!cursor.isEmpty()) {
        readRows(
            cursor, cursor.segment().firstRowOfId(firstId), cursor.segment().firstRowOfId(endId));
      }
    }

    private void readRows(SegmentCursor cursor, int from, int to) {
      if (cursor.isEmpty() || from == to) {
        return;
      }
      query.countScanned(to - from);
      rowsRead.add(to - from);
      int span = Math.ceilDiv(to - from, Math.ceilDiv(to - from, query.batchRows()));
      for (int row = from; row < to; row += span) {
        query.checkCancelled();
        long mark = scratch.mark();
        Batch batch = sieve.apply(cursor.read(row, Math.min(span, to - row), scratch), scratch);
        if (batch.rows() > 0) {
          sink.accept(batch);
        }
        scratch.release(mark);
      }
    }

    private SegmentCursor cursor(int segment) {
      SegmentCursor cursor = cursors[segment];
      if (cursor == null) {
        cursor = new SegmentCursor(segments.get(segment), conditions, filter.ids() == null);
        cursors[segment] = cursor;
        if (cursor.usesIndex()) {
          indexed.add(segment);
        }
      }
      return cursor;
    }
  }
}
