CREATE TABLE views (name TEXT PRIMARY KEY, sql TEXT NOT NULL, zone TEXT NOT NULL) STRICT;

CREATE TABLE view_columns (
  view_name TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (view_name, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE view_uses (
  view_name TEXT NOT NULL,
  used_name TEXT NOT NULL,
  column_count INTEGER NOT NULL,
  PRIMARY KEY (view_name, used_name)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 2;
