package dev.galena.server.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/// Reads SQL that arrives as bytes.
public final class SqlText {
  private SqlText() {}

  /// Decodes UTF-8 strictly, as a replaced character would change what a literal matches.
  public static String decode(byte[] bytes) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new GalenaException(
          SqlState.CHARACTER_NOT_IN_REPERTOIRE, "The SQL is not valid UTF-8. Send it in UTF-8.", e);
    }
  }
}
