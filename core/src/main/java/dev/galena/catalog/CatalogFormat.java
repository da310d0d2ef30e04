package dev.galena.catalog;

import dev.galena.base.FileErrors;
import java.io.IOException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/// Makes a new catalog, and brings an old one up to date. Only the folder's writer may.
final class CatalogFormat {
  private static final String UNFINISHED = CatalogReader.FILE + ".new";

  private CatalogFormat() {}

  /// The catalog gets its name only when it is whole, so an empty one is always damage.
  static void create(FileStore store) {
    try {
      for (FileKind kind : FileKind.values()) {
        store.createFolder(kind.folder());
        // A new catalog would name none of these, and they would be swept.
        if (store.list(kind.folder()).stream().anyMatch(kind::matches)) {
          throw StorageErrors.damaged(store.describe(CatalogReader.FILE), "it is missing");
        }
      }
      store.delete(UNFINISHED + "-journal");
      store.delete(UNFINISHED);
      store.create(UNFINISHED).close();
      migrate(store, UNFINISHED);
      store.rename(UNFINISHED, CatalogReader.FILE);
      store.syncFolder("");
    } catch (IOException failure) {
      throw FileErrors.of(store.describe(CatalogReader.FILE), failure);
    }
  }

  static void migrate(FileStore store, String name) {
    try {
      Flyway.configure(CatalogFormat.class.getClassLoader())
          .dataSource(store.database(name))
          .locations("classpath:dev/galena/catalog/migrations")
          .failOnMissingLocations(true)
          .load()
          .migrate();
    } catch (FlywayException failure) {
      throw StorageErrors.ofDatabase(store.describe(name), failure);
    }
  }
}
