package dev.galena.ingest.keys;

import dev.galena.base.Names;
import dev.galena.column.Batch;
import dev.galena.column.Field;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import dev.galena.ingest.typing.Converter;
import dev.galena.ingest.typing.Survey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Some rows of a load, in the order of its files and converted to its types.
public final class Sample {
  private static final int MAX_ROWS = 1 << 18;

  private final Survey survey;
  private final List<RawBatch> batches = new ArrayList<>();
  private final Map<Field, Vector> columns = new HashMap<>();
  private final Map<Field, long[]> hashes = new HashMap<>();
  private final long allRows;
  private int rows;

  /// @param observed batches that `survey` has observed, in arrays of their own
  /// @param allRows an estimate of the rows of the whole load
  public Sample(Survey survey, List<RawBatch> observed, long allRows) {
    this.survey = survey;
    this.allRows = allRows;
    for (RawBatch batch : observed) {
      if (rows < MAX_ROWS) {
        batches.add(batch);
        rows += batch.rows();
      }
    }
  }

  List<Field> fields() {
    return survey.fields();
  }

  int rows() {
    return rows;
  }

  /// An estimate of the rows of the whole load.
  long allRows() {
    return allRows;
  }

  /// A column, flattened.
  Vector column(Field field) {
    return columns.computeIfAbsent(field, _ -> convert(field));
  }

  long[] hashes(Field field) {
    return hashes.computeIfAbsent(field, _ -> ValueHashes.of(column(field), Scratch.HEAP));
  }

  double nullShare(Field field) {
    Mask present = column(field).present(Scratch.HEAP);
    return present == null || rows == 0 ? 0 : 1 - present.count() / (double) rows;
  }

  private Vector convert(Field field) {
    Converter converter = new Converter(survey, List.of(field));
    VectorBuilder all = new VectorBuilder(field.type().physical());
    String folded = Names.fold(field.name());
    for (RawBatch batch : batches) {
      List<RawColumn> one =
          batch.columns().stream().filter(raw -> Names.fold(raw.name()).equals(folded)).toList();
      Batch converted = converter.convert(batch.withColumns(one), Scratch.HEAP);
      all.append(Objects.requireNonNull(converted).column(0), Scratch.HEAP);
    }
    return all.build();
  }
}
