package dev.galena.function.nested;

import dev.galena.column.nested.ArrayBytes;
import dev.galena.function.Form;
import dev.galena.function.Implementation;
import dev.galena.function.text.Span;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The elements of one array after another, to be searched. A long array is hashed, and a constant
/// one only once.
final class ElementSet {
  private static final int MOST_SCANNED_BYTES = 128;

  private final Set<ByteBuffer> hashed = new HashSet<>();
  private @Nullable Span loaded;

  /// Whether `array` has the element that lies between `from` and `to`. NULL is in no array.
  private boolean holds(Span array, byte[] bytes, int from, int to) {
    if (bytes[from] == ArrayBytes.NULL) {
      return false;
    }
    if (array.to() - array.from() <= MOST_SCANNED_BYTES) {
      for (int at = array.from(), end; at < array.to(); at = end) {
        end = ArrayBytes.end(array.bytes(), at);
        if (Arrays.equals(array.bytes(), at, end, bytes, from, to)) {
          return true;
        }
      }
      return false;
    }
    if (!array.equals(loaded)) {
      loaded = array;
      hashed.clear();
      for (Span element : ArrayKernels.elements(array)) {
        hashed.add(ArrayKernels.content(element));
      }
    }
    return hashed.contains(ByteBuffer.wrap(bytes, from, to - from));
  }

  /// Tests the elements of argument `tested` against the other argument: whether all are in it, or
  /// else whether any is.
  static Form.Binder test(int tested, boolean all) {
    // Arrays are lent anew for each batch, so a set lasts for one.
    return site ->
        Implementation.of(arguments -> {
          ElementSet set = new ElementSet();
          return NestedRow.strict(
                  row -> row.give(set.test(row.bytes(1 - tested), row.bytes(tested), all)))
              .bind(site)
              .kernel()
              .apply(arguments);
        });
  }

  private boolean test(Span array, Span tested, boolean all) {
    for (int at = tested.from(), end; at < tested.to(); at = end) {
      end = ArrayBytes.end(tested.bytes(), at);
      if (holds(array, tested.bytes(), at, end) != all) {
        return !all;
      }
    }
    return all;
  }
}
