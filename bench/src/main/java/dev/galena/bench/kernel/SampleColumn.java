package dev.galena.bench.kernel;

import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.segment.ColumnData;
import dev.galena.segment.SegmentHeader;
import dev.galena.segment.SegmentReader;
import dev.galena.segment.SegmentWriter;
import dev.galena.segment.StoredColumn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/// Columns of event data, one for each common encoding.
public enum SampleColumn {
  /// Milliseconds of a day, held in microseconds.
  TIME,
  /// A few hundred texts, in runs of about five rows.
  TEXT_RUNS,
  /// Texts that mostly differ.
  URL,
  /// Prices in one row of twenty.
  SPARSE_DOUBLE;

  static final int ROWS = 64 * KernelBenchmark.BATCH_ROWS;
  private static final UUID IDENTITY = new UUID(0, 0);

  private SqlType type() {
    return switch (this) {
      case TIME -> SqlType.TIMESTAMP;
      case TEXT_RUNS, URL -> SqlType.VARCHAR;
      case SPARSE_DOUBLE -> SqlType.DOUBLE;
    };
  }

  Vector generate() {
    Random random = new Random(1);
    VectorBuilder builder = new VectorBuilder(type().physical());
    int app = 0;
    for (int row = 0; row < ROWS; row++) {
      app = random.nextInt(5) == 0 ? random.nextInt(500) : app;
      Object value =
          switch (this) {
            case TIME -> random.nextInt(86_400_000) * 1000L;
            case TEXT_RUNS -> "app_" + app;
            case URL -> "https://example.com/" + app + "/item/" + random.nextInt(500);
            case SPARSE_DOUBLE -> random.nextInt(20) == 0 ? random.nextInt(65_000) / 100.0 : null;
          };
      Values.append(builder, type(), value);
    }
    return builder.build();
  }

  byte[] write(Vector rows) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    SegmentWriter.write(
        Channels.newChannel(file),
        new SegmentHeader(IDENTITY, ROWS, SegmentHeader.NO_DICTIONARY, 0, List.of()),
        List.of(new ColumnData(0, type(), () -> rows)));
    return file.toByteArray();
  }

  StoredColumn store() throws IOException {
    return SegmentReader.open(MemorySegment.ofArray(write(generate())), name(), IDENTITY, null)
        .column(0, type());
  }
}
