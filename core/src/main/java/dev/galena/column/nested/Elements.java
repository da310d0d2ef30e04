package dev.galena.column.nested;

import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;

/// The elements of some arrays, as one vector. Array `i` has the rows of `values` from `starts[i]`
/// up to `starts[i + 1]`.
@SuppressWarnings("ArrayRecordComponent")
public record Elements(Vector values, int[] starts, int arrays) {
  public static Elements of(Texts arrays, SqlType element) {
    ArrayBytes.Decoder decoder = new ArrayBytes.Decoder(element);
    int[] starts = new int[arrays.rows() + 1];
    for (int row = 0; row < arrays.rows(); row++) {
      for (int at = arrays.offsets()[row]; at < arrays.offsets()[row + 1]; ) {
        at = decoder.append(arrays.bytes(), at);
      }
      starts[row + 1] = decoder.values().rows();
    }
    return new Elements(decoder.values().build(), starts, arrays.rows());
  }

  /// The elements of a single array.
  public static Elements all(Vector values) {
    return new Elements(values, new int[] {0, values.rows()}, 1);
  }

  /// The same arrays with other values.
  public Elements with(Vector others) {
    return new Elements(others, starts, arrays);
  }

  /// The arrays, in [ArrayBytes].
  public Texts pack(Scratch scratch) {
    Vector flattened = values.flatten(scratch);
    Mask present = flattened.present(scratch);
    Flat flat = (Flat) (flattened instanceof Sparse sparse ? sparse.values() : flattened);
    VectorBuilder packed = new VectorBuilder(Physical.TEXT);
    packed.reserve(arrays, 0);
    ValueWriter array = new ValueWriter();
    for (int row = 0, next = 0; row < arrays; row++) {
      for (int element = starts[row]; element < starts[row + 1]; element++) {
        if (present == null || present.get(element)) {
          ArrayBytes.encode(flat, next++, array);
        } else {
          array.put(ArrayBytes.NULL);
        }
      }
      array.moveTo(packed);
    }
    return (Texts) packed.build();
  }
}
