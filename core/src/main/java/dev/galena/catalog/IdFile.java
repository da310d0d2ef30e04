package dev.galena.catalog;

import static dev.galena.catalog.IdLayout.INT;
import static dev.galena.catalog.IdLayout.KEYS_AT;
import static dev.galena.catalog.IdLayout.LONG;
import static dev.galena.catalog.IdLayout.VARIED;

import com.dynatrace.hash4j.hashing.Hasher64;
import dev.galena.catalog.Manifest.IdFileEntry;
import dev.galena.catalog.Mappings.MappedFile;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// An immutable file with the keys ([IdKeys]) of consecutive ids. Numbers are little-endian.
///
/// | part | content |
/// |---|---|
/// | header, 64 bytes | `GIDS`; the format (4); the identity (16); the dictionary (8); then, 4 bytes each, the first id, the number of ids, the keys' common length or -1, their total length and the number of slots |
/// | keys | end to end in the order of their ids, then 8 to 15 zeros up to a multiple of 8 |
/// | offsets | only if the lengths differ: where each key starts and where the last ends, 4 bytes each |
/// | slots | a hash table with linear probing, three quarters full, 4 bytes a slot |
/// | checksums | a CRC32C for each 16 KB of all the above |
///
/// A key's hash is XXH3-64, seeded with the dictionary's number. Its high half, scaled to the
/// number of slots, tells where the search begins. A slot is 0 if empty. Otherwise its low bits, as
/// many as the number of ids needs, are the key's index plus one, and the rest are those bits of
/// the hash.
final class IdFile {
  /// Files merge only up to these sizes, which leave a slot some bits of the hash.
  static final int MAX_IDS = (1 << 26) - 1;

  static final int MAX_KEY_BYTES = Texts.MAX_BYTES;

  private static final int MAGIC = 'G' | 'I' << 8 | 'D' << 16 | 'S' << 24;
  private static final int FORMAT = 1;
  private static final int FORMAT_AT = 4;
  private static final int WIDTH_AT = 40;
  private static final int KEY_BYTES_AT = 44;
  private static final int SLOTS_AT = 48;

  /// The first `count` keys of a run.
  record Part(IdRun run, int count) {
    int keyBytes() {
      return run.start(count);
    }
  }

  private final long dictionary;
  private final IdFileEntry entry;
  private final MappedFile file;
  private volatile @Nullable IdRun run;

  IdFile(Mappings mappings, long dictionary, IdFileEntry entry) {
    this.dictionary = dictionary;
    this.entry = entry;
    this.file = mappings.file(dictionary, entry.file(), entry.bytes());
  }

  /// Writes the keys of consecutive runs as one file.
  static IdFileEntry write(NewFiles files, long dictionary, List<Part> parts) {
    int count = 0;
    int keyBytes = 0;
    int width = parts.getFirst().run().layout().width();
    for (Part part : parts) {
      count += part.count();
      keyBytes += part.keyBytes();
      width = IdLayout.commonWidth(width, part.run().layout().width());
    }
    IdLayout layout = new IdLayout(count, width, keyBytes, count + count / 3 + 1);
    int firstId = parts.getFirst().run().firstId();
    UUID identity = UUID.randomUUID();
    MemorySegment header = header(identity, dictionary, firstId, layout);
    long bytes =
        files.write(
            FileKind.IDS, identity, channel -> write(channel, header, dictionary, layout, parts));
    return new IdFileEntry(firstId, identity, count, bytes);
  }

  private static MemorySegment header(
      UUID identity, long dictionary, int firstId, IdLayout layout) {
    MemorySegment header = MemorySegment.ofArray(new byte[KEYS_AT]);
    header
        .asByteBuffer()
        .order(LONG.order())
        .putInt(MAGIC)
        .putInt(FORMAT)
        .putLong(identity.getMostSignificantBits())
        .putLong(identity.getLeastSignificantBits())
        .putLong(dictionary)
        .putInt(firstId)
        .putInt(layout.capacity())
        .putInt(layout.width())
        .putInt(layout.keyBytes())
        .putInt(layout.slots());
    return header;
  }

  private static long write(
      WritableByteChannel channel,
      MemorySegment header,
      long dictionary,
      IdLayout layout,
      List<Part> parts)
      throws IOException {
    PieceWriter out = new PieceWriter(channel, layout.end());
    out.write(header);
    for (Part part : parts) {
      out.write(part.run().keyBytes(0, part.count()));
    }
    out.padTo(layout.offsetsAt());
    if (layout.width() == VARIED) {
      writeOffsets(out, parts);
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment table = arena.allocate(4L * layout.slots(), Integer.BYTES);
      Hasher64 hasher = IdSearch.hasher(dictionary);
      int firstId = parts.getFirst().run().firstId();
      for (Part part : parts) {
        part.run().enterAll(part.count(), hasher, layout, table, firstId);
      }
      out.write(table);
    }
    return out.finish();
  }

  private static void writeOffsets(PieceWriter out, List<Part> parts) throws IOException {
    int base = 0;
    for (Part part : parts) {
      for (int index = 0; index < part.count(); index++) {
        out.writeInt(base + part.run().start(index));
      }
      base += part.keyBytes();
    }
    out.writeInt(base);
  }

  IdFileEntry entry() {
    return entry;
  }

  MappedFile file() {
    return file;
  }

  Part whole() {
    return new Part(run(), entry.count());
  }

  IdRun run() {
    IdRun known = run;
    if (known == null) {
      // Threads that race here get equal runs over the one mapping.
      known = open(file.bytes());
      run = known;
    }
    return known;
  }

  private IdRun open(MemorySegment bytes) {
    // The catalog vouches for the file's length, and that alone places the checksums.
    long pieces = Math.ceilDiv(bytes.byteSize(), PieceChecksums.PIECE_BYTES + Integer.BYTES);
    long length = bytes.byteSize() - pieces * Integer.BYTES;
    PieceChecksums checksums = new PieceChecksums(bytes, length, file.describe());
    checksums.verify(0, KEYS_AT);
    int format = bytes.get(INT, FORMAT_AT);
    if (format > FORMAT) {
      throw StorageErrors.newerFormat(file.describe(), format, FORMAT);
    }
    IdLayout layout =
        new IdLayout(
            entry.count(),
            bytes.get(INT, WIDTH_AT),
            bytes.get(INT, KEY_BYTES_AT),
            bytes.get(INT, SLOTS_AT));
    MemorySegment expected = header(entry.identity(), dictionary, entry.firstId(), layout);
    if (expected.mismatch(bytes.asSlice(0, KEYS_AT)) >= 0 || layout.end() != length) {
      throw StorageErrors.damaged(file.describe(), "it is not the file that the catalog records");
    }
    return new IdRun(bytes, layout, entry.firstId(), checksums);
  }

  /// Checks every byte, and that each key leads to its own id and is in none of the `earlier`
  /// files.
  void verify(List<IdFile> earlier) {
    IdRun own = run();
    own.verify(0, own.layout().end());
    Hasher64 hasher = IdSearch.hasher(dictionary);
    Scratch scratch = new Scratch();
    long mark = scratch.mark();
    for (int from = 0; from < entry.count(); from += IdRun.STRIDE) {
      Texts keys = own.keys(from, Math.min(entry.count(), from + IdRun.STRIDE), scratch);
      IdSearch search = new IdSearch(keys, hasher, scratch.ints(keys.rows()), scratch);
      earlier.forEach(other -> other.run().resolve(search));
      own.resolve(search);
      for (int row = 0; row < keys.rows(); row++) {
        int id = entry.firstId() + from + row;
        if (search.ids[row] != id) {
          throw StorageErrors.damaged(
              file.describe(), "the value of id " + id + " does not lead back to it");
        }
      }
      scratch.release(mark);
    }
  }
}
