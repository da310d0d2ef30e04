package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.Manifest.DictionaryEntry;
import dev.galena.catalog.Manifest.RetiredFile;
import dev.galena.catalog.Manifest.SegmentEntry;
import dev.galena.catalog.Manifest.TableEntry;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.segment.ColumnData;
import dev.galena.segment.Segment;
import dev.galena.segment.SegmentHeader;
import dev.galena.segment.SegmentReader;
import dev.galena.segment.SegmentWriter;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One change to a data folder, all or nothing. It is the folder's only writer until it is closed.
/// Any thread may call it. Names match in any case, and an unknown one is an error.
public final class Transaction implements AutoCloseable {
  private final DataFolder folder;
  private final Snapshots.Lease base;
  private final NewFiles files;
  private final Map<String, TableDraft> tables = new HashMap<>();
  private final ViewDrafts views;
  private final List<TableDraft> dropped = new ArrayList<>();
  private final Map<Long, IdAssigner> assigners = new HashMap<>();
  private final List<LazySegment> added = new ArrayList<>();
  private Manifest committed = Manifest.EMPTY;
  private boolean ended;
  private boolean closed;

  /// The caller holds the writer's lock, which closing gives up.
  Transaction(DataFolder folder, Snapshots.Lease base) {
    this.folder = folder;
    this.base = base;
    this.files = new NewFiles(folder.store());
    for (TableEntry table : base.content().manifest().tables()) {
      tables.put(Names.fold(table.schema().name()), new TableDraft(table));
    }
    this.views = new ViewDrafts(base.views(), name -> tables.containsKey(Names.fold(name)));
  }

  /// The tables as they were when this began. It is closed with the transaction.
  public Snapshot base() {
    return base;
  }

  /// The table with the changes made so far, if there is one.
  public synchronized @Nullable TableSchema schema(String table) {
    TableDraft draft = tables.get(Names.fold(table));
    return draft == null ? null : draft.schema;
  }

  /// Only one thread may change them.
  public ViewDrafts views() {
    return views;
  }

  /// Refuses a taken name, a repeated column, and a time, entity or sort key that is missing or
  /// unfit.
  public synchronized TableSchema createTable(
      String name,
      List<Field> columns,
      @Nullable String time,
      @Nullable String entity,
      List<String> sortKey,
      ZoneId zone) {
    requireFree(name);
    TableSchema schema = Schemas.create(name, columns, time, entity, sortKey, zone);
    TableEntry entry =
        new TableEntry(newId(), schema, columns.size(), newDictionary(schema), 0, List.of());
    tables.put(Names.fold(name), new TableDraft(entry));
    return schema;
  }

  private void requireFree(String name) {
    checkActive();
    TableSchema taken = schema(name);
    if (taken != null) {
      throw new GalenaException(
          SqlState.DUPLICATE_TABLE, "Table " + taken.name() + " already exists.");
    }
    if (views.get(name) != null) {
      throw new GalenaException(SqlState.DUPLICATE_TABLE, "View " + name + " already exists.");
    }
  }

  public synchronized void renameTable(String table, String name) {
    TableDraft draft = draft(table);
    tables.remove(Names.fold(table));
    requireFree(name);
    draft.schema = Schemas.withName(draft.schema, name);
    tables.put(Names.fold(name), draft);
  }

  /// Removes all rows, the entity's ids, and the tokens, so that the same files can be loaded
  /// again.
  public synchronized void truncate(String table) {
    TableDraft draft = draft(table);
    draft.tokens(folder.reader()).clear();
    empty(draft);
  }

  /// Gives the table other options. That removes its rows, which the caller must add again.
  public synchronized TableSchema reorganize(
      String table,
      @Nullable String time,
      @Nullable String entity,
      List<String> sortKey,
      ZoneId zone) {
    TableDraft draft = draft(table);
    draft.schema = Schemas.withOptions(draft.schema, time, entity, sortKey, zone);
    empty(draft);
    return draft.schema;
  }

  private void empty(TableDraft draft) {
    draft.segments.clear();
    draft.dictionary = newDictionary(draft.schema);
  }

  public synchronized void dropTable(String table) {
    TableDraft draft = draft(table);
    draft.tokens(folder.reader()).clear();
    dropped.add(draft);
    tables.remove(Names.fold(table));
  }

  /// Adds a last column, which is NULL in the present rows.
  public synchronized TableSchema addColumn(String table, Field column) {
    TableDraft draft = draft(table);
    TableColumn numbered = new TableColumn(draft.nextColumn, column.name(), column.type());
    draft.schema = Schemas.withColumn(draft.schema, numbered);
    draft.nextColumn++;
    return draft.schema;
  }

  /// Its values stay in the segments, where nothing reads them.
  public synchronized void dropColumn(String table, String column) {
    TableDraft draft = draft(table);
    draft.schema = Schemas.withoutColumn(draft.schema, Schemas.column(draft.schema, column));
  }

  public synchronized void renameColumn(String table, String column, String name) {
    TableDraft draft = draft(table);
    TableColumn old = Schemas.column(draft.schema, column);
    draft.schema =
        Schemas.replacing(draft.schema, old, new TableColumn(old.number(), name, old.type()));
  }

  /// Gives a column another type. While the table has segments, they must be readable as that type
  /// ([SegmentReader#widens]), and the entity may only go from one integer type to another. Without
  /// segments any type will do: the entity then gets a new dictionary, and a column that can no
  /// longer have its role becomes an ordinary one.
  public synchronized TableSchema widenColumn(String table, String column, SqlType type) {
    TableDraft draft = draft(table);
    TableColumn old = Schemas.column(draft.schema, column);
    boolean keepsIds =
        !old.equals(draft.schema.entity())
            || old.type().equals(type)
            || (old.type().isInteger() && type.isInteger());
    if (!draft.segments.isEmpty() && !(keepsIds && SegmentReader.widens(old.type(), type))) {
      throw new GalenaException(
          SqlState.DATATYPE_MISMATCH,
          "Column %s of table %s is %s, and its stored rows cannot be read as %s."
              .formatted(old.name(), draft.schema.name(), old.type(), type));
    }
    draft.schema =
        Schemas.replacing(draft.schema, old, new TableColumn(old.number(), old.name(), type));
    if (!keepsIds) {
      draft.dictionary = newDictionary(draft.schema);
    }
    return draft.schema;
  }

  private @Nullable Long newDictionary(TableSchema schema) {
    TableColumn entity = schema.entity();
    if (entity == null) {
      return null;
    }
    long id = newId();
    assigners.put(id, newAssigner(new StoredIds(id, entity.type().physical())));
    return id;
  }

  /// Random, so that a file of a failed transaction can never pass for one of a later one.
  private static long newId() {
    return UUID.randomUUID().getLeastSignificantBits() & Long.MAX_VALUE;
  }

  /// Gives out the ids of the table's entity. Ask once and keep it.
  public synchronized IdAssigner ids(String table) {
    long id = Objects.requireNonNull(draft(table).dictionary, "the table has no entity");
    return assigners.computeIfAbsent(id, _ -> newAssigner(base.content().dictionary(id)));
  }

  private IdAssigner newAssigner(StoredIds stored) {
    return new IdAssigner(stored, files, folder.mappings(), IdBuffer.MAX_IDS);
  }

  /// Writes a segment whose rows are in [TableSchema#rowOrder]. Many threads may add at once. The
  /// result is readable until this is closed.
  public Segment addSegment(String table, int rows, List<ColumnData> columns) {
    TableDraft draft;
    SegmentHeader header;
    long position;
    synchronized (this) {
      draft = draft(table);
      header = header(draft, rows);
      position = draft.nextPosition++;
    }
    long bytes =
        files.write(
            FileKind.SEGMENT,
            header.identity(),
            channel -> SegmentWriter.write(channel, header, columns));
    SegmentEntry entry = new SegmentEntry(position, header.identity(), rows, bytes);
    synchronized (this) {
      checkActive();
      draft.segments.put(position, entry);
      IdAssigner ids = draft.dictionary == null ? null : ids(table);
      added.add(new LazySegment(folder.mappings(), draft.id, entry, draft.dictionary, ids));
      return added.getLast();
    }
  }

  private static SegmentHeader header(TableDraft draft, int rows) {
    List<Integer> sortOrder = draft.schema.rowOrder().stream().map(TableColumn::number).toList();
    long dictionary = Objects.requireNonNullElse(draft.dictionary, SegmentHeader.NO_DICTIONARY);
    return new SegmentHeader(UUID.randomUUID(), rows, dictionary, 0, sortOrder);
  }

  /// Removes a segment that came from [#base] or [#addSegment]. It stays readable until this is
  /// closed.
  public synchronized void removeSegment(String table, Segment segment) {
    if (!(segment instanceof LazySegment stored
        && draft(table).segments.remove(stored.entry().position(), stored.entry()))) {
      throw new GalenaException(
          SqlState.SERIALIZATION_FAILURE,
          "Another writer changed the same rows of table " + table + ". Try again.");
    }
  }

  /// The table's tokens, with those put so far. They go when the table is dropped.
  public synchronized Map<String, String> tokens(String table) {
    return Map.copyOf(draft(table).tokens(folder.reader()));
  }

  public synchronized void putToken(String table, String key, String value) {
    draft(table).tokens(folder.reader()).put(key, value);
  }

  /// Makes the change durable and visible. Even if it fails, only closing may follow.
  public synchronized void commit() {
    checkActive();
    ended = true;
    Manifest after = nextManifest();
    Set<Row> tokensBefore = new HashSet<>();
    Set<Row> tokensAfter = new HashSet<>();
    for (TableDraft draft : Stream.concat(tables.values().stream(), dropped.stream()).toList()) {
      tokensBefore.addAll(draft.tokenRowsBefore());
      tokensAfter.addAll(draft.tokenRowsAfter());
    }
    files.makeDurable(); // The catalog must never name a file that a crash can lose.
    if (folder.writer().commit(base.content().manifest(), after, tokensBefore, tokensAfter)) {
      committed = after;
      folder.snapshots().advance(after);
    }
  }

  /// Writes the last id files, and lists all that the commit will name.
  private Manifest nextManifest() {
    Manifest before = base.content().manifest();
    List<TableEntry> entries = tables.values().stream().map(TableDraft::toEntry).toList();
    List<DictionaryEntry> dictionaries =
        entries.stream()
            .flatMap(table -> Stream.ofNullable(table.dictionary()))
            .distinct()
            .map(this::finishDictionary)
            .toList();
    long version = before.version() + 1;
    Set<String> kept = new Manifest(version, entries, List.of(), dictionaries, List.of()).files();
    List<RetiredFile> retired = new ArrayList<>(folder.sweeper().remaining(before));
    for (String file : before.files()) {
      if (!kept.contains(file)) {
        retired.add(new RetiredFile(version, file));
      }
    }
    return new Manifest(version, entries, views.finish(), dictionaries, retired);
  }

  private DictionaryEntry finishDictionary(long id) {
    IdAssigner assigner = assigners.get(id);
    return assigner != null ? assigner.finish() : base.content().dictionary(id).toEntry();
  }

  private TableDraft draft(String table) {
    checkActive();
    TableDraft draft = tables.get(Names.fold(table));
    if (draft == null) {
      List<String> names = tables.values().stream().map(other -> other.schema.name()).toList();
      throw new GalenaException(
          SqlState.UNDEFINED_TABLE,
          "There is no table " + table + "." + Names.suggestion(table, names));
    }
    return draft;
  }

  private void checkActive() {
    if (ended) {
      throw new IllegalStateException("the transaction has ended");
    }
  }

  /// Lets the next writer in. Without a commit, it removes the files that were written.
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    ended = true;
    try (base) {
      try {
        folder.snapshots().endWriting();
        files.close();
        added.forEach(segment -> segment.file().release());
        assigners.values().forEach(IdAssigner::release);
        removeUnnamedFiles();
      } finally {
        folder.locks().unlockWriter();
      }
    }
  }

  /// A commit that reported a failure may still have happened, so the catalog decides what goes.
  private void removeUnnamedFiles() {
    try {
      if (!files.areAllIn(committed)) {
        folder.sweep();
      }
    } catch (GalenaException _) {
      // The next writer sweeps.
    }
  }
}
