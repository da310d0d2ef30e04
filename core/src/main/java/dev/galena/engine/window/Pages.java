package dev.galena.engine.window;

import dev.galena.base.GalenaException;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.plan.Plan;
import dev.galena.plan.SortKey;
import dev.galena.plan.WindowCall;
import dev.galena.sort.KeyColumn;
import dev.galena.sort.SortedRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A window's rows in order, cut into pages that any thread may read, and where their partitions
/// and groups of peers start. Pages take no notice of partitions, so a partition may be of any
/// size, and all threads share in the work on it.
public final class Pages {
  private static final int MOST_ROWS = Integer.MAX_VALUE - 1024;

  /// How many pages a reader holds: those of the present row and of both ends of its frame.
  static final int HELD_PAGES = 8;

  /// Runs tasks `0..tasks`, perhaps at the same time.
  @FunctionalInterface
  public interface Tasks {
    void run(int tasks, IntConsumer task);
  }

  private final SortedRows sorted;
  private final int rows;
  private final int pageRows;

  /// The order of each page's rows, if memory allows, so that they are not merged again.
  private final @Nullable Batch[] merged;

  private final boolean keepsOrder;
  private final Map<Integer, Marks> starts = new HashMap<>();
  private final Map<WindowCall, Object> shared = new ConcurrentHashMap<>();

  /// @param sorted is in the order of the partition keys, and then of the sort keys. Its columns
  ///   after those of the window's input are ignored.
  public Pages(Plan.Window window, SortedRows sorted, Settings settings, Tasks tasks) {
    if (sorted.rows() > MOST_ROWS) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          "A window takes at most 2 billion rows, unless PARTITION BY holds the entity.");
    }
    this.sorted = sorted;
    this.rows = (int) sorted.rows();
    this.pageRows = sorted.rangeRows(settings.batchRows(), HELD_PAGES);
    this.merged = new Batch[count()];
    this.keepsOrder = (long) rows * Integer.BYTES <= settings.memory() / 8;
    findStarts(window, tasks);
  }

  public int count() {
    return Math.ceilDiv(rows, pageRows);
  }

  int rows() {
    return rows;
  }

  int pageRows() {
    return pageRows;
  }

  /// The first of each group of rows that are in one partition and tie on `orderKeys` sort keys.
  Marks starts(int orderKeys) {
    return Objects.requireNonNull(starts.get(orderKeys));
  }

  /// What all threads have in common for `call`, which the first to ask makes.
  <T> T shared(WindowCall call, Class<T> kind, Supplier<T> make) {
    return kind.cast(shared.computeIfAbsent(call, _ -> make.get()));
  }

  /// The rows of a page, for one thread. They last, and a column is read when it is first needed.
  Batch read(int page) {
    Batch known = merged[page];
    long from = (long) page * pageRows;
    Batch range = known != null ? known : sorted.readWhole(from, Math.min(rows, from + pageRows));
    if (known == null && keepsOrder) {
      merged[page] = range;
    }
    return new LazyBatch(range.rows(), range.width(), range::column);
  }

  private void findStarts(Plan.Window window, Tasks tasks) {
    List<SqlType> types = sorted.types();
    List<SortKey> keys = window.keys();
    Mask[][] changes = new Mask[keys.size()][count()];
    Vector[][] edges = new Vector[keys.size()][count()];
    tasks.run(
        count(),
        page -> {
          Batch batch = read(page);
          int[] ends = {0, batch.rows() - 1};
          for (int key = 0; key < keys.size(); key++) {
            int column = keys.get(key).column();
            changes[key][page] = changes(batch.column(column), types.get(column));
            edges[key][page] = batch.column(column).take(ends, 2, Scratch.HEAP);
          }
        });
    List<Mask> marks = new ArrayList<>();
    for (int page = 0; page < count(); page++) {
      int length = Math.min(pageRows, rows - page * pageRows);
      marks.add(
          page == 0
              ? Mask.firstRow(length, Scratch.HEAP)
              : Mask.filled(false, length, Scratch.HEAP));
    }
    for (int key = 0; key <= keys.size(); key++) {
      int orderKeys = key - window.partition().size();
      if (orderKeys == 0
          || window.calls().stream().anyMatch(call -> call.frame().orderKeys() == orderKeys)) {
        starts.put(orderKeys, new Marks(marks));
      }
      if (key < keys.size()) {
        addChanges(marks, changes[key], edges[key], types.get(keys.get(key).column()));
      }
    }
  }

  /// @param edges the key in each page's first and last row
  private static void addChanges(List<Mask> marks, Mask[] changes, Vector[] edges, SqlType type) {
    VectorBuilder allEdges = new VectorBuilder(type.physical());
    for (Vector pair : edges) {
      allEdges.append(pair, Scratch.HEAP);
    }
    Mask atEdges = changes(allEdges.build(), type);
    for (int page = 0; page < changes.length; page++) {
      Mask within = marks.get(page).or(changes[page], Scratch.HEAP);
      marks.set(
          page,
          atEdges.get(2 * page)
              ? within.or(Mask.firstRow(within.rows(), Scratch.HEAP), Scratch.HEAP)
              : within);
    }
  }

  private static Mask changes(Vector column, SqlType type) {
    // The sort gives each text one code, but equal JSON may be written in several ways.
    if (type.equals(SqlType.VARCHAR) && column instanceof Coded(int[] codes, int length, _)) {
      long[] numbers = new long[length];
      Arrays.setAll(numbers, row -> codes[row]);
      return new KeyColumn(Longs.of(numbers), SqlType.BIGINT).changes();
    }
    return new KeyColumn(column, type).changes();
  }
}
