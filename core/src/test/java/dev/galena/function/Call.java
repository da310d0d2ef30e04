package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.column.Constant;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A bound function, for tests that feed it vectors.
record Call(Signature signature, Implementation bound, List<Object> constants) {
  /// `constants` holds null for each argument that varies.
  static Call of(String name, ZoneId zone, List<SqlType> types, Object... constants) {
    List<Object> known = Arrays.asList(Arrays.copyOf(constants, types.size()));
    return bind(name, Functions.resolve(name, types, known), zone, known);
  }

  static Call cast(SqlType from, SqlType to, ZoneId zone) {
    return bind("cast", new Signature(List.of(from), to), zone, Collections.singletonList(null));
  }

  static Call bind(String name, Signature signature, ZoneId zone, List<Object> constants) {
    CallSite site = new CallSite(signature, constants, zone, Instant.EPOCH);
    return new Call(signature, Functions.bind(name, site), constants);
  }

  /// Takes a column for each argument that varies.
  List<Object> apply(List<?>... columns) {
    int rows = columns[0].size();
    List<Vector> vectors = new ArrayList<>();
    int next = 0;
    for (SqlType type : signature.parameters()) {
      Object constant = constants.get(vectors.size());
      if (constant == null) {
        VectorBuilder builder = new VectorBuilder(type.physical());
        columns[next++].forEach(value -> Values.append(builder, type, value));
        vectors.add(builder.build());
      } else {
        vectors.add(new Constant(Values.single(type, constant), rows));
      }
    }
    Vector result = bound.kernel().apply(new Arguments(vectors, rows, new Scratch()));
    return IntStream.range(0, rows)
        .mapToObj(row -> Values.get(signature.result(), result, row))
        .toList();
  }

  /// The result for one row, or the SQLSTATE of its failure.
  Object outcome(Object... values) {
    try {
      return apply(Stream.of(values).map(List::of).toArray(List<?>[]::new)).getFirst();
    } catch (GalenaException failure) {
      return failure.state();
    }
  }
}
