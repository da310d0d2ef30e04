package dev.galena.ingest.text;

import dev.galena.base.Names;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawBatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/// The names in a CSV file's first record.
final class CsvHeader {
  private CsvHeader() {}

  /// Refuses a record that is plainly no header. It may look at the `next` one to tell.
  static List<String> names(String place, List<String> fields, Supplier<List<String>> next) {
    if (fields.size() > RawBatch.MAX_COLUMNS) {
      throw BadInput.tooManyColumns(place);
    }
    if (fields.getFirst().matches("(?i)sep=.?")) {
      throw BadInput.malformed(place, "sep= is a note to Excel, and no header. Remove the line.");
    }
    if (looksLikeData(fields)) {
      throw BadInput.malformed(place, "the first line holds values. Add a header of column names.");
    }
    if (fields.stream().filter(String::isBlank).count() > 1 && looksLikeNames(next.get())) {
      throw BadInput.malformed(
          place, "this looks like a title above the header. Remove it, or name every column.");
    }
    Map<String, String> names = new LinkedHashMap<>();
    for (String field : fields) {
      String name = field.isBlank() ? "column" + (names.size() + 1) : field.strip();
      if (names.put(Names.fold(name), name) != null) {
        throw BadInput.repeatedName(place, name);
      }
    }
    return List.copyOf(names.values());
  }

  /// Later columns may well be named by years or dates, and pandas numbers them from 0.
  private static boolean looksLikeData(List<String> fields) {
    return fields.getFirst().matches("\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:.*)?")
        || (!fields.getFirst().equals("0")
            && fields.stream().allMatch(field -> field.matches("-?[0-9.]+")));
  }

  private static boolean looksLikeNames(List<String> fields) {
    return !fields.isEmpty() && fields.stream().noneMatch(field -> field.matches("[-+0-9.: ]*"));
  }
}
