package dev.galena.catalog;

import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// An id dictionary as one transaction sees it: the committed ids and its own new ones.
public final class IdAssigner implements Dictionary {
  private IdAssigner() {}

  /// The id of each row, with 0 for NULL. Many threads may call it at once.
  public int[] assign(Vector values, Scratch scratch) {
    throw new UnsupportedOperationException();
  }

  @Override
  public int size() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    throw new UnsupportedOperationException();
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    throw new UnsupportedOperationException();
  }
}
