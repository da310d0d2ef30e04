-- A later migration may add tables and nullable last columns: neither changes the checksum.
CREATE TABLE head (version INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
INSERT INTO head VALUES (0, 0);

CREATE TABLE tables (
  table_id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  time_column INTEGER,
  entity_column INTEGER,
  zone TEXT NOT NULL,
  next_column INTEGER NOT NULL,
  dictionary_id INTEGER,
  token_checksum INTEGER NOT NULL
) STRICT;

CREATE TABLE columns (
  table_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  precision INTEGER NOT NULL,
  scale INTEGER NOT NULL,
  PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE segments (
  table_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  identity TEXT NOT NULL,
  row_count INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
  table_id INTEGER NOT NULL,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (table_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE dictionaries (dictionary_id INTEGER PRIMARY KEY, physical TEXT NOT NULL) STRICT;

CREATE TABLE id_files (
  dictionary_id INTEGER NOT NULL,
  first_id INTEGER NOT NULL,
  identity TEXT NOT NULL,
  id_count INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  PRIMARY KEY (dictionary_id, first_id)
) STRICT, WITHOUT ROWID;

-- Files that readers of versions before `version` may still need.
CREATE TABLE retired_files (
  version INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (version, name)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 1;
