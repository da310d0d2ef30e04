package dev.galena.column.nested;

import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;

/// The keys by which JSON values are compared. They differ from a value's own bytes in two ways:
/// 1.0 is 1, and an empty array comes before all else, as it does in PostgreSQL.
public final class JsonOrder {
  private final byte[] bytes;
  private final ValueWriter key = new ValueWriter();
  private int copied;

  private JsonOrder(byte[] bytes) {
    this.bytes = bytes;
  }

  /// Texts whose bytes compare as SQL compares `values`. Any other type is its own key.
  public static Texts keys(Texts values, SqlType type) {
    if (type.kind() != SqlType.Kind.JSON) {
      return values;
    }
    JsonOrder order = new JsonOrder(values.bytes());
    VectorBuilder keys = new VectorBuilder(Physical.TEXT);
    keys.reserve(values.rows(), values.offsets()[values.rows()] - values.offsets()[0]);
    for (int row = 0; row < values.rows(); row++) {
      Json value = Json.of(values, row);
      // The sort fills the rows that are NULL with no bytes.
      if (values.length(row) > 0 && !(value.kind() == Json.Kind.ARRAY && value.size() == 0)) {
        order.copied = value.from();
        order.dropZeros(value.from());
        order.key.put(values.bytes(), order.copied, value.to());
      }
      order.key.moveTo(keys);
    }
    return (Texts) keys.build();
  }

  /// Returns where the value ends.
  private int dropZeros(int from) {
    return switch (bytes[from]) {
      case Json.NEGATIVE, Json.ZERO, Json.POSITIVE -> {
        int zeros = JsonNumbers.zerosAt(bytes, from);
        key.put(bytes, copied, zeros);
        copied = ValueReader.integerEnd(bytes, zeros);
        yield copied;
      }
      case Json.ARRAY, Json.OBJECT -> {
        int at = ValueReader.integerEnd(bytes, from + 1);
        for (long left = ValueReader.integer(bytes, from + 1); left > 0; left--) {
          at = dropZeros(bytes[from] == Json.OBJECT ? ValueReader.textEnd(bytes, at) : at);
        }
        yield at;
      }
      default -> Json.end(bytes, from);
    };
  }
}
