package dev.galena.ingest.text;

import dev.galena.base.SqlState;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Utf8;

/// Whole records: the first `length` of `bytes`.
///
/// @param firstLine the line on which it starts, from 1
/// @param fileBytes how much of the file, which may be compressed, it stands for
@SuppressWarnings("ArrayRecordComponent")
record Chunk(String file, byte[] bytes, int length, long firstLine, long fileBytes) {
  /// The line breaks before `end`: LF, CRLF or a lone CR.
  int breaksBefore(int end) {
    int breaks = 0;
    for (int at = 0; at < end; at++) {
      byte next = bytes[at];
      if (next <= '\r'
          && (next == '\n' || (next == '\r' && (at + 1 == length || bytes[at + 1] != '\n')))) {
        breaks++;
      }
    }
    return breaks;
  }

  /// The place of the chunk's line numbered `line`, from 1.
  String place(long line) {
    return BadInput.line(file, firstLine + line - 1);
  }

  void requireUtf8() {
    int invalid = Utf8.firstInvalid(bytes, 0, length);
    if (invalid >= 0) {
      throw BadInput.at(
          SqlState.CHARACTER_NOT_IN_REPERTOIRE,
          place(breaksBefore(invalid) + 1L),
          "the byte 0x%02X is not valid UTF-8. Save the file as UTF-8.".formatted(bytes[invalid]));
    }
  }
}
