package dev.galena.segment;

import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import io.airlift.compress.v3.lz4.Lz4JavaCompressor;
import io.airlift.compress.v3.lz4.Lz4JavaDecompressor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/// Ascending texts in buckets that are read one at a time. Within a bucket, a text is stored as
/// what it adds to the start that it shares with the one before.
final class FrontCoding {
  static final int BUCKET_SIZE = 32;

  /// A bucket's entry in the directory: where it is stored, and where its texts begin once decoded.
  private static final int ENTRY_BYTES = 8;

  /// Shorter buckets give LZ4 too little to match.
  private static final int MIN_COMPRESSED_BYTES = 512;

  private final MemorySegment stored;
  private final int count;
  private final Scratch scratch;
  private byte[] input = {};
  private int position;

  /// A reader for one thread.
  FrontCoding(MemorySegment stored, int count, Scratch scratch) {
    this.stored = stored;
    this.count = count;
    this.scratch = scratch;
  }

  static void write(Texts texts, Output out) {
    int buckets = Math.ceilDiv(texts.rows(), BUCKET_SIZE);
    int directory = out.skip((buckets + 1L) * ENTRY_BYTES);
    Output plain = new Output();
    Lz4JavaCompressor compressor = null;
    for (int bucket = 0; bucket <= buckets; bucket++) {
      int from = Math.min(texts.rows(), bucket * BUCKET_SIZE);
      out.setInt(directory + bucket * ENTRY_BYTES, out.size());
      out.setInt(directory + bucket * ENTRY_BYTES + 4, texts.offsets()[from] - texts.offsets()[0]);
      if (bucket < buckets) {
        plain.clear();
        encode(texts, from, Math.min(texts.rows(), from + BUCKET_SIZE), plain);
        if (plain.size() >= MIN_COMPRESSED_BYTES) {
          compressor = compressor == null ? new Lz4JavaCompressor() : compressor;
          if (writeCompressed(plain, compressor, out)) {
            continue;
          }
        }
        out.putInt(0);
        out.put(plain);
      }
    }
  }

  private static void encode(Texts texts, int from, int to, Output out) {
    byte[] bytes = texts.bytes();
    int[] offsets = texts.offsets();
    for (int row = from; row < to; row++) {
      int start = offsets[row];
      int end = offsets[row + 1];
      int shared =
          row == from ? 0 : Arrays.mismatch(bytes, offsets[row - 1], start, bytes, start, end);
      out.putVarint(shared);
      out.putVarint(end - start - shared);
      out.put(bytes, start + shared, end - start - shared);
    }
  }

  /// Writes nothing, and returns false, unless compression saves an eighth.
  private static boolean writeCompressed(Output plain, Lz4JavaCompressor compressor, Output out) {
    byte[] packed = new byte[compressor.maxCompressedLength(plain.size())];
    int length = compressor.compress(plain.array(), 0, plain.size(), packed, 0, packed.length);
    if (length > plain.size() - plain.size() / 8) {
      return false;
    }
    out.putInt(plain.size());
    out.put(packed, 0, length);
    return true;
  }

  /// Every text, in arrays that last.
  static Texts readAll(MemorySegment stored, int count) {
    return new FrontCoding(stored, count, new Scratch())
        .read(0, Math.ceilDiv(count, BUCKET_SIZE), Scratch.HEAP);
  }

  /// The texts of buckets `from` up to `to`, in arrays from `owner`.
  Texts read(int from, int to, Scratch owner) {
    int rows = Math.min(count, to * BUCKET_SIZE) - from * BUCKET_SIZE;
    byte[] bytes = owner.bytes(decodedStart(to) - decodedStart(from));
    int[] offsets = owner.ints(rows + 1);
    offsets[0] = 0;
    for (int bucket = from; bucket < to; bucket++) {
      long mark = scratch.mark();
      load(bucket);
      int row = (bucket - from) * BUCKET_SIZE;
      decode(bytes, offsets, row, Math.min(rows, row + BUCKET_SIZE));
      scratch.release(mark);
    }
    return new Texts(bytes, offsets, rows);
  }

  private int decodedStart(int bucket) {
    return stored.get(Format.INT, (long) bucket * ENTRY_BYTES + 4);
  }

  private void load(int bucket) {
    long start = stored.get(Format.INT, (long) bucket * ENTRY_BYTES);
    int length = (int) (stored.get(Format.INT, (bucket + 1L) * ENTRY_BYTES) - start - 4);
    input = scratch.bytes(length);
    position = 0;
    MemorySegment.copy(stored, ValueLayout.JAVA_BYTE, start + 4, input, 0, length);
    int plainLength = stored.get(Format.INT, start);
    if (plainLength != 0) {
      byte[] plain = scratch.bytes(plainLength);
      new Lz4JavaDecompressor().decompress(input, 0, length, plain, 0, plainLength);
      input = plain;
    }
  }

  private void decode(byte[] bytes, int[] offsets, int from, int to) {
    int previous = 0;
    int start = offsets[from];
    for (int row = from; row < to; row++) {
      int shared = nextVarint();
      int added = nextVarint();
      System.arraycopy(bytes, previous, bytes, start, shared);
      System.arraycopy(input, position, bytes, start + shared, added);
      position += added;
      previous = start;
      start += shared + added;
      offsets[row + 1] = start;
    }
  }

  private int nextVarint() {
    int next = input[position++];
    int value = next & 0x7F;
    for (int shift = 7; next < 0; shift += 7) {
      next = input[position++];
      value |= (next & 0x7F) << shift;
    }
    return value;
  }
}
