package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.sort.SortedRows;
import dev.galena.sort.Sorter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Rows that several stages read. The first to ask has them computed, into a sort without keys,
/// which holds them until the query ends.
public final class SharedRows {
  private final Query query;
  private final Step input;
  private final List<SqlType> types;
  private @Nullable SortedRows rows;
  private int readers;

  public SharedRows(Query query, Step input, List<SqlType> types) {
    this.query = query;
    this.input = input;
    this.types = types;
  }

  public Stage newReader() {
    return new Reader(readers++ == 0);
  }

  private synchronized SortedRows rows() {
    if (rows == null) {
      Sorter sorter = query.newSorter(types, List.of());
      try {
        Sort.addAll(query, input, sorter);
      } finally {
        input.release();
      }
      rows = sorter.finish();
    }
    return rows;
  }

  /// The input is no step below it, as releasing one reader would then release it for all.
  private final class Reader implements Stage {
    private final boolean explainsInput;

    Reader(boolean explainsInput) {
      this.explainsInput = explainsInput;
    }

    @Override
    public int prepare() {
      return Math.toIntExact(Math.ceilDiv(rows().rows(), query.batchRows()));
    }

    @Override
    public Runner open(Worker worker, Sink sink) {
      SortedRows all = rows();
      return part -> {
        long end = Math.min(all.rows(), (part + 1L) * query.batchRows());
        for (long from = (long) part * query.batchRows(); from < end; ) {
          Batch batch = all.read(from, end, List.of(), Scratch.HEAP);
          worker.emit(sink, () -> new LazyBatch(batch.rows(), batch.width(), batch::column));
          from += batch.rows();
        }
      };
    }

    @Override
    public List<String> notes() {
      List<String> lines = new ArrayList<>();
      if (explainsInput) {
        input.explain("", lines);
      }
      return lines;
    }
  }
}
