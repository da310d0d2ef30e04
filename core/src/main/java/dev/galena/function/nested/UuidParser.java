package dev.galena.function.nested;

import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.VectorBuilder;
import dev.galena.function.TextParser;
import java.util.HexFormat;
import java.util.UUID;

/// Reads 32 hex digits, perhaps in braces and with a hyphen after any group of four.
public final class UuidParser extends TextParser {
  private static final int DIGITS = 32;

  public UuidParser() {
    super(SqlType.UUID);
  }

  @Override
  public boolean tryAppend(String text, VectorBuilder builder) {
    int braces = text.startsWith("{") && text.endsWith("}") ? 1 : 0;
    int at = braces;
    int end = text.length() - braces;
    long high = 0;
    long low = 0;
    for (int digit = 0; digit < DIGITS; digit++, at++) {
      if (digit > 0 && digit % 4 == 0 && at < end && text.charAt(at) == '-') {
        at++;
      }
      if (at >= end || !HexFormat.isHexDigit(text.charAt(at))) {
        return false;
      }
      high = high << 4 | low >>> 60;
      low = low << 4 | HexFormat.fromHexDigit(text.charAt(at));
    }
    if (at == end) {
      Values.append(builder, type, new UUID(high, low));
    }
    return at == end;
  }

  @Override
  public String advice() {
    return " Write it as a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11.";
  }
}
