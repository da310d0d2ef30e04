package dev.galena.engine.group;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/// A table of values that all threads share, so that a value has one number in all of them. It
/// keeps the translation of each segment's dictionary for as long as that segment lives, and so
/// joins the dictionaries of a column into one. Some of its values may occur in no row.
public final class Lexicon implements ValueTable {
  private final ValueTable table;
  private final Cache<Dictionary, int[]> translations =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();
  private final long mostBytes;
  private final Consumer<Lexicon> onFull;
  private final AtomicLong translationBytes = new AtomicLong();
  private volatile int size;
  private volatile long tableBytes;

  /// One for a single query.
  public Lexicon(SqlType type) {
    this(type, Long.MAX_VALUE, _ -> {});
  }

  /// @param mostBytes the size beyond which it [#isFull], and tells `onFull`
  public Lexicon(SqlType type, long mostBytes, Consumer<Lexicon> onFull) {
    this.onFull = onFull;
    this.table = ValueTable.of(type);
    this.mostBytes = mostBytes;
  }

  /// Whether only those who charge its growth to a memory budget may still add to it.
  public boolean isFull() {
    return bytes() > mostBytes;
  }

  @Override
  public long bytes() {
    return tableBytes + translationBytes.get();
  }

  /// The translation of a segment's dictionary, as far as any query has filled it in.
  int[] translation(Dictionary stored) {
    return translations.get(
        stored,
        dictionary -> {
          translationBytes.addAndGet((long) Integer.BYTES * dictionary.size());
          return new int[dictionary.size()];
        });
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public synchronized int[] number(Flat values, boolean add, Scratch scratch) {
    try {
      return table.number(values, add, scratch);
    } finally {
      size = table.size();
      tableBytes = table.bytes();
      if (isFull()) {
        onFull.accept(this);
      }
    }
  }

  @Override
  public synchronized Flat values() {
    return table.values();
  }

  @Override
  public int[] hashes(int[] numbers, int length) {
    int[] hashes = new int[length];
    for (int index = 0; index < length; index++) {
      hashes[index] = NumberTable.hash(numbers[index]);
    }
    return hashes;
  }
}
