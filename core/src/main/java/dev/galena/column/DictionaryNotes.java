package dev.galena.column;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// What one thread has worked out for each dictionary that it met. It forgets everything rather
/// than outgrow a fixed size, and says when a dictionary has been used enough to be worth a note.
public final class DictionaryNotes<N> {
  private static final int MOST_ENTRIES = 1 << 24;

  /// What a note costs beside its entries, counted in entries.
  private static final int OVERHEAD = 64;

  private final IdentityHashMap<Dictionary, Slot<N>> slots = new IdentityHashMap<>();
  private final Function<Dictionary, N> make;
  private final int entriesPerRow;
  private long entries;

  /// A note is made once the rows that used a dictionary, times `entriesPerRow`, reach its size.
  public DictionaryNotes(int entriesPerRow, Function<Dictionary, N> make) {
    this.entriesPerRow = entriesPerRow;
    this.make = make;
  }

  /// The note for a dictionary that `rows` more rows use, or null if they are too few so far.
  public @Nullable N get(Dictionary dictionary, int rows) {
    Slot<N> slot = slots.get(dictionary);
    if (slot == null) {
      slot = new Slot<>();
      reserve(OVERHEAD);
      slots.put(dictionary, slot);
    }
    if (slot.note == null) {
      slot.rows += rows;
      int size = dictionary.size();
      if (size <= MOST_ENTRIES && size <= Math.max(slot.rows * entriesPerRow, OVERHEAD)) {
        slot.note = make.apply(dictionary);
        reserve(size);
        slots.put(dictionary, slot);
      }
    }
    return slot.note;
  }

  private void reserve(int added) {
    if (entries + added > MOST_ENTRIES) {
      clear();
    }
    entries += added;
  }

  public void clear() {
    slots.clear();
    entries = 0;
  }

  private static final class Slot<N> {
    long rows;
    @Nullable N note;
  }
}
