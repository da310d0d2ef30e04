package dev.galena.segment;

import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;

/// A text dictionary that stays decoded. Segments with the same texts share one object, so what the
/// engine has worked out for one of them serves all.
final class SmallDictionary extends TextDictionary {
  static final int MAX_BYTES = 64 << 10;

  /// Holds NULL alone.
  static final SmallDictionary EMPTY =
      new SmallDictionary(ByteBuffer.allocate(0), (Texts) Flat.empty(Physical.TEXT));

  /// By stored bytes. An entry lasts as long as its dictionary, which alone holds the key.
  private static final Map<ByteBuffer, WeakReference<SmallDictionary>> IN_USE = new WeakHashMap<>();

  private final ByteBuffer key;
  private final Texts texts;

  private SmallDictionary(ByteBuffer key, Texts texts) {
    super(texts.rows());
    this.key = key;
    this.texts = texts;
  }

  static SmallDictionary open(Part part, int count) {
    if (count == 0) {
      return EMPTY;
    }
    MemorySegment stored = part.bytes();
    SmallDictionary opened =
        new SmallDictionary(
            ByteBuffer.wrap(stored.toArray(ValueLayout.JAVA_BYTE)),
            FrontCoding.readAll(stored, count));
    synchronized (IN_USE) {
      WeakReference<SmallDictionary> reference = IN_USE.get(opened.key);
      SmallDictionary known = reference == null ? null : reference.get();
      if (known != null) {
        return known;
      }
      IN_USE.remove(opened.key);
      IN_USE.put(opened.key, new WeakReference<>(opened));
      return opened;
    }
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
