package dev.galena.column;

import dev.galena.base.MemoryBudget;
import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// What one thread has worked out for each dictionary that it met. It forgets everything rather
/// than outgrow a fixed size, and says when a dictionary has been used enough to be worth a note.
public final class DictionaryNotes<N> {
  private static final long MOST_BYTES =
      MemoryBudget.cacheBytes() / 2 / Runtime.getRuntime().availableProcessors();

  /// What a note costs beside its entries.
  private static final int OVERHEAD_BYTES = 256;

  /// A dictionary this small is worth a note at once.
  private static final int FEW_ENTRIES = 64;

  private final IdentityHashMap<Dictionary, Slot<N>> slots = new IdentityHashMap<>();
  private final Function<Dictionary, N> make;
  private final int entriesPerRow;
  private final int bytesPerEntry;
  private long bytes;

  /// A note is made once the rows that used a dictionary, times `entriesPerRow`, reach its size.
  ///
  /// @param bytesPerEntry about how much memory a note takes
  public DictionaryNotes(int entriesPerRow, int bytesPerEntry, Function<Dictionary, N> make) {
    this.entriesPerRow = entriesPerRow;
    this.bytesPerEntry = bytesPerEntry;
    this.make = make;
  }

  /// Whether a thread may hold so many bytes for one dictionary.
  public static boolean fits(long bytes) {
    return bytes <= MOST_BYTES;
  }

  /// The note for a dictionary that `rows` more rows use, or null if they are too few so far.
  public @Nullable N get(Dictionary dictionary, int rows) {
    Slot<N> slot = slots.get(dictionary);
    if (slot == null) {
      slot = new Slot<>();
      charge(OVERHEAD_BYTES);
      slots.put(dictionary, slot);
    }
    if (slot.note == null) {
      slot.rows += rows;
      long size = dictionary.size();
      if (fits(size * bytesPerEntry) && size <= Math.max(slot.rows * entriesPerRow, FEW_ENTRIES)) {
        charge(size * bytesPerEntry);
        slot.note = make.apply(dictionary);
        slots.put(dictionary, slot);
      }
    }
    return slot.note;
  }

  /// Counts memory that a note takes on later. All notes are forgotten if they no longer fit.
  public void charge(long added) {
    if (!fits(bytes + added)) {
      clear();
    }
    bytes += added;
  }

  public void clear() {
    slots.clear();
    bytes = 0;
  }

  private static final class Slot<N> {
    long rows;
    @Nullable N note;
  }
}
