package dev.galena.ingest.text;

import dev.galena.column.Physical;
import dev.galena.column.VectorBuilder;
import dev.galena.ingest.source.JsonKinds;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/// Collects the fields of a chunk's records into batches of untyped text.
final class TextRows {
  private final Chunk chunk;
  private final Predicate<String> wanted;
  private final Consumer<RawBatch> sink;
  private final List<Column> columns = new ArrayList<>();
  private final IntArrayList lines = new IntArrayList();
  private byte[] narrowed = new byte[256];

  TextRows(Chunk chunk, Predicate<String> wanted, Consumer<RawBatch> sink) {
    this.chunk = chunk;
    this.wanted = wanted;
    this.sink = sink;
  }

  Column addColumn(String name) {
    Column column = new Column(name, wanted.test(name));
    if (column.kept) {
      columns.add(column);
    }
    return column;
  }

  /// Ends a row that began on the chunk's line `line`. A column that got no value is NULL.
  void endRow(int line) {
    lines.add(line);
    if (lines.size() == RawBatch.MAX_ROWS) {
      flush();
    }
  }

  /// Hands on the rows so far. Even a batch of none tells of its columns.
  void flush() {
    List<RawColumn> built = new ArrayList<>();
    for (Column column : columns) {
      column.padWithNulls();
      built.add(column.build());
    }
    int[] rowLines = lines.toIntArray();
    sink.accept(new RawBatch(built, rowLines.length, row -> chunk.place(rowLines[row])));
    lines.clear();
    columns.forEach(column -> column.values.clear());
  }

  /// A column that takes at most one value for each row.
  final class Column {
    private final String name;
    private final boolean kept;
    private final VectorBuilder values = new VectorBuilder(Physical.TEXT);
    private boolean strings;
    private @Nullable JsonKinds kinds;

    private Column(String name, boolean kept) {
      this.name = name;
      this.kept = kept;
    }

    void markStrings() {
      strings = true;
    }

    /// Notes the first token of the present row's value in JSON.
    void mark(JsonToken token) {
      if (kinds == null) {
        kinds = new JsonKinds(new BitSet(), new BitSet());
      }
      if (token == JsonToken.VALUE_STRING) {
        kinds.strings().set(lines.size());
      } else if (token.isStructStart()) {
        kinds.nested().set(lines.size());
      }
    }

    private RawColumn build() {
      JsonKinds marked = kinds;
      kinds = null;
      return marked == null
          ? RawColumn.untyped(name, values.build(), strings)
          : RawColumn.ofJson(name, values.build(), marked);
    }

    void set(byte[] utf8, int from, int length) {
      if (kept) {
        padWithNulls();
        values.appendText(utf8, from, length);
      }
    }

    /// Takes characters that each stand for one byte of UTF-8.
    void setBytes(char[] bytes, int from, int length) {
      if (narrowed.length < length) {
        narrowed = new byte[2 * length];
      }
      byte[] utf8 = narrowed;
      for (int at = 0; at < length; at++) {
        utf8[at] = (byte) bytes[from + at];
      }
      set(utf8, 0, length);
    }

    private void padWithNulls() {
      while (values.rows() < lines.size()) {
        values.appendNull();
      }
    }
  }
}
