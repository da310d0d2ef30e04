package dev.galena.ingest.parquet;

import dev.galena.column.SqlType;
import dev.galena.ingest.source.BadInput;
import dev.hardwood.metadata.ConvertedType;
import dev.hardwood.metadata.RepetitionType;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.schema.SchemaNode;
import dev.hardwood.schema.SchemaNode.GroupNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The shape of a nested Parquet column, by the format's rules for lists and maps, old and new. A
/// value is there if the definition level of its first leaf is at least `level`.
sealed interface Nesting {
  int level();

  List<ParquetColumn.Flat> leaves();

  record Leaf(int level, ParquetColumn.Flat column) implements Nesting {
    @Override
    public List<ParquetColumn.Flat> leaves() {
      return List.of(column);
    }
  }

  record Struct(int level, List<String> names, List<Nesting> fields) implements Nesting {
    @Override
    public List<ParquetColumn.Flat> leaves() {
      return fields.stream().flatMap(field -> field.leaves().stream()).toList();
    }
  }

  /// A list, or with a `key` a map.
  ///
  /// @param repeated the field that stands once for each element
  record Repeated(int level, SchemaNode repeated, @Nullable Leaf key, Nesting element)
      implements Nesting {
    @Override
    public List<ParquetColumn.Flat> leaves() {
      return Stream.concat(Stream.ofNullable(key).map(Leaf::column), element.leaves().stream())
          .toList();
    }
  }

  /// An array if this is a list of values that have arrays, and otherwise JSON.
  default SqlType type() {
    return this instanceof Repeated(_, _, Leaf key, Leaf element)
            && key == null
            && element.column().sql().hasArrays()
        ? element.column().sql().array()
        : SqlType.JSON;
  }

  /// Finds the shapes of one file's columns.
  record Finder(String file, FileSchema schema) {
    Nesting of(SchemaNode node) {
      return node.repetitionType() == RepetitionType.REPEATED
          ? new Repeated(node.maxDefinitionLevel() - 1, node, null, single(node))
          : single(node);
    }

    /// The shape of one occurrence of `node`.
    private Nesting single(SchemaNode node) {
      int level = node.maxDefinitionLevel();
      if (!(node instanceof GroupNode group)) {
        ColumnSchema column = schema.getColumn(((SchemaNode.PrimitiveNode) node).columnIndex());
        return new Leaf(level, new ParquetColumn.Flat(column, ParquetType.of(file, column)));
      }
      List<SchemaNode> children = group.children();
      if (group.isVariant() || children.isEmpty()) {
        throw BadInput.unsupported(
            file,
            "column %s is %s, which cannot be loaded yet."
                .formatted(node.name(), group.isVariant() ? "a VARIANT" : "an empty STRUCT"));
      }
      SchemaNode repeated = children.getFirst();
      boolean isMap = group.isMap() || group.convertedType() == ConvertedType.MAP_KEY_VALUE;
      if (!(group.isList() || isMap)
          || children.size() > 1
          || repeated.repetitionType() != RepetitionType.REPEATED) {
        List<String> names = children.stream().map(SchemaNode::name).toList();
        if (Set.copyOf(names).size() < names.size()) {
          throw BadInput.malformed(file, "column " + node.name() + " has two fields of one name.");
        }
        return new Struct(level, names, children.stream().map(this::of).toList());
      }
      List<SchemaNode> fields = repeated instanceof GroupNode entry ? entry.children() : List.of();
      if (isMap && fields.size() == 2 && of(fields.getFirst()) instanceof Leaf key) {
        return new Repeated(level, repeated, key, of(fields.getLast()));
      }
      // By the old rules a group of these names is the element, but some writers give them to a
      // wrapper.
      boolean oldName =
          repeated.name().equals("array") || repeated.name().equals(group.name() + "_tuple");
      boolean wraps =
          fields.size() == 1
              && fields.getFirst().repetitionType() != RepetitionType.REPEATED
              && (!oldName || fields.getFirst().name().equals("element"));
      return new Repeated(level, repeated, null, wraps ? of(fields.getFirst()) : single(repeated));
    }
  }
}
