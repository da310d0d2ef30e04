package dev.galena.engine.operator;

import dev.galena.column.SqlType;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Numbering;
import dev.galena.function.aggregate.AggregateFunction;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What to aggregate, and how the input is cut.
///
/// @param perSlice whether a key is the entity, so that each group lies within one slice
public record Grouping(
    List<Integer> keys,
    List<SqlType> keyTypes,
    List<AggregateCall> calls,
    @Nullable Sliced sliced,
    boolean perSlice) {

  /// Whether repeated values would change the call's result.
  public static boolean needsDistinct(AggregateCall call) {
    return call.distinct()
        && call.function() != AggregateFunction.MIN
        && call.function() != AggregateFunction.MAX;
  }

  /// Whether the call's repeats all lie within a slice.
  boolean isDistinctBySlice(AggregateCall call) {
    return needsDistinct(call)
        && sliced != null
        && (perSlice || sliced.columns().contains(Objects.requireNonNull(call.argument()).index()));
  }

  /// Whether the call's repeats must be removed by grouping on its argument too.
  boolean isDistinctByHash(AggregateCall call) {
    return needsDistinct(call) && !isDistinctBySlice(call);
  }

  /// The grouping whose groups are the distinct tuples of these keys and `column`.
  Grouping withKey(Expr.Column column) {
    return new Grouping(
        Stream.concat(keys.stream(), Stream.of(column.index())).toList(),
        Stream.concat(keyTypes.stream(), Stream.of(column.type())).toList(),
        List.of(),
        null,
        false);
  }

  GroupTable newTable() {
    if (sliced == null || !perSlice) {
      return GroupTable.ofTypes(keyTypes);
    }
    List<Numbering> columns = new ArrayList<>();
    for (int key = 0; key < keys.size(); key++) {
      columns.add(sliced.numbering(keys.get(key), keyTypes.get(key)));
    }
    return new GroupTable(columns, true);
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (perSlice) {
      notes.add("groups by slice");
    } else if (calls.stream().anyMatch(this::isDistinctBySlice)) {
      notes.add("counts distinct entities by slice");
    }
    if (calls.stream().anyMatch(this::isDistinctByHash)) {
      notes.add("finds distinct values by hashing");
    }
    return notes;
  }
}
