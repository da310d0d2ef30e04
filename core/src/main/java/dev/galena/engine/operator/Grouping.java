package dev.galena.engine.operator;

import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.engine.group.Carrier;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Lexicon;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.SliceNumbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.plan.AggregateCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What to aggregate, and how the input is cut.
///
/// @param perSlice whether a key is the entity, so that each group lies within one slice
/// @param lexicons by column of the input, for those that have one
/// @param direct whether the groups are the numbers of the only key's lexicon
public record Grouping(
    List<Integer> keys,
    List<SqlType> keyTypes,
    List<AggregateCall> calls,
    @Nullable Sliced sliced,
    boolean perSlice,
    Map<Integer, Lexicon> lexicons,
    boolean direct) {

  /// By the first columns, with no help from slices or lexicons.
  static Grouping of(List<SqlType> keyTypes, List<AggregateCall> calls) {
    List<Integer> keys = IntStream.range(0, keyTypes.size()).boxed().toList();
    return new Grouping(keys, keyTypes, calls, null, false, Map.of(), false);
  }

  Grouping withoutLexicons() {
    return new Grouping(keys, keyTypes, calls, sliced, perSlice, Map.of(), false);
  }

  /// Takes the keys through a spill, so that those of a slice keep their ids.
  Carrier keyCarrier() {
    if (sliced == null || !perSlice) {
      return new Carrier(keyTypes, Set.of(), null);
    }
    Set<Integer> local = new HashSet<>();
    for (int key = 0; key < keys.size(); key++) {
      if (sliced.columns().contains(keys.get(key))) {
        local.add(key);
      }
    }
    return Carrier.of(keyTypes, local, sliced.slices().ids());
  }

  /// Whether the call's repeats all lie within a slice.
  boolean isDistinctBySlice(AggregateCall call) {
    return call.distinct()
        && sliced != null
        && (perSlice || sliced.columns().contains(Objects.requireNonNull(call.argument()).index()));
  }

  boolean isDistinctByHash(AggregateCall call) {
    return call.distinct() && !isDistinctBySlice(call);
  }

  /// Whether its rows can become [DeferredRows].
  boolean mayDeferRows() {
    return sliced == null
        && !direct
        && !keys.isEmpty()
        && calls.stream().noneMatch(AggregateCall::distinct)
        && IntStream.range(0, keys.size())
            .allMatch(key ->
                keyTypes.get(key).physical() == Physical.LONG
                    || lexicons.containsKey(keys.get(key)));
  }

  /// This grouping, made direct if that is possible and state for a whole lexicon costs little
  /// beside `inputRows`.
  Grouping fittedTo(long inputRows) {
    Lexicon lexicon = keys.size() == 1 ? lexicons.get(keys.getFirst()) : null;
    return lexicon == null
            || lexicon.size() > inputRows / 4
            || calls.stream().anyMatch(AggregateCall::distinct)
        ? this
        : new Grouping(keys, keyTypes, calls, sliced, perSlice, lexicons, true);
  }

  GroupTable newTable() {
    if (direct) {
      return GroupTable.direct(
          keyTypes.getFirst(), Objects.requireNonNull(lexicons.get(keys.getFirst())));
    }
    List<Numbering> columns = new ArrayList<>();
    for (int key = 0; key < keys.size(); key++) {
      columns.add(numbering(keys.get(key), keyTypes.get(key), perSlice));
    }
    return new GroupTable(columns, perSlice);
  }

  /// @param withinSlice whether the numbers are needed only until the slice ends
  Numbering numbering(int column, SqlType type, boolean withinSlice) {
    return withinSlice && sliced != null && sliced.columns().contains(column)
        ? new SliceNumbering(sliced.slices().ids())
        : new ValueNumbering(type, lexicons.get(column));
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
