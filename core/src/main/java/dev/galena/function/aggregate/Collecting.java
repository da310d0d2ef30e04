package dev.galena.function.aggregate;

import static dev.galena.function.Parameters.takesAny;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.function.Signature;
import dev.galena.function.aggregate.AggregateDefinition.AggregateForm;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.nested.JsonMaker;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;

/// The aggregates that collect rows into an array or into JSON.
public final class Collecting {
  public static final List<AggregateDefinition> DEFINITIONS =
      Stream.of(
              aggregate(
                  "array_agg list",
                  "The values, NULLs too, as an array.",
                  new AggregateForm(
                      takesAny(1),
                      "T[]",
                      (types, _) -> new Signature(types, types.getFirst().array()),
                      _ -> new IntoArray())),
              aggregate(
                  "jsonb_agg json_agg",
                  "The values as a JSON array, converted as `to_jsonb` does in UTC. NULL becomes"
                      + " `null`.",
                  form(takesAny(1), SqlType.JSON, IntoJson::new)),
              aggregate(
                  "jsonb_object_agg json_object_agg",
                  "Keys and values as a JSON object, in which the last value of a key wins.",
                  form(takesAny(2), SqlType.JSON, IntoJson::new)))
          .map(definition -> definition.with(Trait.NEEDS_SORTED_ROWS, Trait.KEEPS_NULLS))
          .toList();

  private Collecting() {}

  /// A group's bytes are its array.
  private static final class IntoArray extends ByteLists {
    @Override
    public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
      Texts elements = ArrayBytes.wrap(inputs.getFirst(), scratch);
      int[] ids = groups.byRow(scratch);
      for (int row = 0; row < elements.rows(); row++) {
        extend(ids[row], elements.length(row))
            .put(elements.bytes(), elements.offsets()[row], elements.length(row));
      }
    }

    @Override
    public Vector finish(int first, int length, Scratch scratch) {
      VectorBuilder arrays = new VectorBuilder(Physical.TEXT);
      for (int group = first; group < first + length; group++) {
        if (list(group).hasRemaining()) {
          arrays.appendText(array(group), 0, list(group).remaining());
        } else {
          arrays.appendNull();
        }
      }
      return arrays.build();
    }
  }

  /// A group's bytes are a JSON value for each row: an element, or an object of one member.
  private static final class IntoJson extends ByteLists {
    private final AggregateFunction use;
    private final boolean keyed;

    IntoJson(AggregateFunction use) {
      this.use = use;
      keyed = use.arity() == 2;
    }

    @Override
    public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
      Vector keys = inputs.getFirst().flatten(scratch);
      Vector values = keyed ? inputs.get(1).flatten(scratch) : keys;
      SqlType type = use.parameter(use.arity() - 1);
      int[] ids = groups.byRow(scratch);
      JsonBuilder json = new JsonBuilder();
      for (int row = 0; row < groups.rows(); row++) {
        json.clear();
        if (keyed) {
          json.openObject();
          json.addKey(
              JsonMaker.key(
                  use.parameter(0), Values.get(use.parameter(0), keys, row), ZoneOffset.UTC));
        }
        JsonMaker.add(json, type, Values.get(type, values, row), ZoneOffset.UTC);
        if (keyed) {
          json.close();
        }
        Json entry = json.built();
        extend(ids[row], entry.to()).put(entry.bytes(), 0, entry.to());
      }
    }

    @Override
    public Vector finish(int first, int length, Scratch scratch) {
      VectorBuilder results = new VectorBuilder(Physical.TEXT);
      JsonBuilder json = new JsonBuilder();
      for (int group = first; group < first + length; group++) {
        if (list(group).hasRemaining()) {
          join(array(group), list(group).remaining(), json);
          json.moveTo(results);
        } else {
          results.appendNull();
        }
      }
      return results.build();
    }

    private void join(byte[] entries, int end, JsonBuilder json) {
      if (keyed) {
        json.openObject();
      } else {
        json.openArray();
      }
      for (int at = 0; at < end; ) {
        Json entry = new Json(entries, at, Json.end(entries, at));
        at = entry.to();
        Json.Members member = entry.members();
        if (keyed && member.next()) {
          json.addKey(member.key());
        }
        json.add(keyed ? member.value() : entry);
      }
      json.close();
    }
  }
}
