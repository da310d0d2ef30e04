package dev.galena.column;

/// How a type's values are held: one constant for each kind of [Flat] vector.
public enum Physical {
  LONG,
  DOUBLE,
  WIDE,
  TEXT
}
