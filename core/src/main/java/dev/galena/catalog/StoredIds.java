package dev.galena.catalog;

import com.dynatrace.hash4j.hashing.Hasher64;
import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The committed ids of a dictionary. A commit replaces its files by ones that hold at least the
/// same ids, so readers need no lock.
final class StoredIds implements IdDictionary {
  private final long id;
  private final Physical physical;
  private volatile IdRuns runs = new IdRuns(List.of(), null);

  StoredIds(long id, Physical physical) {
    this.id = id;
    this.physical = physical;
  }

  long id() {
    return id;
  }

  Physical physical() {
    return physical;
  }

  List<IdFile> files() {
    return runs.files();
  }

  void setFiles(List<IdFile> files) {
    runs = new IdRuns(List.copyOf(files), null);
  }

  DictionaryEntry toEntry() {
    return new DictionaryEntry(id, physical, files().stream().map(IdFile::entry).toList());
  }

  @Override
  public int size() {
    return runs.size();
  }

  @Override
  public int[] find(Flat values, Scratch scratch) {
    int[] ids = scratch.ints(values.rows());
    long mark = scratch.mark();
    Hasher64 hasher = IdSearch.hasher(id);
    runs.resolve(new IdSearch(IdKeys.encode(values, scratch), hasher, ids, scratch));
    scratch.release(mark);
    return ids;
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    return runs.take(codes, length, physical, scratch);
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    return IdRuns.present(codes, length, scratch);
  }
}
