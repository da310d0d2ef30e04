package dev.galena.ingest.typing;

import dev.galena.base.Names;
import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Field;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Turns batches that a [Survey] has observed into rows of a table. It belongs to one thread.
public final class Converter {
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<ColumnConverter> columns = new ArrayList<>();

  public Converter(Survey survey, List<Field> fields) {
    for (Field field : fields) {
      ColumnSurvey column = Objects.requireNonNull(survey.column(field.name()));
      indexes.put(Names.fold(field.name()), columns.size());
      columns.add(new ColumnConverter(field, column, survey.zone()));
    }
  }

  /// The rows, which last until the next call, or null if the survey now wants other fields.
  public @Nullable Batch convert(RawBatch batch, Scratch scratch) {
    List<Vector> vectors = new ArrayList<>();
    for (ColumnConverter column : columns) {
      vectors.add(Constant.ofNull(column.physical(), batch.rows()));
    }
    for (RawColumn raw : batch.columns()) {
      Integer index = indexes.get(Names.fold(raw.name()));
      Vector values =
          index == null ? null : columns.get(index).convert(raw, batch.place(), scratch);
      if (index == null || values == null) {
        return null;
      }
      vectors.set(index, values);
    }
    return Batch.of(vectors, batch.rows());
  }
}
