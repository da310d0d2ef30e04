package dev.galena.segment;

import dev.galena.column.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/// The kernels of [Unpacker] on the Vector API.
///
/// A byte shuffle brings into each lane the bytes that hold its value, and a shift and a mask cut
/// the value out. Eight values fill whole bytes, so one shuffle serves every eighth value.
final class VectorUnpacker {

  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));
  private static final VectorSpecies<Byte> BYTES = VectorSpecies.of(byte.class, SHAPE);
  private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, SHAPE);
  private static final VectorSpecies<Long> LONGS = VectorSpecies.of(long.class, SHAPE);
  private static final int INT_STEP = Math.max(8, INTS.length());
  private static final byte[] INT_PATTERNS = patterns(Integer.BYTES, 1, Unpacker.MAX_INT_WIDTH);
  private static final byte[] LONG_PATTERNS = patterns(Long.BYTES, 1, Long.SIZE);
  private static final byte[] NARROW_PATTERNS =
      patterns(Long.BYTES, Integer.BYTES, Unpacker.MAX_NARROW_WIDTH);

  private VectorUnpacker() {}

  /// For each width and first bit: a vector of indexes of `unit` bytes each, and then a vector of
  /// lane shifts.
  private static byte[] patterns(int laneBytes, int unit, int maxWidth) {
    byte[] patterns = new byte[pattern(maxWidth + 1, 0)];
    for (int width = 0; width <= maxWidth; width++) {
      for (int phase = 0; phase < 8; phase++) {
        for (int lane = 0; lane < BYTES.length() / laneBytes; lane++) {
          int bit = phase + lane * width;
          int at = pattern(width, phase) + lane * laneBytes;
          for (int index = 0; index < laneBytes / unit; index++) {
            patterns[at + index * unit] = (byte) (bit / (8 * unit) + index);
          }
          patterns[at + BYTES.length()] = (byte) (bit % (8 * unit));
        }
      }
    }
    return patterns;
  }

  private static int pattern(int width, long bit) {
    return (width * 8 + ((int) bit & 7)) * 2 * BYTES.length();
  }

  static Runnable exercise() {
    int[] ints = new int[Scratch.SLACK];
    long[] longs = new long[Scratch.SLACK];
    MemorySegment file = anyMapping();
    return () -> {
      unpack(file, 3, 5, 1, 1, ints, 1, 40);
      unpack(file, 3, 5, 1L, 1L, longs, 1, 20);
      unpackNarrow(file, 3, 5, 1L, longs, 1, 20);
    };
  }

  /// The kernels are compiled for the kind of memory that they meet. Every JVM has this file.
  @SuppressWarnings("MustBeClosedChecker") // One page, for as long as the process runs.
  private static MemorySegment anyMapping() {
    try (FileChannel file =
        FileChannel.open(Path.of(System.getProperty("java.home"), "lib", "modules"))) {
      return file.map(FileChannel.MapMode.READ_ONLY, 0, 1024, Arena.ofShared());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /// Sets `out[from..to]` to `base + factor * value` for the values from `firstBit` of the file on.
  static void unpack(
      MemorySegment file,
      long firstBit,
      int width,
      int base,
      int factor,
      int[] out,
      int from,
      int to) {
    int mask = (int) Unpacker.lowBits(width);
    for (int lane = 0; lane < INT_STEP; lane += INTS.length()) {
      long bit = firstBit + (long) lane * width;
      int pattern = pattern(width, bit);
      ByteVector shuffle = ByteVector.fromArray(BYTES, INT_PATTERNS, pattern);
      IntVector shifts =
          ByteVector.fromArray(BYTES, INT_PATTERNS, pattern + BYTES.length()).reinterpretAsInts();
      long at = bit >>> 3;
      for (int index = from + lane; index < to; index += INT_STEP) {
        shuffle
            .selectFrom(ByteVector.fromMemorySegment(BYTES, file, at, ByteOrder.LITTLE_ENDIAN))
            .reinterpretAsInts()
            .lanewise(VectorOperators.LSHR, shifts)
            .and(mask)
            .mul(factor)
            .add(base)
            .intoArray(out, index);
        at += (long) width * (INT_STEP / 8);
      }
    }
  }

  /// The same for longs of at most [Unpacker#MAX_NARROW_WIDTH] bits and a factor of 1. Shuffling
  /// ints, and not multiplying, is far cheaper where the processor lacks the latest of AVX-512.
  static void unpackNarrow(
      MemorySegment file, long firstBit, int width, long base, long[] out, int from, int to) {
    long mask = Unpacker.lowBits(width);
    for (int lane = 0; lane < 8; lane += LONGS.length()) {
      long bit = firstBit + (long) lane * width;
      int pattern = pattern(width, bit);
      IntVector shuffle = ByteVector.fromArray(BYTES, NARROW_PATTERNS, pattern).reinterpretAsInts();
      LongVector shifts =
          ByteVector.fromArray(BYTES, NARROW_PATTERNS, pattern + BYTES.length())
              .reinterpretAsLongs();
      long at = bit >>> 3;
      for (int index = from + lane; index < to; index += 8) {
        shuffle
            .selectFrom(IntVector.fromMemorySegment(INTS, file, at, ByteOrder.LITTLE_ENDIAN))
            .reinterpretAsLongs()
            .lanewise(VectorOperators.LSHR, shifts)
            .and(mask)
            .add(base)
            .intoArray(out, index);
        at += width;
      }
    }
  }

  /// The same for any longs.
  static void unpack(
      MemorySegment file,
      long firstBit,
      int width,
      long base,
      long factor,
      long[] out,
      int from,
      int to) {
    long mask = Unpacker.lowBits(width);
    for (int lane = 0; lane < 8; lane += LONGS.length()) {
      long bit = firstBit + (long) lane * width;
      int pattern = pattern(width, bit);
      ByteVector shuffle = ByteVector.fromArray(BYTES, LONG_PATTERNS, pattern);
      LongVector shifts =
          ByteVector.fromArray(BYTES, LONG_PATTERNS, pattern + BYTES.length()).reinterpretAsLongs();
      long at = bit >>> 3;
      for (int index = from + lane; index < to; index += 8) {
        shuffle
            .selectFrom(ByteVector.fromMemorySegment(BYTES, file, at, ByteOrder.LITTLE_ENDIAN))
            .reinterpretAsLongs()
            .lanewise(VectorOperators.LSHR, shifts)
            .and(mask)
            .mul(factor)
            .add(base)
            .intoArray(out, index);
        at += width;
      }
    }
  }
}
