package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/// Commits to the catalog's SQLite file. Only the folder's writer may.
final class CatalogWriter {
  private final String file;
  private final FileStore store;
  private @Nullable Jdbi jdbi;

  CatalogWriter(FileStore store) {
    this.file = store.describe(CatalogReader.FILE);
    this.store = store;
  }

  /// Made at the first commit, because it is slow to start.
  private synchronized Jdbi jdbi() {
    if (jdbi == null) {
      jdbi = Jdbi.create(store.database(CatalogReader.FILE));
    }
    return jdbi;
  }

  /// Replaces `before`, the last commit, by `after`, and one set of tokens by the other. Returns
  /// false, having written nothing, if only the version would change.
  boolean commit(Manifest before, Manifest after, Set<Row> tokensBefore, Set<Row> tokensAfter) {
    Set<Row> oldRows = ManifestRows.toRows(before);
    Set<Row> newRows = ManifestRows.toRows(after);
    long checksum = CatalogReader.checksum(after.version(), newRows);
    oldRows.addAll(tokensBefore);
    newRows.addAll(tokensAfter);
    if (oldRows.equals(newRows)) {
      return false;
    }
    // The connection ends with the commit, and so does a transaction that a failure left open.
    try (Handle handle = jdbi().open()) {
      handle.execute("BEGIN IMMEDIATE");
      String advance = "UPDATE head SET version = ?, checksum = ? WHERE version = ?";
      if (handle.execute(advance, after.version(), checksum, before.version()) != 1) {
        throw new GalenaException(
            SqlState.SERIALIZATION_FAILURE,
            "Another process changed " + file + " without the folder's lock. Try again.");
      }
      for (Relation relation : Relation.values()) {
        List<Row> removed = only(oldRows, newRows, relation);
        run(handle, relation.delete(), removed.stream().map(relation::keyOf).toList());
        List<Row> added = only(newRows, oldRows, relation);
        if (!added.isEmpty()) {
          String insert = relation.insert(added.getFirst().values().size());
          run(handle, insert, added.stream().map(Row::values).toList());
        }
      }
      handle.execute("COMMIT");
      return true;
    } catch (JdbiException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  /// The rows of `relation` that are in `rows` and not in `others`.
  private static List<Row> only(Set<Row> rows, Set<Row> others, Relation relation) {
    return rows.stream()
        .filter(row -> row.relation() == relation && !others.contains(row))
        .toList();
  }

  private static void run(Handle handle, String sql, List<List<@Nullable Object>> parameters) {
    if (parameters.isEmpty()) {
      return;
    }
    try (PreparedBatch batch = handle.prepareBatch(sql)) {
      parameters.forEach(values -> batch.add(values.toArray()));
      batch.execute();
    }
  }
}
