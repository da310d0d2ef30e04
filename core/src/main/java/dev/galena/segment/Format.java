package dev.galena.segment;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/// The constants of the format that [SegmentWriter] specifies.
final class Format {
  static final int VERSION = 1;

  /// `GLSG`, as it stands in the file.
  static final int MAGIC = 0x47534C47;

  static final int TRAILER_BYTES = 16;

  /// Lets a kernel load a whole vector that begins at the last byte of a part.
  static final int PADDING_BYTES = 64;

  static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  static final ValueLayout.OfLong LONG =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  // The tags of encodings.
  static final byte RUNS = 1;
  static final byte SPARSE = 2;
  static final byte LONGS = 3;
  static final byte CODES = 4;
  static final byte FLAGS = 5;
  static final byte DOUBLES = 6;
  static final byte WIDES = 7;

  private Format() {}

  static int checksum(ByteBuffer bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  static GalenaException damaged(String fileName, String fact, @Nullable Throwable cause) {
    return new GalenaException(
        SqlState.DATA_CORRUPTED,
        "File %s is damaged: %s. Restore it from a backup.".formatted(fileName, fact),
        cause);
  }
}
