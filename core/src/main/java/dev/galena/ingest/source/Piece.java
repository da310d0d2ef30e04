package dev.galena.ingest.source;

import dev.galena.column.Scratch;
import java.util.function.Consumer;

/// Consecutive rows of a file, not yet decoded.
///
/// @param bytes how much of the file they stand for
public record Piece(long bytes, Decoder decoder) {
  @FunctionalInterface
  public interface Decoder {
    /// Each batch lasts until `sink` returns.
    void decode(Scratch scratch, Consumer<RawBatch> sink);
  }
}
