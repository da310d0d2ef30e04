package dev.galena.segment;

import static dev.galena.column.RandomVectors.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.RandomVectors;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
  @Property(tries = 150, seed = "1")
  void damagedByteIsAnErrorBeforeItIsUsed(@ForAll long seed) {
    Random random = new Random(seed);
    RandomVectors make = new RandomVectors(random);
    SqlType type = RandomVectors.TYPES.get(random.nextInt(RandomVectors.TYPES.size()));
    byte[] file =
        Segments.write(type, RandomVectors.flat(type, make.values(type, make.size(3000))));
    for (int round = 0; round < 10; round++) {
      byte[] damaged = file.clone();
      damaged[random.nextInt(file.length)] ^= (byte) (1 + random.nextInt(255));
      assertDamaged(() -> Segments.open(damaged).verify());
      assertDamaged(() -> useEverything(Segments.open(damaged), type));
    }
  }

  @Test
  void everyByteIsUnderAChecksum() {
    byte[] file = indexedText();
    for (int at = 0; at < file.length; at++) {
      byte[] damaged = file.clone();
      damaged[at] ^= 1;
      assertDamaged(() -> Segments.open(damaged).verify());
    }
  }

  @Test
  void cutLengthenedAndSwappedFilesAreRefused() {
    byte[] file = indexedText();
    for (int cut = 1; cut <= file.length; cut++) {
      byte[] start = Arrays.copyOf(file, file.length - cut);
      byte[] end = Arrays.copyOfRange(file, cut, file.length);
      assertDamaged(() -> Segments.open(start));
      assertDamaged(() -> Segments.open(end));
    }
    assertDamaged(() -> Segments.open(Arrays.copyOf(file, file.length + 1)));
    assertDamaged(() ->
        SegmentReader.open(MemorySegment.ofArray(file), Segments.FILE_NAME, new UUID(3, 4), null));
  }

  @Test
  void laterVersionIsNotCalledDamage() {
    ByteBuffer file = ByteBuffer.wrap(indexedText()).order(ByteOrder.LITTLE_ENDIAN);
    int trailer = file.capacity() - 16;
    int footerLength = file.getInt(trailer);
    file.putInt(trailer + 4, 2);
    file.putInt(
        trailer + 12, Format.checksum(file.slice(trailer - footerLength, footerLength + 12)));
    assertThatThrownBy(() -> Segments.open(file.array())).hasMessageContaining("format version 2");
  }

  @Test
  void mappedFileIsCheckedAnewEachTime(@TempDir Path folder) throws IOException {
    Path path = Files.write(folder.resolve(Segments.FILE_NAME), indexedText());
    try (Arena arena = Arena.ofShared();
        FileChannel channel =
            FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      MemorySegment bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
      SegmentReader segment =
          SegmentReader.open(bytes, Segments.FILE_NAME, Segments.IDENTITY, null);
      useEverything(segment, SqlType.VARCHAR);
      segment.verify();
      channel.write(ByteBuffer.wrap(new byte[] {-1}), 0);
      assertDamaged(segment::verify);
    }
  }

  private static byte[] indexedText() {
    List<String> values =
        IntStream.range(0, 400).mapToObj(row -> row == 9 ? "rare" : "a" + row % 2).toList();
    return Segments.write(SqlType.VARCHAR, RandomVectors.flat(SqlType.VARCHAR, values));
  }

  private static void useEverything(Segment segment, SqlType type) {
    StoredColumn column = segment.column(0, type);
    column.rowsOfCode(0);
    assertThat(read(type, column.read(0, segment.rows(), null, Scratch.HEAP)))
        .hasSize(segment.rows());
  }

  private static void assertDamaged(ThrowingCallable use) {
    assertThatThrownBy(use)
        .isInstanceOfSatisfying(
            GalenaException.class,
            failure -> assertThat(failure.state()).isEqualTo(SqlState.DATA_CORRUPTED))
        .hasMessageContaining(Segments.FILE_NAME);
  }
}
