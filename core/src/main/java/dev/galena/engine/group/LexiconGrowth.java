package dev.galena.engine.group;

import java.util.Collection;

/// What some lexicons have gained since this was made. What they held before is a cache's.
public final class LexiconGrowth {
  private final Lexicon[] lexicons;
  private final long before;

  public LexiconGrowth(Collection<Lexicon> lexicons) {
    this.lexicons = lexicons.toArray(new Lexicon[0]);
    this.before = total();
  }

  public long bytes() {
    return total() - before;
  }

  private long total() {
    long total = 0;
    for (Lexicon lexicon : lexicons) {
      total += lexicon.bytes();
    }
    return total;
  }
}
