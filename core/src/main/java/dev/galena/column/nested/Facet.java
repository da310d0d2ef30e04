package dev.galena.column.nested;

import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Something that can be told of a nested value, and that a segment may have stored beside it. It
/// is NULL where the value is.
public sealed interface Facet {
  /// The type of the column that it is told of.
  SqlType source();

  SqlType type();

  /// Computes it, flattened.
  Vector of(Texts values);

  /// What lies within JSON under some keys, none of which looks like an index.
  ///
  /// @param type JSON, or VARCHAR for its text
  record Path(List<String> keys, SqlType type) implements Facet {
    @Override
    public SqlType source() {
      return SqlType.JSON;
    }

    @Override
    public Vector of(Texts values) {
      JsonPath path = new JsonPath(keys);
      VectorBuilder found = new VectorBuilder(Physical.TEXT);
      ValueWriter buffer = new ValueWriter();
      boolean asText = type.equals(SqlType.VARCHAR);
      for (int row = 0; row < values.rows(); row++) {
        Json value = path.find(Json.of(values, row));
        if (value == null) {
          found.appendNull();
        } else if (asText) {
          value.appendTextTo(found, buffer);
        } else {
          value.appendTo(found);
        }
      }
      return found.build();
    }

    @Override
    public String toString() {
      return (type.equals(SqlType.JSON) ? " #> " : " #>> ") + keys;
    }
  }

  /// Whether an array has an element among some, or else one that is `outside` them. NULL is an
  /// element like any other.
  ///
  /// @param elements objects as in [Values]
  record Holds(SqlType source, List<?> elements, boolean outside) implements Facet {
    @Override
    public SqlType type() {
      return SqlType.BOOLEAN;
    }

    /// The elements in [ArrayBytes], one in each row.
    public Texts encoded() {
      return ArrayBytes.split((Texts) Values.single(source, elements));
    }

    @Override
    public Vector of(Texts arrays) {
      Texts listed = encoded();
      Set<ByteBuffer> sought = new HashSet<>();
      for (int row = 0; row < listed.rows(); row++) {
        sought.add(ByteBuffer.wrap(listed.bytes(), listed.offsets()[row], listed.length(row)));
      }
      long[] holds = new long[arrays.rows()];
      byte[] bytes = arrays.bytes();
      for (int row = 0; row < arrays.rows(); row++) {
        for (int at = arrays.offsets()[row], end; at < arrays.offsets()[row + 1]; at = end) {
          end = ArrayBytes.end(bytes, at);
          holds[row] |= sought.contains(ByteBuffer.wrap(bytes, at, end - at)) != outside ? 1 : 0;
        }
      }
      return Longs.of(holds);
    }

    @Override
    public String toString() {
      return (outside ? " holds other than " : " holds any of ") + elements;
    }
  }
}
