package dev.galena.ingest.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.ingest.source.BadInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/// Cuts a stream into chunks that end where a record ends.
final class Chunker implements AutoCloseable {
  /// Below half of the collector's smallest region, so that a chunk is ordinary young garbage.
  private static final int CHUNK_BYTES = 500_000;

  private static final int MAX_RECORD_MEGABYTES = 16;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final String file;
  private final FileChannel channel;
  private final boolean gzipped;
  private InputStream input;
  private byte[] buffer;
  private int length;
  private boolean drained;
  private long line = 1;
  private long position;

  private Chunker(String file, FileChannel channel, long size, boolean gzipped) {
    this.file = file;
    this.channel = channel;
    this.gzipped = gzipped;
    this.input = Channels.newInputStream(channel);
    this.buffer = new byte[gzipped ? CHUNK_BYTES : Math.clamp(size + 1, 16, CHUNK_BYTES)];
  }

  static Chunker open(Path path, long size, boolean gzipped) {
    try {
      return new Chunker(path.toString(), FileChannel.open(path), size, gzipped);
    } catch (IOException failure) {
      throw BadInput.unreadable(path.toString(), failure);
    }
  }

  /// The first bytes of the text, after any byte-order mark. Is called once, before [#next].
  byte[] head() {
    try {
      if (gzipped) {
        input = new GZIPInputStream(input, 1 << 16);
      }
      fill();
      int mark = BYTE_ORDER_MARK.length;
      if (length >= mark && Arrays.equals(buffer, 0, mark, BYTE_ORDER_MARK, 0, mark)) {
        length -= mark;
        System.arraycopy(buffer, mark, buffer, 0, length);
      }
    } catch (IOException failure) {
      throw explain(failure);
    }
    for (int at = 0; at < Math.min(length, 4); at++) {
      if (buffer[at] == 0) {
        throw BadInput.at(
            SqlState.CHARACTER_NOT_IN_REPERTOIRE,
            file,
            "it is UTF-16, or no text at all. Save the file as UTF-8.");
      }
    }
    return Arrays.copyOf(buffer, length);
  }

  @Nullable Chunk next(TextFormat format) {
    try {
      int end = wholeRecords(format);
      if (end == 0) {
        return null;
      }
      long reached = channel.position();
      Chunk chunk = new Chunk(file, buffer, end, line, reached - position);
      position = reached;
      length -= end;
      if (!drained) {
        line += chunk.breaksBefore(end);
        buffer = new byte[Math.max(CHUNK_BYTES, length)];
        System.arraycopy(chunk.bytes(), end, buffer, 0, length);
      }
      return chunk;
    } catch (IOException failure) {
      throw explain(failure);
    }
  }

  private int wholeRecords(TextFormat format) throws IOException {
    while (true) {
      fill();
      int end = drained ? length : format.lastBoundary(buffer, length);
      if (drained || end > 0) {
        return end;
      }
      if (length >= MAX_RECORD_MEGABYTES << 20) {
        throw BadInput.at(
            SqlState.PROGRAM_LIMIT_EXCEEDED,
            BadInput.line(file, line),
            "the row is longer than " + MAX_RECORD_MEGABYTES + " MB. Is a quote left open?");
      }
      buffer = Arrays.copyOf(buffer, Math.min(2 * length, MAX_RECORD_MEGABYTES << 20));
    }
  }

  private void fill() throws IOException {
    if (!drained) {
      length += input.readNBytes(buffer, length, buffer.length - length);
      drained = length < buffer.length;
    }
  }

  private GalenaException explain(IOException failure) {
    return switch (failure) {
      case EOFException _ -> BadInput.malformed(file, "the gzip file is cut short.");
      case ZipException _ ->
          BadInput.malformed(file, "the gzip file is damaged: " + failure.getMessage() + ".");
      default -> BadInput.unreadable(file, failure);
    };
  }

  @Override
  public void close() {
    try {
      input.close();
    } catch (IOException failure) {
      throw explain(failure);
    }
  }
}
