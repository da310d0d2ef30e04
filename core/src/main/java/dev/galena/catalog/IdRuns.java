package dev.galena.catalog;

import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A whole dictionary at one moment: its files, and after them a transaction's new ids.
record IdRuns(List<IdFile> files, @Nullable IdBuffer buffer) {
  /// One more than the highest id.
  int size() {
    if (buffer != null) {
      return buffer.endId();
    }
    return files.isEmpty() ? 1 : files.getLast().entry().endId();
  }

  void resolve(IdSearch search) {
    for (IdFile file : files) {
      if (search.missingCount > 0) {
        file.run().resolve(search);
      }
    }
    if (buffer != null) {
      buffer.run().resolve(search);
    }
  }

  /// Which ids are not NULL, or null if that is all of them.
  static @Nullable Mask present(int[] ids, int length, Scratch scratch) {
    int least = 1;
    for (int row = 0; row < length; row++) {
      least = Math.min(least, ids[row]);
    }
    if (least > 0) {
      return null;
    }
    long[] words = Mask.clearWords(length, scratch);
    for (int row = 0; row < length; row++) {
      words[row >>> 6] |= (long) (-ids[row] >>> 31) << row;
    }
    return new Mask(words, length);
  }

  Vector take(int[] ids, int length, Physical physical, Scratch scratch) {
    Mask present = present(ids, length, scratch);
    if (present == null) {
      return values(ids, length, physical, scratch);
    }
    int[] filled = Gather.select(ids, present, scratch);
    return new Sparse(present, values(filled, present.count(), physical, scratch));
  }

  private Flat values(int[] ids, int length, Physical physical, Scratch scratch) {
    return switch (physical) {
      case LONG -> longs(ids, length, scratch);
      case WIDE -> IdKeys.decodeWides(keys(ids, length, scratch), scratch);
      default -> IdKeys.decodeTexts(keys(ids, length, scratch), scratch);
    };
  }

  private Longs longs(int[] ids, int length, Scratch scratch) {
    Finder finder = new Finder();
    long[] values = scratch.longs(length);
    for (int row = 0; row < length; row++) {
      values[row] = finder.runOf(ids[row]).longOf(ids[row]);
    }
    return new Longs(values, length);
  }

  private Texts keys(int[] ids, int length, Scratch scratch) {
    Finder finder = new Finder();
    int[] starts = scratch.ints(length);
    int[] offsets = scratch.ints(length + 1);
    long total = 0;
    offsets[0] = 0;
    for (int row = 0; row < length; row++) {
      IdRun run = finder.runOf(ids[row]);
      int index = ids[row] - run.firstId();
      starts[row] = run.start(index);
      total += run.start(index + 1) - starts[row];
      offsets[row + 1] = (int) total;
    }
    byte[] bytes = scratch.bytes(Texts.checkedLength(total));
    for (int row = 0; row < length; row++) {
      int size = offsets[row + 1] - offsets[row];
      finder.runOf(ids[row]).copyKey(starts[row], size, bytes, offsets[row]);
    }
    return new Texts(bytes, offsets, length);
  }

  /// Finds the run of an id, and remembers it for the next.
  private final class Finder {
    private @Nullable IdRun run;
    private int firstId;
    private int endId;

    IdRun runOf(int id) {
      IdRun last = run;
      return last != null && id >= firstId && id < endId ? last : seek(id);
    }

    private IdRun seek(int id) {
      for (IdFile file : files) {
        if (id < file.entry().endId()) {
          return remember(file.run(), file.entry().endId());
        }
      }
      // Not the buffer's count: an id can be found a moment before the count includes it.
      if (buffer != null) {
        IdRun open = buffer.run();
        return remember(open, open.firstId() + open.layout().capacity());
      }
      throw new IllegalArgumentException("the dictionary has no id " + id);
    }

    private IdRun remember(IdRun found, int end) {
      run = found;
      firstId = found.firstId();
      endId = end;
      return found;
    }
  }
}
