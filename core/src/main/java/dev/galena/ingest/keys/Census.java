package dev.galena.ingest.keys;

import dev.galena.base.Names;
import dev.galena.column.Field;
import dev.galena.column.Scratch;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Counts how columns' values recur over every row of a load, where a sample cannot tell. It keeps
/// the values whose hash is small, each with all of its rows, so no order of rows can fool it.
public final class Census {
  private static final int KEPT_ROWS = 1 << 16;

  private final Map<String, Long2IntOpenHashMap> counts = new HashMap<>();
  private final long keptOneIn;

  Census(List<Field> fields, long rows) {
    fields.forEach(field -> counts.put(Names.fold(field.name()), new Long2IntOpenHashMap()));
    keptOneIn = Long.highestOneBit(rows / KEPT_ROWS | 1);
  }

  public boolean wants(String column) {
    return counts.containsKey(Names.fold(column));
  }

  /// Any thread may call it.
  public void add(RawBatch batch, Scratch scratch) {
    for (RawColumn column : batch.columns()) {
      Long2IntOpenHashMap rowsOfValues = counts.get(Names.fold(column.name()));
      if (rowsOfValues != null) {
        long[] hashes = ValueHashes.of(column.values(), scratch);
        synchronized (rowsOfValues) {
          for (long hash : hashes) {
            if (hash != ValueHashes.NULL && (hash & (keptOneIn - 1)) == 0) {
              rowsOfValues.addTo(hash, 1);
            }
          }
        }
      }
    }
  }

  private Long2IntOpenHashMap of(Field field) {
    return Objects.requireNonNull(counts.get(Names.fold(field.name())));
  }

  double distinct(Field field) {
    return (double) of(field).size() * keptOneIn;
  }

  boolean recurs(Field field) {
    return of(field).values().intStream().asLongStream().sum() > 1.3 * of(field).size();
  }
}
