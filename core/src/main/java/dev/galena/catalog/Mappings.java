package dev.galena.catalog;

import dev.galena.base.FileErrors;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Maps files when they are first read. Closing a shared arena stops every thread, so files of one
/// table or dictionary share an arena, which is closed when the last of them is released.
final class Mappings {
  private static final int GROUP_FILES = 256;

  /// Bounds the disk space that deleted files keep because a neighbour is still in use.
  private static final long GROUP_BYTES = 32L << 20;

  private final FileStore store;
  private final Map<Long, Group> filling = new HashMap<>();

  Mappings(FileStore store) {
    this.store = store;
  }

  /// A file of `length` bytes that belongs to the table or dictionary `owner`.
  MappedFile file(long owner, String name, long length) {
    return new MappedFile(owner, name, length);
  }

  final class MappedFile {
    private final long owner;
    private final String name;
    private final long length;
    private @Nullable Group group;
    private @Nullable MemorySegment bytes;
    private boolean released;

    private MappedFile(long owner, String name, long length) {
      this.owner = owner;
      this.name = name;
      this.length = length;
    }

    /// How a message names the file.
    String describe() {
      return store.describe(name);
    }

    MemorySegment bytes() {
      synchronized (Mappings.this) {
        if (released) {
          throw new IllegalStateException(describe() + " is read after its snapshot was closed");
        }
        if (bytes == null) {
          bytes = map(join().arena);
        }
        if (bytes.byteSize() != length) {
          throw StorageErrors.damaged(
              describe(), "it has " + bytes.byteSize() + " bytes instead of " + length);
        }
        return bytes;
      }
    }

    private Group join() {
      if (group == null) {
        group = filling.computeIfAbsent(owner, _ -> new Group());
        group.files++;
        group.bytes += length;
        if (group.files == GROUP_FILES || group.bytes >= GROUP_BYTES) {
          filling.remove(owner);
        }
      }
      return group;
    }

    private MemorySegment map(Arena arena) {
      try {
        return store.map(name, arena);
      } catch (NoSuchFileException _) {
        throw StorageErrors.damaged(describe(), "it is missing");
      } catch (IOException failure) {
        throw FileErrors.of(describe(), failure);
      }
    }

    /// Says that nobody will read the file again.
    void release() {
      synchronized (Mappings.this) {
        if (group != null && !released) {
          filling.remove(owner, group);
          if (--group.files == 0) {
            group.arena.close();
          }
        }
        released = true;
      }
    }
  }

  private static final class Group {
    final Arena arena = Arena.ofShared();
    int files;
    long bytes;
  }
}
