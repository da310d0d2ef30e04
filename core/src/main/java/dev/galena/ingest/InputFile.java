package dev.galena.ingest;

import com.dynatrace.hash4j.hashing.HashStream128;
import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.galena.base.Names;
import dev.galena.ingest.parquet.ParquetSource;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Source;
import dev.galena.ingest.text.TextSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;

/// A file to load, known by its content.
///
/// @param fingerprint a 128-bit hash of its bytes, under which a table remembers it
record InputFile(Path path, Source source, String fingerprint) {
  // The first bytes of each kind of file, in hexadecimal.
  private static final String PARQUET = "50415231";
  private static final String GZIP = "1f8b";
  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          "28b52ffd", "compressed with zstd",
          "fd377a58", "compressed with xz",
          "504b0304", "a ZIP archive or an Excel workbook");

  /// Reads the whole file, and picks its reader by its first bytes.
  static InputFile open(Path path) {
    String name = path.toString();
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw BadInput.unsupported(name, "only a file can be loaded, not a folder or a pipe.");
    }
    try (FileChannel channel = FileChannel.open(path)) {
      long size = channel.size();
      if (size == 0) {
        throw BadInput.malformed(name, "the file is empty.");
      }
      HashStream128 hash = Hashing.xxh3_128().hashStream();
      ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(size, 1 << 17));
      byte[] head = null;
      while (channel.read(buffer.clear()) > 0) {
        hash.putBytes(buffer.array(), 0, buffer.position());
        head = head != null ? head : Arrays.copyOf(buffer.array(), 4);
      }
      HashValue128 value = hash.get();
      String fingerprint =
          "file:xxh3:%016x%016x"
              .formatted(value.getMostSignificantBits(), value.getLeastSignificantBits());
      String magic = head == null ? "" : HexFormat.of().formatHex(head);
      return new InputFile(path, source(path, size, magic), fingerprint);
    } catch (IOException failure) {
      throw BadInput.unreadable(name, failure);
    }
  }

  private static Source source(Path path, long size, String magic) throws IOException {
    if (Names.fold(path.toString()).endsWith(".parquet") || magic.equals(PARQUET)) {
      return ParquetSource.open(path);
    }
    UNSUPPORTED.forEach((mark, what) -> {
      if (magic.startsWith(mark)) {
        throw BadInput.unsupported(
            path.toString(), "the file is " + what + ", which cannot be loaded yet.");
      }
    });
    return new TextSource(path, size, magic.startsWith(GZIP));
  }
}
