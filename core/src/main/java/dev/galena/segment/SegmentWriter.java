package dev.galena.segment;

import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Writes segment files. This comment specifies version 1 of their format.
///
/// Numbers are little-endian, `i8`, `i32` and `i64` give their bits, and a checksum is a CRC32C.
///
/// ```
/// file    = (values dictionary index)* footer trailer       three parts for each entry
/// trailer = i32 footer's length, i32 version, "GLSG", i32 checksum from the footer up to here
/// footer  = 64 zero bytes, i64 i64 identity (high half first), i32 rows,
///           i64 id dictionary (-1 for none), i32 shard,
///           i32 n, n * i32 column of the sort order, i32 m, m * column
/// column  = entry, and for arrays and JSON i32 n, n * side
/// side    = i32 n, n * (i32 m, m bytes of a key), entry
/// entry   = i32 number, i8 n, n bytes of the type's stored name, i8 precision, i8 scale,
///           3 * (i32 length, i32 checksum) of its parts, which may be empty,
///           i32 texts in its dictionary, i32 their total length, i32 n, n bytes of encoding
/// ```
///
/// The parts lie end to end in the footer's order, so every byte is under a checksum. Every later
/// version keeps the trailer. If there is an id dictionary, the first column of the sort order is
/// the entity, and holds only ids.
///
/// ## Encodings
///
/// An encoding is described in the footer, so a column's bounds are known without reading it. Its
/// bulk is in the `values` part, from whose start the positions count.
///
/// ```
/// encoding = 1 rowset encoding      the rows that start a run, and a value for each run
///          | 2 rowset encoding      the rows that are not NULL, and a value for each of them
///          | 3 packed               integers, dates, times and narrow decimals
///          | 4 packed               text codes or entity ids, 0 for NULL
///          | 5 rowset               the booleans that are true
///          | 6 i8 form, packed      floating-point numbers
///          | 7 i8 borrow, packed highs, packed lows
/// rowset   = i8 listed, i32 rows, i32 members, i32 position
/// packed   = i32 count, i32 position of the directory, i64 divisor, i64 minimum, i64 maximum
/// ```
///
/// - A listed `rowset` is its members and then `rows`, an `i32` each. Any other is an `i32` count
///   of the members before each multiple of 512 up to `rows`, then a bit for each row in `i64`
///   words, lowest bit first, then a zero word.
/// - `packed` values come in blocks of 1,024. The directory holds for each block an `i64` minimum,
///   an `i64` that is its position times 256 plus its width, and an `i64` maximum. A block is
///   offsets of that many bits each, lowest bit first, filled up to whole words. A width is 0 to
///   57, or 64. A value is `minimum + offset * divisor`, modulo 2^64.
/// - With a `form` of 0 to 9, a number is its integer divided by that power of ten. With -1 the
///   integer is the bits of a float, and with -2 of a double, in both cases with all but the sign
///   inverted if it is negative.
/// - A wide value's high half is the stored one plus `borrow`, -1 or 0, if its low half is
///   negative.
///
/// ## Text
///
/// The `dictionary` part holds the distinct texts, ascending by their UTF-8 bytes, in buckets of
/// 32. The first has code 1. It begins with two `i32` for each bucket and for the end: the position
/// in the part, and the total length of the texts before. A bucket is an `i32` and its texts; if
/// that is not 0, the texts are an LZ4 block that expands to so many bytes. A text is the number of
/// bytes that it shares with the start of the one before it in the bucket, the number that follow,
/// both in LEB128, and those that follow.
///
/// The `index` part begins with an `i32` position for each code and for the end. Between one and
/// the next lies the code's rows in Roaring's portable format, or nothing if it is not indexed.
///
/// ## Arrays and JSON
///
/// They are stored as texts, in the bytes that [dev.galena.column.nested.ArrayBytes] and
/// [dev.galena.column.nested.Json] specify. Their sides only save time, and may be absent. A side
/// of JSON holds, for every row, the JSON under its keys. The side of an array has no keys and no
/// values: its dictionary holds each element as an array of one, and its index the rows that have
/// it, with those whose array is NULL under code 0.
public final class SegmentWriter {
  /// A channel copies what it is given into a direct buffer as large, and keeps that buffer.
  private static final int MAX_WRITE_BYTES = 1 << 18;

  private final WritableByteChannel channel;
  private final SegmentHeader header;
  private final Output footer = new Output();
  private final Output part = new Output();
  private long length;

  private SegmentWriter(WritableByteChannel channel, SegmentHeader header) {
    this.channel = channel;
    this.header = header;
  }

  /// Writes a whole file, one column at a time, and returns its length. It neither syncs nor closes
  /// `channel`.
  public static long write(
      WritableByteChannel channel, SegmentHeader header, List<ColumnData> columns)
      throws IOException {
    return new SegmentWriter(channel, header).writeFile(columns);
  }

  private long writeFile(List<ColumnData> columns) throws IOException {
    footer.skip(Format.PADDING_BYTES);
    header.write(footer);
    footer.putInt(columns.size());
    for (ColumnData column : columns) {
      writeColumn(column);
    }
    footer.putInt(footer.size());
    footer.putInt(Format.VERSION);
    footer.putInt(Format.MAGIC);
    footer.putInt(Format.checksum(footer.written()));
    send(footer);
    return length;
  }

  private void writeColumn(ColumnData column) throws IOException {
    Vector rows = column.rows().get();
    if (rows.rows() != header.rows()) {
      throw new IllegalArgumentException(rows.rows() + " rows in a segment of " + header.rows());
    }
    boolean entity = header.isEntity(column.number());
    SqlType type = column.type();
    RowCodes coded = entity || type.physical() == Physical.TEXT ? new RowCodes(rows, entity) : null;
    writeEntry(column.number(), type, rows, coded);
    if (coded != null && type.isArray()) {
      writeElements(column, coded);
    } else if (coded != null && type.isNested()) {
      writePaths(column, coded);
    }
  }

  private void writePaths(ColumnData column, RowCodes coded) throws IOException {
    Map<List<String>, Supplier<Vector>> paths =
        CommonPaths.of(coded.entries(), coded.codes(), header.rows());
    footer.putInt(paths.size());
    for (Map.Entry<List<String>, Supplier<Vector>> path : paths.entrySet()) {
      footer.putInt(path.getKey().size());
      for (String key : path.getKey()) {
        byte[] utf8 = key.getBytes(StandardCharsets.UTF_8);
        footer.putInt(utf8.length);
        footer.put(utf8, 0, utf8.length);
      }
      Vector rows = path.getValue().get();
      writeEntry(column.number(), column.type(), rows, new RowCodes(rows, false));
    }
  }

  private void writeElements(ColumnData column, RowCodes coded) throws IOException {
    ElementIndex index =
        ElementIndex.of(column.type(), coded.entries(), coded.codes(), header.rows());
    footer.putInt(index == null ? 0 : 1);
    if (index != null) {
      footer.putInt(0);
      beginEntry(column.number(), column.type());
      endPart();
      writeDictionary(index.elements());
      InvertedIndex.writeBitmaps(index.starts(), index.rows(), Integer.MAX_VALUE, part);
      endEntry(index.elements(), new Output());
    }
  }

  private void beginEntry(int number, SqlType type) {
    byte[] kind = type.storedName().getBytes(StandardCharsets.US_ASCII);
    footer.putInt(number);
    footer.putByte(kind.length);
    footer.put(kind, 0, kind.length);
    footer.putByte(type.precision());
    footer.putByte(type.scale());
  }

  private void writeEntry(int number, SqlType type, Vector rows, @Nullable RowCodes coded)
      throws IOException {
    beginEntry(number, type);
    boolean entity = header.isEntity(number);
    Output description = new Output();
    boolean runs =
        new Encoder(type, coded != null, description, part)
            .write(coded == null ? rows.flatten(Scratch.HEAP) : toLongs(coded.codes(), entity));
    endPart();
    Texts texts = coded == null ? (Texts) Flat.empty(Physical.TEXT) : coded.entries();
    writeDictionary(texts);
    if (coded != null && !entity && !runs) {
      InvertedIndex.write(coded.codes(), header.rows(), texts.rows() + 1, part);
    }
    endEntry(texts, description);
  }

  private void writeDictionary(Texts texts) throws IOException {
    if (texts.rows() > 0) {
      FrontCoding.write(texts, part);
    }
    endPart();
  }

  /// Ends the index, which is the last part.
  private void endEntry(Texts texts, Output description) throws IOException {
    endPart();
    footer.putInt(texts.rows());
    footer.putInt(texts.offsets()[texts.rows()]);
    footer.putInt(description.size());
    footer.put(description);
  }

  private Longs toLongs(int[] codes, boolean ascending) {
    long[] values = new long[header.rows()];
    for (int row = 0; row < values.length; row++) {
      values[row] = codes[row];
    }
    for (int row = 1; ascending && row < values.length; row++) {
      if (codes[row] < codes[row - 1]) {
        throw new IllegalArgumentException("the entity's ids fall at row " + row);
      }
    }
    return Longs.of(values);
  }

  private void endPart() throws IOException {
    footer.putInt(part.size());
    footer.putInt(Format.checksum(part.written()));
    send(part);
    part.clear();
  }

  private void send(Output output) throws IOException {
    for (int sent = 0; sent < output.size(); ) {
      int piece = Math.min(MAX_WRITE_BYTES, output.size() - sent);
      sent += channel.write(ByteBuffer.wrap(output.array(), sent, piece));
    }
    length += output.size();
  }
}
