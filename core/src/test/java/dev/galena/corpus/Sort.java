package dev.galena.corpus;

/// The sorts of value that random queries tell apart. Each behaves alike in Galena and DuckDB.
enum Sort {
  /// The entity, which is text in some rounds and an integer in others.
  ID,
  TEXT,
  /// An integer so small that arithmetic on it does not overflow.
  INT,
  /// A BIGINT or a wide DECIMAL of any size, which is compared and summed but not computed with.
  HUGE,
  DECIMAL,
  /// A small multiple of a power of two, so that sums are exact in any order.
  FLOAT,
  BOOLEAN,
  DATE,
  TIMESTAMP,
  INSTANT,
  INTERVAL,
  UUID,
  /// An array of text. The two write arrays differently, so none is in the outermost query.
  TEXTS,
  /// An array of INTEGER.
  INTS,
  /// DuckDB compares JSON as text, so it is only taken apart.
  JSON,
  /// An average. Its last digit may vary, so it is only ever a column of the outermost query.
  MEAN
}
