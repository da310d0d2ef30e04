package dev.galena.catalog;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A row of the catalog, as SQL holds it.
record Row(Relation relation, List<@Nullable Object> values) {
  /// The sum of the rows' hashes, which needs no order. SQLite has no checksum of its own. NULL
  /// adds nothing, so a migration may add a column.
  static long checksum(Collection<Row> rows) {
    HashStream64 stream = Hashing.komihash5_0().hashStream();
    long sum = 0;
    for (Row row : rows) {
      stream.reset().putString(row.relation.name());
      for (int index = 0; index < row.values.size(); index++) {
        switch (row.values.get(index)) {
          case null -> {}
          case Long number -> stream.putLong(number).putInt(index);
          case String text ->
              stream.putByteArray(text.getBytes(StandardCharsets.UTF_8)).putInt(~index);
          // Only damage makes another type, and this then spoils the sum.
          default -> stream.putInt(index);
        }
      }
      sum += stream.getAsLong();
    }
    return sum;
  }

  @Nullable Long optionalLong(int column) {
    return (Long) values.get(column);
  }

  long getLong(int column) {
    return Objects.requireNonNull(optionalLong(column));
  }

  int getInt(int column) {
    return Math.toIntExact(getLong(column));
  }

  String getText(int column) {
    return Objects.requireNonNull((String) values.get(column));
  }
}
