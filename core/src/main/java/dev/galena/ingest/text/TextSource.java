package dev.galena.ingest.text;

import dev.galena.base.Names;
import dev.galena.column.Field;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Piece;
import dev.galena.ingest.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// A file of CSV, TSV or JSON Lines. It is read as a stream and cut into chunks of whole records.
public final class TextSource implements Source {
  private static final int SAMPLE_CHUNKS = 24;

  private final Path path;
  private final long bytes;
  private final boolean gzipped;

  public TextSource(Path path, long bytes, boolean gzipped) {
    this.path = path;
    this.bytes = bytes;
    this.gzipped = gzipped;
  }

  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public List<Field> declared() {
    return List.of();
  }

  @Override
  public Cursor open(Predicate<String> wanted) {
    return new Chunks(wanted, Long.MAX_VALUE);
  }

  @Override
  public Cursor sample(int share) {
    return new Chunks(_ -> true, Math.ceilDiv(SAMPLE_CHUNKS, share));
  }

  /// The content decides between JSON and CSV, unless the name says CSV.
  private TextFormat format(byte[] head) {
    String name = Names.fold(name()).replaceFirst("\\.gz$", "");
    int first = 0;
    while (first < head.length && head[first] >= 0 && head[first] <= ' ') {
      first++;
    }
    if (first == head.length) {
      throw BadInput.malformed(name(), "the file is empty.");
    }
    boolean tabs = name.endsWith(".tsv") || name.endsWith(".tab");
    boolean json =
        name.matches("(?s).*\\.(json|jsonl|ndjson)")
            || (!tabs && !name.endsWith(".csv") && (head[first] == '{' || head[first] == '['));
    if (json && head[first] == '[') {
      throw BadInput.unsupported(
          name(), "a JSON array cannot be loaded yet. Write one object on each line.");
    }
    return json ? new JsonLines() : Csv.guess(head, first, tabs ? '\t' : ',');
  }

  private final class Chunks implements Cursor {
    private final Chunker chunker = Chunker.open(path, bytes, gzipped);
    private final Predicate<String> wanted;
    private long allowed;
    private @Nullable TextFormat format;

    Chunks(Predicate<String> wanted, long allowed) {
      this.wanted = wanted;
      this.allowed = allowed;
    }

    @Override
    public @Nullable Piece next() {
      if (format == null) {
        format = format(chunker.head());
      }
      Chunk chunk = allowed-- > 0 ? chunker.next(format) : null;
      return chunk == null ? null : new Piece(chunk.fileBytes(), format.decoder(chunk, wanted));
    }

    @Override
    public void close() {
      chunker.close();
    }
  }
}
