package dev.galena.ingest.source;

import dev.galena.column.Field;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// A file that can be read any number of times, in pieces that threads decode side by side.
public interface Source {
  String name();

  /// The file's size, to which the bytes of its pieces add up.
  long bytes();

  /// The columns whose types the file states.
  List<Field> declared();

  /// Every row. Columns whose names are not `wanted` may be left out.
  Cursor open(Predicate<String> wanted);

  /// Some rows that are cheap to reach: about one `share`th of what a whole load samples.
  Cursor sample(int share);

  /// Hands out a file's pieces in order, to one thread at a time.
  interface Cursor extends AutoCloseable {
    /// The next piece, or null after the last.
    @Nullable Piece next();

    @Override
    default void close() {}
  }
}
