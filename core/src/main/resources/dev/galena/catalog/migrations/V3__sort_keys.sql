-- The column's place in its table's sort key, from 0, or NULL if it has none.
ALTER TABLE columns ADD COLUMN sort_key_position INTEGER;

PRAGMA user_version = 3;
