package dev.galena.ingest.parquet;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorDictionary;
import dev.galena.ingest.source.RawColumn;
import dev.hardwood.internal.compression.DecompressorFactory;
import dev.hardwood.internal.metadata.DataPageHeaderV2;
import dev.hardwood.internal.metadata.PageHeader;
import dev.hardwood.internal.reader.PageDecoder;
import dev.hardwood.internal.thrift.PageHeaderReader;
import dev.hardwood.internal.thrift.ThriftCompactReader;
import dev.hardwood.metadata.ColumnChunk;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.Encoding;
import dev.hardwood.metadata.RowGroup;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/// Reads a flat column, or a leaf of a nested one, of a row group. It holds one page, and decodes
/// it a batch at a time.
final class ChunkReader implements ColumnReader {
  private static final DecompressorFactory CODECS = new DecompressorFactory(null);

  /// The rows of a page, taken in order.
  @FunctionalInterface
  private interface Rows {
    Vector next(int count, Scratch scratch);
  }

  private final MemorySegment file;
  private final ParquetColumn.Flat column;
  private final ColumnMetaData chunk;
  private long position;
  private @Nullable Dictionary dictionary;
  private Rows page = (_, _) -> Longs.of();
  private int rowsInPage;
  private byte[] bytes;
  private int length;
  private boolean rounded;

  /// Where a leaf's levels go as its entries are read.
  private int @Nullable [] repetitions;

  private int @Nullable [] definitions;

  /// @param buffer an array that it may use for pages
  ChunkReader(MemorySegment file, RowGroup group, ParquetColumn.Flat column, byte[] buffer) {
    ColumnChunk stored = group.columns().get(column.schema().columnIndex());
    this.file = file;
    this.bytes = buffer;
    this.column = column;
    this.chunk = stored.metaData();
    this.position = stored.chunkStartOffset();
  }

  @Override
  public byte[] buffer() {
    return bytes;
  }

  @Override
  public String name() {
    return column.name();
  }

  /// The number of values, missing ones too.
  long entries() {
    return chunk.numValues();
  }

  /// Those left in the page. It moves to the next page if there are none.
  @Override
  public int rowsAtOnce() throws IOException {
    while (rowsInPage == 0) {
      readPage();
    }
    return rowsInPage;
  }

  /// Reads a leaf's entries, and their levels into the arrays.
  RawColumn readLevelled(int count, int[] repetitionLevels, int[] definitionLevels) {
    repetitions = repetitionLevels;
    definitions = definitionLevels;
    // A page that has no levels holds only values.
    Arrays.fill(repetitionLevels, 0, count, 0);
    Arrays.fill(definitionLevels, 0, count, column.schema().maxDefinitionLevel());
    return read(count, Scratch.HEAP);
  }

  @Override
  public RawColumn read(int rows, Scratch scratch) {
    rowsInPage -= rows;
    Vector values = page.next(rows, scratch);
    return RawColumn.stated(name(), column.sql(), values, rounded);
  }

  private void readPage() throws IOException {
    ByteBuffer rest =
        file.asSlice(position, Math.min(file.byteSize() - position, Texts.MAX_BYTES))
            .asByteBuffer();
    ThriftCompactReader thrift = new ThriftCompactReader(rest, 0);
    PageHeader header = PageHeaderReader.read(thrift);
    ByteBuffer body = rest.slice(thrift.getBytesRead(), header.compressedPageSize());
    ByteBuffer whole = rest.slice(0, thrift.getBytesRead() + body.remaining());
    position += whole.remaining();
    if (header.crc() != null) {
      CRC32 checksum = new CRC32();
      checksum.update(body.slice());
      if ((int) checksum.getValue() != header.crc()) {
        throw new IOException("a page's checksum is wrong");
      }
    }
    switch (header.type()) {
      case DICTIONARY_PAGE -> {
        decompress(body, header.uncompressedPageSize(), chunk.codec());
        int entries = header.dictionaryPageHeader().numValues();
        PlainValues plain = new PlainValues(column.schema(), bytes, 0, length);
        dictionary = new VectorDictionary(convert(plain.next(entries, Scratch.HEAP), Scratch.HEAP));
      }
      case DATA_PAGE -> {
        rowsInPage = header.dataPageHeader().numValues();
        Encoding encoding = header.dataPageHeader().encoding();
        page = isCommon(encoding) ? firstVersion(header, body) : decodedByLibrary(whole);
      }
      case DATA_PAGE_V2 -> {
        rowsInPage = header.dataPageHeaderV2().numValues();
        Encoding encoding = header.dataPageHeaderV2().encoding();
        page = isCommon(encoding) ? secondVersion(header, body) : decodedByLibrary(whole);
      }
      case INDEX_PAGE -> {}
    }
  }

  private static boolean isCommon(Encoding encoding) {
    return encoding == Encoding.PLAIN
        || encoding == Encoding.PLAIN_DICTIONARY
        || encoding == Encoding.RLE_DICTIONARY;
  }

  private boolean isOptional() {
    return column.schema().maxDefinitionLevel() > 0;
  }

  /// The levels, after their length, are compressed together with the values.
  private Rows firstVersion(PageHeader header, ByteBuffer body) throws IOException {
    decompress(body, header.uncompressedPageSize(), chunk.codec());
    Encoding encoding = header.dataPageHeader().encoding();
    if (!isOptional()) {
      return values(encoding, 0);
    }
    if (header.dataPageHeader().definitionLevelEncoding() != Encoding.RLE) {
      throw new UnsupportedOperationException("its NULLs are in the old BIT_PACKED encoding");
    }
    int middle = column.schema().maxRepetitionLevel() > 0 ? levelsEnd(0) : 0;
    int end = levelsEnd(middle);
    return withLevels(
        levels(bytes, Integer.BYTES, middle, column.schema().maxRepetitionLevel()),
        levels(bytes, middle + Integer.BYTES, end, column.schema().maxDefinitionLevel()),
        values(encoding, end));
  }

  private int levelsEnd(int from) {
    int end =
        from + Integer.BYTES + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(from);
    Objects.checkFromToIndex(from + Integer.BYTES, end, length);
    return end;
  }

  private static PackedInts levels(byte[] bytes, int from, int to, int highest) {
    return new PackedInts(bytes, from, to, Integer.SIZE - Integer.numberOfLeadingZeros(highest));
  }

  /// The levels stand uncompressed before the values.
  private Rows secondVersion(PageHeader header, ByteBuffer body) throws IOException {
    DataPageHeaderV2 data = header.dataPageHeaderV2();
    int levelBytes = data.definitionLevelsByteLength();
    int start = data.repetitionLevelsByteLength() + levelBytes;
    decompress(
        body.slice(start, body.remaining() - start),
        header.uncompressedPageSize() - start,
        data.isCompressed() ? chunk.codec() : CompressionCodec.UNCOMPRESSED);
    Rows values = values(data.encoding(), 0);
    if (!isOptional() || levelBytes == 0) {
      return values;
    }
    byte[] levels = new byte[start + PackedInts.SLACK];
    body.get(0, levels, 0, start);
    return withLevels(
        levels(levels, 0, start - levelBytes, column.schema().maxRepetitionLevel()),
        levels(levels, start - levelBytes, start, column.schema().maxDefinitionLevel()),
        values);
  }

  private Rows decodedByLibrary(ByteBuffer whole) throws IOException {
    PageDecoder decoder = new PageDecoder(chunk, column.schema(), CODECS);
    DecodedPage decoded = new DecodedPage(decoder.decodePage(whole, null));
    return (count, scratch) -> {
      if (repetitions != null && definitions != null) {
        decoded.copyLevels(count, repetitions, definitions);
      }
      Vector stored = decoded.next(count);
      return stored instanceof Sparse(Mask filled, Flat values)
          ? new Sparse(filled, convert(values, scratch))
          : convert((Flat) stored, scratch);
    };
  }

  /// Copies the result, because the library's buffer is shared by all of a thread's columns.
  private void decompress(ByteBuffer body, int size, CompressionCodec codec) throws IOException {
    if (codec == CompressionCodec.BROTLI) {
      throw new UnsupportedOperationException("it is compressed with Brotli");
    }
    boolean stored = codec == CompressionCodec.UNCOMPRESSED || !body.hasRemaining() || size == 0;
    length = stored ? Math.min(size, body.remaining()) : size;
    if (bytes.length < length + PackedInts.SLACK) {
      bytes = new byte[Math.addExact(length, length / 8 + PackedInts.SLACK)];
    }
    if (stored) {
      body.get(0, bytes, 0, length);
    } else {
      System.arraycopy(CODECS.getDecompressor(codec).decompress(body, size), 0, bytes, 0, size);
    }
  }

  private Rows values(Encoding encoding, int from) {
    if (encoding == Encoding.PLAIN) {
      PlainValues plain = new PlainValues(column.schema(), bytes, from, length);
      return (count, scratch) -> convert(plain.next(count, scratch), scratch);
    }
    Dictionary entries = Objects.requireNonNull(dictionary, "the dictionary page is missing");
    PackedInts packed = new PackedInts(bytes, from + 1, length, from < length ? bytes[from] : 0);
    return (count, scratch) -> {
      int[] codes = scratch.ints(count);
      packed.read(codes, count);
      int outside = 0;
      for (int row = 0, last = entries.size() - 1; row < count; row++) {
        outside |= codes[row] | (last - codes[row]);
      }
      if (outside < 0) {
        throw new IllegalStateException("a code is outside the dictionary");
      }
      return new Coded(codes, count, entries);
    };
  }

  private Rows withLevels(PackedInts repeats, PackedInts levels, Rows values) {
    int present = column.schema().maxDefinitionLevel();
    return (count, scratch) -> {
      if (repetitions != null) {
        repeats.read(repetitions, count);
      } else if (levels.skipRun(present, count)) {
        return values.next(count, scratch);
      }
      int[] read = definitions == null ? scratch.ints(count) : definitions;
      levels.read(read, count);
      long[] words = Mask.clearWords(count, scratch);
      for (int row = 0; row < count; row++) {
        words[row >>> 6] |= (read[row] == present ? 1L : 0L) << row;
      }
      Mask filled = new Mask(words, count);
      return filled.isEmpty()
          ? Constant.ofNull(column.type().sql().physical(), count)
          : Sparse.of(filled, values.next(filled.count(), scratch));
    };
  }

  private Flat convert(Flat stored, Scratch scratch) {
    rounded = rounded || column.type().rounds().test(stored);
    return column.type().conversion().apply(stored, scratch);
  }
}
