package dev.galena.ingest.source;

import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// One column of a [RawBatch].
///
/// @param type the type that the file states, or null for text whose type is to be inferred
/// @param strings whether the file marks some of the text as strings, which are not inferred to be
///   numbers or booleans
/// @param rounded whether a time has lost digits below a microsecond
/// @param kinds what the texts are, if they come from JSON
public record RawColumn(
    String name,
    @Nullable SqlType type,
    Vector values,
    boolean strings,
    boolean rounded,
    @Nullable JsonKinds kinds) {
  public static RawColumn untyped(String name, Vector texts, boolean strings) {
    return new RawColumn(name, null, texts, strings, false, null);
  }

  public static RawColumn stated(String name, SqlType type, Vector values, boolean rounded) {
    return new RawColumn(name, type, values, false, rounded, null);
  }

  public static RawColumn ofJson(String name, Vector texts, JsonKinds kinds) {
    return new RawColumn(name, null, texts, !kinds.strings().isEmpty(), false, kinds);
  }

  public RawColumn copy() {
    return new RawColumn(name, type, values.copy(), strings, rounded, kinds);
  }
}
