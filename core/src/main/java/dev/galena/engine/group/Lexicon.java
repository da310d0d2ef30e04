package dev.galena.engine.group;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;

/// A table of values that all threads share, so that a value has one number in all of them. It
/// keeps the translation of each segment's dictionary for as long as that segment lives, and so
/// joins the dictionaries of a column into one. Some of its values may occur in no row.
public final class Lexicon implements ValueTable {
  private final ValueTable table;
  private final Cache<Dictionary, int[]> translations =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();
  private volatile int size;

  public Lexicon(SqlType type) {
    table = ValueTable.of(type);
  }

  /// The translation of a segment's dictionary, as far as any query has filled it in.
  int[] translation(Dictionary stored) {
    return translations.get(stored, dictionary -> new int[dictionary.size()]);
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
