package dev.galena.segment;

import dev.galena.column.Coded;
import dev.galena.column.Gather;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonKey;
import dev.galena.column.nested.JsonPath;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds the paths that many rows of a JSON column have, and makes a column of each.
final class CommonPaths {
  private static final int MOST_PATHS = 128;
  private static final int MOST_KEYS = 8;
  private static final int SAMPLE_ROWS = 4096;

  /// A path is common if one row in this many has it, and at least [#FEWEST_ROWS] do.
  private static final int RARITY = 200;

  private static final int FEWEST_ROWS = 8;

  /// The sample stops at this many different paths, which objects keyed by data would soon pass.
  private static final int MOST_COUNTED = 1 << 16;

  /// A path, and those that are one key longer.
  private static final class Node {
    final Map<JsonKey, Node> children = new HashMap<>();
    final List<String> keys;

    /// The sampled rows in which it leads to something other than an object.
    int rows;

    /// For each value that has it: the value's code, and where the part begins and ends.
    @Nullable IntArrayList found;

    Node(List<String> keys) {
      this.keys = keys;
    }
  }

  private final Texts values;
  private final int[] codes;
  private final int rows;
  private final Node root = new Node(List.of());
  private final List<Node> counted = new ArrayList<>();

  private CommonPaths(Texts values, int[] codes, int rows) {
    this.values = values;
    this.codes = codes;
    this.rows = rows;
  }

  /// Each common path's keys, with what gives its rows.
  ///
  /// @param values the column's distinct values, of which the first has code 1
  static Map<List<String>, Supplier<Vector>> of(Texts values, int[] codes, int rows) {
    return new CommonPaths(values, codes, rows).find();
  }

  private Map<List<String>, Supplier<Vector>> find() {
    int sampled = Math.min(rows, SAMPLE_ROWS);
    for (long sample = 0; sample < sampled; sample++) {
      // A row from anywhere in each stretch, as even steps could fall in with a pattern.
      int from = (int) (sample * rows / sampled);
      int length = (int) ((sample + 1) * rows / sampled) - from;
      int code = codes[from + Math.floorMod(HashCommon.murmurHash3(from), length)];
      if (code > 0) {
        count(root, Json.of(values, code - 1));
      }
    }
    Map<List<String>, Supplier<Vector>> columns = new LinkedHashMap<>();
    counted.sort(Comparator.comparingInt(node -> -node.rows));
    for (Node node : counted.subList(0, Math.min(counted.size(), MOST_PATHS))) {
      if (node.rows >= Math.max(FEWEST_ROWS, sampled / RARITY)) {
        IntArrayList found = new IntArrayList();
        node.found = found;
        columns.put(node.keys, () -> column(found));
      }
    }
    if (keepsAny(root)) {
      for (int value = 0; value < values.rows(); value++) {
        collect(root, Json.of(values, value), value + 1);
      }
    }
    return columns;
  }

  private void count(Node node, Json value) {
    if (value.kind() != Json.Kind.OBJECT) {
      node.rows++;
      return;
    }
    for (Json.Members members = value.members(); node.keys.size() < MOST_KEYS && members.next(); ) {
      Node child = node.children.get(members.key());
      if (child == null && counted.size() < MOST_COUNTED) {
        child =
            new Node(
                Stream.concat(node.keys.stream(), Stream.of(members.key().toString())).toList());
        node.children.put(members.key(), child);
        counted.add(child);
      }
      if (child != null && JsonPath.isKey(child.keys.getLast())) {
        count(child, members.value());
      }
    }
  }

  /// Drops the branches that lead to no common path.
  private static boolean keepsAny(Node node) {
    node.children.values().removeIf(child -> !keepsAny(child));
    return node.found != null || !node.children.isEmpty();
  }

  private static void collect(Node node, Json value, int code) {
    if (node.found != null) {
      node.found.add(code);
      node.found.add(value.from());
      node.found.add(value.to());
    }
    if (!node.children.isEmpty() && value.kind() == Json.Kind.OBJECT) {
      for (Json.Members members = value.members(); members.next(); ) {
        Node child = node.children.get(members.key());
        if (child != null) {
          collect(child, members.value(), code);
        }
      }
    }
  }

  private Vector column(IntArrayList found) {
    VectorBuilder parts = new VectorBuilder(Physical.TEXT);
    parts.appendNull();
    int[] recoded = new int[values.rows() + 1];
    for (int at = 0; at < found.size(); at += 3) {
      recoded[found.getInt(at)] = parts.rows();
      parts.appendText(
          values.bytes(), found.getInt(at + 1), found.getInt(at + 2) - found.getInt(at + 1));
    }
    return new Coded(
        Gather.take(recoded, codes, rows, Scratch.HEAP), rows, new VectorDictionary(parts.build()));
  }
}
