package dev.galena.catalog;

import com.dynatrace.hash4j.hashing.Hasher64;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/// An id dictionary as one transaction sees it: the committed ids and its own new ones.
///
/// Threads hash and search side by side, and take turns only to add what they did not find.
public final class IdAssigner implements Dictionary {
  /// A new file takes in the files before it that are at most this many times its size.
  private static final int TIER_RATIO = 4;

  private static final int MAX_SIZE = Integer.MAX_VALUE - 2 * IdBuffer.MAX_IDS;

  private final StoredIds stored;
  private final NewFiles newFiles;
  private final Mappings mappings;
  private final int maxBuffered;
  private final Hasher64 hasher;
  private final List<IdFile> written = new ArrayList<>();

  /// Held to read a buffer, and for writing only to free one.
  private final StampedLock bufferUse = new StampedLock();

  private volatile IdRuns runs;
  private IdBuffer buffer;

  IdAssigner(StoredIds stored, NewFiles newFiles, Mappings mappings, int maxBuffered) {
    this.stored = stored;
    this.newFiles = newFiles;
    this.mappings = mappings;
    this.maxBuffered = maxBuffered;
    this.hasher = IdSearch.hasher(stored.id());
    this.buffer = IdBuffer.empty(stored.size());
    this.runs = new IdRuns(stored.files(), buffer);
  }

  /// The id of each row, with 0 for NULL. Many threads may call it at once.
  public int[] assign(Vector values, Scratch scratch) {
    return switch (values) {
      case Flat flat -> assignFlat(flat, scratch);
      case Flags flags -> assignFlat(flags.flatten(scratch), scratch);
      case Coded coded -> assignCoded(coded, scratch);
      case Runs(Mask starts, Vector inner) ->
          Gather.repeat(assign(inner, scratch), starts, scratch);
      case Constant(Vector value, int rows) ->
          filled(rows == 0 ? 0 : assign(value, scratch)[0], rows, scratch);
      case Sparse(Mask present, Vector inner) -> spread(assign(inner, scratch), present, scratch);
    };
  }

  private int[] assignCoded(Coded coded, Scratch scratch) {
    Dictionary dictionary = coded.dictionary();
    if (dictionary.equals(stored) || dictionary.equals(this)) {
      int[] ids = scratch.ints(coded.rows());
      System.arraycopy(coded.codes(), 0, ids, 0, coded.rows());
      return ids;
    }
    UsedCodes used = UsedCodes.of(coded, scratch);
    int[] ids = assign(dictionary.take(used.codes(), used.count(), scratch), scratch);
    return Gather.take(ids, used.indexes(), coded.rows(), scratch);
  }

  private static int[] filled(int id, int rows, Scratch scratch) {
    int[] ids = scratch.ints(rows);
    Arrays.fill(ids, 0, rows, id);
    return ids;
  }

  private static int[] spread(int[] presentIds, Mask present, Scratch scratch) {
    int[] ids = filled(0, present.rows(), scratch);
    int[] rows = present.positions(scratch);
    for (int index = 0; index < present.count(); index++) {
      ids[rows[index]] = presentIds[index];
    }
    return ids;
  }

  private int[] assignFlat(Flat values, Scratch scratch) {
    int[] ids = scratch.ints(values.rows());
    long mark = scratch.mark();
    IdSearch search = new IdSearch(IdKeys.encode(values, scratch), hasher, ids, scratch);
    IdRuns searched;
    long stamp = bufferUse.readLock();
    try {
      searched = runs;
      searched.resolve(search);
    } finally {
      bufferUse.unlockRead(stamp);
    }
    if (search.missingCount > 0) {
      addMissing(search, searched.files().size());
    }
    scratch.release(mark);
    return ids;
  }

  private synchronized void addMissing(IdSearch search, int searchedFiles) {
    IdBuffer.Demand demand = IdBuffer.Demand.of(search);
    if (demand.count() > MAX_SIZE - size()) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "An entity has at most 2.1 billion different values.");
    }
    if (!buffer.mayGrowBy(demand, maxBuffered)) {
      flush(runs.files().size());
    }
    // These files hold what the buffer held during the search, and perhaps more.
    List<IdFile> files = runs.files();
    files.subList(searchedFiles, files.size()).forEach(file -> file.run().resolve(search));
    if (!buffer.hasRoomFor(demand)) {
      replace(files, buffer.grown(demand, hasher));
    }
    buffer.addMissing(search);
  }

  /// Writes the buffer, together with the files from `mergeFrom` on, as one file.
  private void flush(int mergeFrom) {
    List<IdFile> files = new ArrayList<>(runs.files());
    List<IdFile> merged = files.subList(mergeFrom, files.size());
    List<IdFile.Part> parts = new ArrayList<>();
    merged.forEach(file -> parts.add(file.whole()));
    parts.add(new IdFile.Part(buffer.run(), buffer.count()));
    IdFile file = new IdFile(mappings, stored.id(), IdFile.write(newFiles, stored.id(), parts));
    written.add(file);
    merged.clear();
    files.add(file);
    replace(files, IdBuffer.empty(buffer.endId()));
  }

  private void replace(List<IdFile> files, IdBuffer next) {
    IdBuffer old = buffer;
    buffer = next;
    runs = new IdRuns(files, next);
    free(old);
  }

  private void free(IdBuffer old) {
    // Waits for the readers that began before it was replaced.
    bufferUse.unlockWrite(bufferUse.writeLock());
    old.close();
  }

  /// Writes the new ids, and returns the dictionary as the commit will name it.
  synchronized DictionaryEntry finish() {
    if (buffer.count() > 0) {
      flush(firstFileToMerge());
    }
    return new DictionaryEntry(
        stored.id(), stored.physical(), runs.files().stream().map(IdFile::entry).toList());
  }

  private int firstFileToMerge() {
    List<IdFile> files = runs.files();
    long count = buffer.count();
    long keyBytes = buffer.run().start(buffer.count());
    int first = files.size();
    for (; first > 0; first--) {
      IdFile.Part previous = files.get(first - 1).whole();
      if (previous.count() > TIER_RATIO * count
          || count + previous.count() > IdFile.MAX_IDS
          || keyBytes + previous.keyBytes() > IdFile.MAX_KEY_BYTES) {
        break;
      }
      count += previous.count();
      keyBytes += previous.keyBytes();
    }
    return first;
  }

  /// Frees the memory and the mappings. Nothing may follow.
  synchronized void release() {
    free(buffer);
    written.forEach(file -> file.file().release());
  }

  @Override
  public int size() {
    return runs.size();
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    long stamp = bufferUse.readLock();
    try {
      return runs.take(codes, length, stored.physical(), scratch);
    } finally {
      bufferUse.unlockRead(stamp);
    }
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    return IdRuns.present(codes, length, scratch);
  }
}
