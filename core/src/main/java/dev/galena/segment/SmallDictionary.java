package dev.galena.segment;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;

/// A text dictionary that stays decoded. Segments with the same texts share one object, so what the
/// engine has worked out for one of them serves all.
final class SmallDictionary extends TextDictionary {
  static final int MAX_BYTES = 64 << 10;

  /// Holds NULL alone.
  static final SmallDictionary EMPTY = new SmallDictionary((Texts) Flat.empty(Physical.TEXT));

  /// By stored bytes.
  private static final Cache<ByteBuffer, SmallDictionary> IN_USE =
      Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

  private final Texts texts;

  private SmallDictionary(Texts texts) {
    super(texts.rows());
    this.texts = texts;
  }

  static SmallDictionary open(Part part, int count) {
    MemorySegment stored = part.bytes();
    return count == 0
        ? EMPTY
        : IN_USE.get(
            ByteBuffer.wrap(stored.toArray(ValueLayout.JAVA_BYTE)),
            _ -> new SmallDictionary(FrontCoding.readAll(stored, count)));
  }

  @Override
  Texts texts() {
    return texts;
  }

  @Override
  Texts texts(int[] indexes, int length, Scratch scratch) {
    return texts.take(indexes, length, scratch);
  }
}
