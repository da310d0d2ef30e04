package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.nested.Facet;
import dev.galena.column.nested.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// The text of a JSON column that holds only strings and `null`. Its dictionary is still sorted, so
/// it is read, bounded and indexed as a column of text is.
final class StringsColumn implements StoredColumn {
  private final StoredColumn source;
  private final Strings strings;

  private StringsColumn(StoredColumn source, Strings strings) {
    this.source = source;
    this.strings = strings;
  }

  /// Returns null if `json` holds other values, or no string.
  static @Nullable StringsColumn of(StoredColumn json) {
    if (!(json.dictionary() instanceof TextDictionary values) || values.size() == 1) {
      return null;
    }
    // Only null sorts before the strings.
    int nulls = Json.of(values.ends(), 0).kind() == Json.Kind.NULL ? 1 : 0;
    return Json.of(values.ends(), 1).kind() == Json.Kind.STRING
        ? new StringsColumn(json, new Strings(values, nulls))
        : null;
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return ComputedColumn.recode(
        source.read(from, rows, keep, scratch),
        coded ->
            new Coded(
                strings.shift(coded.codes(), coded.rows(), -1, scratch), coded.rows(), strings));
  }

  @Override
  public @Nullable Bounds bounds() {
    Bounds stored = source.bounds();
    return stored == null
        ? null
        : new Bounds(strings.ends(), stored.mayHoldNull() || strings.nulls > 0);
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return bounds();
  }

  @Override
  public Dictionary dictionary() {
    return strings;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return code == 0 && strings.nulls > 0 ? null : source.rowsOfCode(code + strings.nulls);
  }

  static final class Strings extends TextDictionary {
    private static final Facet TEXT = new Facet.Path(List.of(), SqlType.VARCHAR);

    private final TextDictionary values;

    /// 1 if the first of the values is `null`, and otherwise 0.
    private final int nulls;

    Strings(TextDictionary values, int nulls) {
      super(values.size() - 1 - nulls);
      this.values = values;
      this.nulls = nulls;
    }

    private int[] shift(int[] codes, int length, int direction, Scratch scratch) {
      if (nulls == 0) {
        return codes;
      }
      int[] shifted = scratch.ints(length);
      for (int index = 0; index < length; index++) {
        shifted[index] = Math.max(0, codes[index] + direction);
      }
      return shifted;
    }

    @Override
    Texts texts() {
      Vector all = TEXT.of(values.texts());
      return (Texts) (all instanceof Sparse sparse ? sparse.values() : all);
    }

    @Override
    Texts texts(int[] indexes, int length, Scratch scratch) {
      return (Texts) TEXT.of(values.texts(shift(indexes, length, 1, scratch), length, scratch));
    }
  }
}
