package dev.galena.ingest;

import dev.galena.catalog.TableSchema;
import dev.galena.column.SqlType;
import dev.galena.ingest.keys.Choice;
import dev.galena.ingest.typing.ColumnSurvey;
import dev.galena.ingest.typing.Survey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Words what a load did.
final class LoadSummary {
  private final String table;
  private final boolean created;
  private final int loadedFiles;
  private final List<Path> skipped = new ArrayList<>();
  private final List<String> skips = new ArrayList<>();
  private final List<String> choices = new ArrayList<>();

  /// @param schema the table before the load, unless it is new
  /// @param fresh those of `files` that are to be loaded
  LoadSummary(
      String table, @Nullable TableSchema schema, List<InputFile> files, List<InputFile> fresh) {
    this.table = schema == null ? table : schema.name();
    created = schema == null;
    loadedFiles = fresh.size();
    Map<String, Path> loading = new HashMap<>();
    for (int index = 0, next = 0; index < files.size(); index++) {
      InputFile file = files.get(index);
      if (next < fresh.size() && fresh.get(next).equals(file)) {
        next++;
        loading.put(file.fingerprint(), file.path());
      } else {
        skip(file.path(), loading.get(file.fingerprint()));
      }
    }
  }

  private void skip(Path file, @Nullable Path twin) {
    skipped.add(file);
    String reason = twin == null ? table + " already holds it" : "it has the same bytes as " + twin;
    skips.add("Skipped %s: %s. To load it again, add --again.".formatted(file, reason));
  }

  void chose(Choice time, Choice entity, List<String> sortKey) {
    choices.add(choice("Time column", time));
    choices.add(choice("Entity", entity));
    if (!sortKey.isEmpty()) {
      choices.add("Sort key: " + String.join(", ", sortKey) + ".");
    }
    choices.add(
        "These change speed, never an answer. To choose otherwise, load a new table with"
            + " --time COLUMN or --entity COLUMN, or with none for COLUMN.");
  }

  private static String choice(String role, Choice choice) {
    String column = Objects.requireNonNullElse(choice.column(), LoadRequest.NONE);
    return "%s: %s, because %s.".formatted(role, column, choice.reason());
  }

  LoadReport nothingNew() {
    return new LoadReport(0, skipped, skips);
  }

  LoadReport loaded(long rows, Survey survey, List<String> nearMisses) {
    List<String> lines = new ArrayList<>(skips);
    lines.add(
        "Loaded %s%s into %s%s."
            .formatted(
                counted(rows, "row"),
                loadedFiles == 1 ? "" : " from " + counted(loadedFiles, "file"),
                created ? "the new table " : "",
                table));
    List<String> added =
        survey.columns().stream()
            .filter(column -> column.stored() == null)
            .map(column -> column.name() + " " + column.type())
            .toList();
    if (!added.isEmpty()) {
      lines.add((created ? "Columns: " : "Added columns: ") + String.join(", ", added) + ".");
    }
    survey.columns().forEach(column -> remark(column, lines));
    lines.addAll(nearMisses);
    lines.addAll(choices);
    return new LoadReport(rows, skipped, lines);
  }

  private static void remark(ColumnSurvey column, List<String> lines) {
    String subject = "Column " + column.name();
    SqlType stored = column.stored();
    if (stored != null && !stored.equals(column.type())) {
      lines.add(subject + " was widened from " + stored + " to " + column.type() + ".");
    }
    if (column.isEpoch()) {
      lines.add(subject + " was read as epoch times, by its name and its values.");
    }
    if (column.isTooFineForTime()) {
      lines.add(
          subject
              + " stays text, because its times are finer than a microsecond."
              + " Naming it with --time rounds them.");
    }
    if (column.wasRounded()) {
      lines.add(subject + " had times finer than a microsecond, and keeps their microseconds.");
    }
  }

  private static String counted(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
