package dev.galena.ingest.typing;

/// What a text looks like. Only forms that a typed value would give back, digit for digit, count as
/// more than [#TEXT].
@SuppressWarnings("EnumOrdinal")
enum Shape {
  /// Nothing or spaces: NULL in any column but one of text.
  BLANK,
  BOOLEAN,
  NUMBER,
  NOT_FINITE,
  DATE,
  LOCAL_TIME,
  OFFSET_TIME,
  TEXT;

  final int bit = 1 << ordinal();
}
