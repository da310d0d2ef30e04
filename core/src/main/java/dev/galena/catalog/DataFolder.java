package dev.galena.catalog;

/// The parts of an open data folder, which the catalog lends to its transactions.
record DataFolder(
    FileStore store,
    FolderLocks locks,
    CatalogReader reader,
    CatalogWriter writer,
    Mappings mappings,
    Sweeper sweeper,
    Snapshots snapshots) {

  static DataFolder of(FileStore store, FolderLocks locks, CatalogReader reader) {
    Mappings mappings = new Mappings(store);
    Sweeper sweeper = new Sweeper(store, locks);
    Snapshots snapshots = new Snapshots(reader, locks, mappings, sweeper);
    return new DataFolder(
        store, locks, reader, new CatalogWriter(store), mappings, sweeper, snapshots);
  }

  /// Deletes the files that the last commit does not name. Only the writer may.
  void sweep() {
    try (Snapshots.Lease last = snapshots.open()) {
      sweeper.deleteUnnamed(last.content().manifest());
    }
  }
}
