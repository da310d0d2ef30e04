package dev.galena.ingest.text;

import dev.galena.ingest.source.Piece;
import java.util.function.Predicate;

/// How one reading of a text file is cut into records and decoded.
sealed interface TextFormat permits Csv, JsonLines {
  /// The end of the last record that is surely whole, or 0 if none is. A record starts at 0.
  int lastBoundary(byte[] bytes, int length);

  /// Is called for each chunk in the file's order. The decoders may run side by side.
  Piece.Decoder decoder(Chunk chunk, Predicate<String> wanted);
}
