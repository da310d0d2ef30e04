package dev.galena.sort;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.galena.base.FileErrors;
import dev.galena.base.GalenaException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/// A temporary file that one thread appends runs to, and that is then mapped for all to read. The
/// operating system removes it when it is closed or the process dies.
final class SpillFile implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 18;

  private static final Executor CLOSER =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().daemon().name("galena-unspill").factory());

  private final Path directory;
  private final FileChannel channel;
  private final Arena arena = Arena.ofShared();
  private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
  private long written;
  private @Nullable MemorySegment contents;

  SpillFile(Path directory) {
    this.directory = directory;
    try {
      Files.createDirectories(directory);
      Path path = Files.createTempFile(directory, "sort-", ".spill");
      channel = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException cause) {
      throw failure(cause);
    }
  }

  /// Where the next byte will go.
  long position() {
    return written + buffer.position();
  }

  /// Returns the buffer in which to put the next bytes, with room for at least `bytes`.
  ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      flush();
    }
    return buffer;
  }

  void write(byte[] bytes, int length) {
    for (int from = 0, step; from < length; from += step) {
      step = Math.min(length - from, room(1).remaining());
      buffer.put(bytes, from, step);
    }
  }

  /// Ends the writing, and makes the file readable.
  void map() {
    // Lets the last value of a lane be read as a whole long.
    room(Long.BYTES).putLong(0);
    flush();
    try {
      contents = channel.map(FileChannel.MapMode.READ_ONLY, 0, written, arena);
    } catch (IOException cause) {
      throw failure(cause);
    }
  }

  MemorySegment contents() {
    return Objects.requireNonNull(contents);
  }

  void read(long position, byte[] target, int at, int length) {
    MemorySegment.copy(contents(), ValueLayout.JAVA_BYTE, position, target, at, length);
  }

  private void flush() {
    try {
      for (buffer.flip(); buffer.hasRemaining(); ) {
        written += channel.write(buffer);
      }
      buffer.clear();
    } catch (IOException cause) {
      throw failure(cause);
    }
  }

  /// Returns at once. Freeing a gigabyte takes the kernel a third of a second, which a cancelled
  /// statement must not wait for.
  @Override
  public void close() {
    CLOSER.execute(this::free);
  }

  private void free() {
    try (channel) {
      if (arena.scope().isAlive()) {
        arena.close();
      }
    } catch (IOException _) {
      // Nothing in the file is needed, and it has no name that could stay behind.
    }
  }

  private GalenaException failure(IOException cause) {
    return FileErrors.of("a temporary file in " + directory, cause);
  }
}
