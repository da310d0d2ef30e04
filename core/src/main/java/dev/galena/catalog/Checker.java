package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.catalog.CheckReport.Problem;
import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Manifest.TableEntry;
import dev.galena.catalog.Mappings.MappedFile;
import java.util.ArrayList;
import java.util.List;

/// Verifies a data folder. It opens every file anew, and so trusts nothing that was verified
/// before.
final class Checker {
  private final List<Problem> problems = new ArrayList<>();
  private int segments;
  private int idFiles;
  private long rows;
  private long bytes;

  private Checker() {}

  static CheckReport check(DataFolder folder) {
    Checker checker = new Checker();
    FileStore store = folder.store();
    boolean catalogIsSound =
        checker.passes(
            store.describe(CatalogReader.FILE),
            () -> {
              try (CatalogReader reader = new CatalogReader(store)) {
                reader.verify();
              }
            });
    try (Snapshots.Lease snapshot = folder.snapshots().open()) {
      Manifest manifest = snapshot.content().manifest();
      checker.checkFiles(Version.EMPTY.next(manifest, new Mappings(store)));
      return checker.report(manifest.tables().size());
    } catch (GalenaException failure) {
      if (catalogIsSound) {
        throw failure;
      }
      return checker.report(0);
    }
  }

  private void checkFiles(Version version) {
    try {
      for (DictionaryEntry dictionary : version.manifest().dictionaries()) {
        checkDictionary(version.dictionary(dictionary.id()));
      }
      for (TableEntry table : version.manifest().tables()) {
        for (SegmentEntry entry : table.segments()) {
          LazySegment segment = version.segment(entry);
          passes(segment.file().describe(), segment::verify);
          segments++;
          rows += entry.rows();
          bytes += entry.bytes();
        }
      }
    } finally {
      version.filesNotIn(Version.EMPTY).forEach(MappedFile::release);
    }
  }

  private void checkDictionary(StoredIds dictionary) {
    List<IdFile> sound = new ArrayList<>();
    for (IdFile file : dictionary.files()) {
      if (passes(file.file().describe(), () -> file.verify(sound))) {
        sound.add(file);
      }
      idFiles++;
      bytes += file.entry().bytes();
    }
  }

  private boolean passes(String file, Runnable verification) {
    try {
      verification.run();
      return true;
    } catch (GalenaException failure) {
      problems.add(new Problem(file, String.valueOf(failure.getMessage())));
      return false;
    }
  }

  private CheckReport report(int tables) {
    return new CheckReport(tables, segments, idFiles, rows, bytes, problems);
  }
}
