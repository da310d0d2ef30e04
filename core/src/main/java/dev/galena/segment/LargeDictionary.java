package dev.galena.segment;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.cache.CacheBuilder;
import dev.galena.base.MemoryBudget;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// A text dictionary that is read from the file bucket by bucket, until that has cost about as much
/// as decoding all of it. Then it is decoded, and kept for as long as memory allows.
final class LargeDictionary extends TextDictionary {
  private static final long LATEST_BYTES = MemoryBudget.cacheBytes() / 4;

  /// Those used most often.
  private static final Cache<LargeDictionary, Texts> DECODED =
      Caffeine.newBuilder()
          .weakKeys()
          .executor(Runnable::run)
          .maximumWeight(MemoryBudget.cacheBytes() - LATEST_BYTES)
          .weigher((LargeDictionary _, Texts texts) -> weight(texts))
          .build();

  /// Those decoded last. A full [#DECODED] turns a newcomer away, which would have a scan decode it
  /// again for each batch.
  private static final Map<LargeDictionary, Texts> LATEST =
      CacheBuilder.newBuilder()
          .weakKeys()
          .concurrencyLevel(1)
          .maximumWeight(LATEST_BYTES)
          .weigher((LargeDictionary _, Texts texts) -> weight(texts))
          .<LargeDictionary, Texts>build()
          .asMap();

  private final Part part;
  private final int count;

  /// The buckets read since all were last decoded.
  private final AtomicLong demand = new AtomicLong();

  LargeDictionary(Part part, int count) {
    super(count);
    this.part = part;
    this.count = count;
  }

  private static int weight(Texts texts) {
    return Math.clamp(texts.bytes().length + 4L * texts.offsets().length, 0, Integer.MAX_VALUE);
  }

  private @Nullable Texts known() {
    Texts texts = DECODED.getIfPresent(this);
    return texts != null ? texts : LATEST.get(this);
  }

  @Override
  Texts texts() {
    Texts texts = known();
    if (texts != null) {
      return texts;
    }
    demand.set(0);
    texts = DECODED.get(this, _ -> FrontCoding.readAll(part.bytes(), count));
    LATEST.put(this, texts);
    return texts;
  }

  @Override
  Texts texts(int[] indexes, int length, Scratch scratch) {
    Texts texts = known();
    if (texts == null
        && demand.addAndGet(bucketReads(indexes, length)) * FrontCoding.BUCKET_SIZE < count / 2) {
      return readBuckets(indexes, length, scratch);
    }
    return (texts == null ? texts() : texts).take(indexes, length, scratch);
  }

  private static int bucketReads(int[] indexes, int length) {
    int reads = 0;
    for (int at = 0; at < length; at++) {
      reads += entersBucket(indexes, at) ? 1 : 0;
    }
    return reads;
  }

  private static boolean entersBucket(int[] indexes, int at) {
    return at == 0
        || indexes[at] / FrontCoding.BUCKET_SIZE != indexes[at - 1] / FrontCoding.BUCKET_SIZE;
  }

  private Texts readBuckets(int[] indexes, int length, Scratch scratch) {
    FrontCoding reader = new FrontCoding(part.bytes(), count, scratch);
    VectorBuilder taken = new VectorBuilder(Physical.TEXT);
    for (int at = 0; at < length; ) {
      long mark = scratch.mark();
      int bucket = indexes[at] / FrontCoding.BUCKET_SIZE;
      Texts texts = reader.read(bucket, bucket + 1, scratch);
      do {
        int row = indexes[at++] % FrontCoding.BUCKET_SIZE;
        taken.appendText(texts.bytes(), texts.offsets()[row], texts.length(row));
      } while (at < length && !entersBucket(indexes, at));
      scratch.release(mark);
    }
    return (Texts) taken.build();
  }
}
