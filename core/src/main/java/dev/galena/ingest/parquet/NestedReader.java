package dev.galena.ingest.parquet;

import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.column.nested.JsonKey;
import dev.galena.column.nested.ValueWriter;
import dev.galena.function.nested.JsonMaker;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import dev.hardwood.schema.SchemaNode;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;

/// Puts the rows of a nested column together from its leaves, as arrays or as JSON.
final class NestedReader implements ColumnReader {
  /// A shape, with the cursors of its leaves and a part for each shape within it.
  private record Part(
      Nesting nesting, List<LeafCursor> leaves, List<Part> parts, List<JsonKey> keys) {
    LeafCursor first() {
      return leaves.getFirst();
    }

    /// Passes over the entries that say so, if nothing is defined at `level`.
    boolean skipsBelow(int level) {
      boolean missing = first().definition() < level;
      if (missing) {
        leaves.forEach(LeafCursor::skip);
      }
      return missing;
    }
  }

  private final ParquetColumn.Nested column;
  private final Part root;
  private final JsonBuilder json = new JsonBuilder();
  private final ValueWriter array = new ValueWriter();

  NestedReader(ParquetColumn.Nested column, Function<ParquetColumn.Flat, LeafCursor> open) {
    this.column = column;
    root = part(column.nesting(), open);
  }

  private static Part part(Nesting nesting, Function<ParquetColumn.Flat, LeafCursor> open) {
    List<Nesting> inner =
        switch (nesting) {
          case Nesting.Leaf _ -> List.of();
          case Nesting.Struct struct -> struct.fields();
          case Nesting.Repeated(_, _, Nesting.Leaf key, Nesting element) ->
              key == null ? List.of(element) : List.of(key, element);
        };
    List<Part> parts = inner.stream().map(each -> part(each, open)).toList();
    return new Part(
        nesting,
        nesting instanceof Nesting.Leaf leaf
            ? List.of(open.apply(leaf.column()))
            : parts.stream().flatMap(part -> part.leaves().stream()).toList(),
        parts,
        nesting instanceof Nesting.Struct struct
            ? struct.names().stream().map(JsonKey::of).toList()
            : List.of());
  }

  @Override
  public String name() {
    return column.name();
  }

  @Override
  public int rowsAtOnce() {
    return RawBatch.MAX_ROWS;
  }

  @Override
  public byte[] buffer() {
    return new byte[0];
  }

  @Override
  public RawColumn read(int rows, Scratch scratch) {
    SqlType type = column.sql();
    VectorBuilder values = new VectorBuilder(Physical.TEXT);
    for (int row = 0; row < rows; row++) {
      if (root.skipsBelow(root.nesting().level())) {
        values.appendNull();
      } else if (type.isArray()) {
        repeat(root, () -> root.first().writeNext(array));
        array.moveTo(values);
      } else {
        add(root);
        json.moveTo(values);
      }
    }
    return RawColumn.stated(
        name(), type, values.build(), root.leaves().stream().anyMatch(LeafCursor::rounded));
  }

  /// Runs `element` for each element of a list or a map.
  private static void repeat(Part part, Runnable element) {
    SchemaNode repeated = ((Nesting.Repeated) part.nesting()).repeated();
    if (!part.skipsBelow(repeated.maxDefinitionLevel())) {
      do {
        element.run();
      } while (part.first().repeatsAt(repeated.maxRepetitionLevel()));
    }
  }

  private void add(Part part) {
    if (part.skipsBelow(part.nesting().level())) {
      json.addNull();
      return;
    }
    LeafCursor first = part.first();
    switch (part.nesting()) {
      case Nesting.Leaf _ -> {
        JsonMaker.add(json, first.type(), first.next(), ZoneOffset.UTC);
        return;
      }
      case Nesting.Struct _ -> {
        json.openObject();
        for (int field = 0; field < part.parts().size(); field++) {
          json.addKey(part.keys().get(field));
          add(part.parts().get(field));
        }
      }
      case Nesting.Repeated list when list.key() == null -> {
        json.openArray();
        repeat(part, () -> add(part.parts().getLast()));
      }
      case Nesting.Repeated _ -> {
        json.openObject();
        repeat(
            part,
            () -> {
              json.addKey(JsonMaker.key(first.type(), first.next(), ZoneOffset.UTC));
              add(part.parts().getLast());
            });
      }
    }
    json.close();
  }
}
