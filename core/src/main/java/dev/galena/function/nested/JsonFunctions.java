package dev.galena.function.nested;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.JSON;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.nested.NestedRow.lenient;
import static dev.galena.function.nested.NestedRow.strict;

import dev.galena.base.GalenaException;
import dev.galena.column.SqlType;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonKey;
import dev.galena.column.nested.JsonPath;
import dev.galena.column.nested.JsonText;
import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Implementation;
import dev.galena.function.Specialised;
import dev.galena.function.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Declares the operators and functions on JSON.
public final class JsonFunctions {
  private static final SqlType TEXTS = VARCHAR.array();

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "-> []",
              "An object's member, or an array's element, counted from 0 or back from -1. NULL if"
                  + " there is none. Also `j['key']`.",
              member(JSON),
              element(JSON)),
          define(
              "->>",
              "As `->`, as text. A string loses its quotes, and `null` is NULL.",
              member(VARCHAR),
              element(VARCHAR)),
          define(
              "#>",
              "The value at a path of keys and indexes, such as `'{items,0,sku}'`. Also"
                  + " `jsonb_extract_path(j, 'items', '0')` and `json_extract(j, '$.items[0]')`.",
              path(JSON)),
          define(
              "#>>",
              "As `#>`, as text. Also `jsonb_extract_path_text`, `json_extract_string`, and"
                  + " `json_extract_scalar`, which is NULL for an object or an array.",
              path(VARCHAR)),
          define(
              "? jsonb_exists",
              "Whether the text is a key of the object, a string of the array, or the string"
                  + " itself.",
              takes(JSON, VARCHAR)
                  .gives(
                      BOOLEAN, withKey((row, key) -> row.give(JsonTests.has(row.json(0), key))))),
          define("?| jsonb_exists_any", "Whether `?` holds for some of the texts.", hasKeys(false)),
          define("?& jsonb_exists_all", "Whether `?` holds for all of the texts.", hasKeys(true)),
          define(
              "@>",
              "Whether the first value contains the second: each of its members and elements, at"
                  + " every depth.",
              takes(JSON, JSON)
                  .gives(
                      BOOLEAN,
                      strict(row -> row.give(JsonTests.contains(row.json(0), row.json(1)))))),
          define(
              "<@",
              "As `@>`, from right to left.",
              takes(JSON, JSON)
                  .gives(
                      BOOLEAN,
                      strict(row -> row.give(JsonTests.contains(row.json(1), row.json(0)))))),
          define(
              "||",
              "Merges two objects, of which the second wins, or else joins two values as arrays.",
              takes(JSON, JSON).gives(JSON, made(true, JsonMaker::concatenate))),
          define(
              "-",
              "Drops keys from an object, strings from an array, or the element at an index.",
              takes(JSON, VARCHAR)
                  .gives(
                      JSON,
                      made(
                          true,
                          (maker, row) ->
                              maker.without(row.json(0), List.of(JsonKey.of(row.text(1)))))),
              takes(JSON, TEXTS)
                  .gives(
                      JSON,
                      made(true, (maker, row) -> maker.without(row.json(0), keys(row.value(1))))),
              takes(JSON, BIGINT).gives(JSON, made(true, JsonFunctions::withoutElement))),
          define(
              "#-",
              "Drops the value at a path.",
              takes(JSON, TEXTS)
                  .gives(
                      JSON,
                      made(
                          true,
                          (maker, row) ->
                              maker.change(row.json(0), list(row.value(1)), null, false)))),
          define(
              "jsonb_set",
              "Replaces the value at a path. A missing last step is added, unless the fourth"
                  + " argument is false.",
              takes(JSON, TEXTS, JSON)
                  .optionally(BOOLEAN)
                  .gives(
                      JSON,
                      made(
                          true,
                          (maker, row) ->
                              maker.change(
                                  row.json(0),
                                  list(row.value(1)),
                                  row.json(2),
                                  row.lacks(3) || row.integer(3) != 0)))),
          define(
              "jsonb_strip_nulls json_strip_nulls",
              "Drops the members that are `null`, at every depth.",
              takes(JSON).gives(JSON, made(true, JsonMaker::withoutNulls))),
          define(
              "jsonb_typeof json_typeof",
              "`object`, `array`, `string`, `number`, `boolean` or `null`.",
              takes(JSON)
                  .gives(
                      VARCHAR,
                      strict(row -> row.result.appendText(row.json(0).kind().toString())))),
          define(
              "jsonb_array_length json_array_length",
              "The number of an array's elements.",
              takes(JSON)
                  .gives(
                      INTEGER,
                      strict(row ->
                          row.result.appendLong(require(row.json(0), Json.Kind.ARRAY).size())))),
          define(
              "jsonb_pretty",
              "Indented text.",
              takes(JSON)
                  .gives(
                      VARCHAR,
                      strict(row -> {
                        JsonText.write(row.json(0), true, row.buffer);
                        row.giveWritten();
                      }))),
          define(
              "json_valid",
              "Whether the text is JSON.",
              takes(VARCHAR).gives(BOOLEAN, JsonFunctions::valid)),
          define(
              "to_jsonb to_json array_to_json",
              "A number, boolean or array as such, and any other value as a string.",
              new AnyValues(1, 1).givesJson(made(true, JsonMaker::convert))),
          define(
              "jsonb_build_array json_build_array",
              "The array of its arguments. NULL becomes `null`.",
              new AnyValues(0, Integer.MAX_VALUE).givesJson(made(false, JsonMaker::array))),
          define(
              "jsonb_build_object json_build_object",
              "The object of keys and values in turn. NULL becomes `null`.",
              new AnyValues(0, Integer.MAX_VALUE).givesJson(made(false, JsonMaker::object))));

  private JsonFunctions() {}

  /// Returns `value`, or refuses it if it is of another kind.
  static Json require(Json value, Json.Kind kind) {
    if (value.kind() != kind) {
      throw JsonMaker.invalid(
          "A JSON %s is needed, and this is a JSON %s. jsonb_typeof tells them apart."
              .formatted(kind, value.kind()));
    }
    return value;
  }

  private static Form.Binder withKey(BiConsumer<NestedRow, JsonKey> function) {
    return site -> {
      JsonKey constant = site.constants().get(1) instanceof String key ? JsonKey.of(key) : null;
      return strict(
              row -> function.accept(row, constant == null ? JsonKey.of(row.text(1)) : constant))
          .bind(site);
    };
  }

  private static Form member(SqlType result) {
    return takes(JSON, VARCHAR)
        .gives(result, withKey((row, key) -> row.give(row.json(0).get(key))));
  }

  /// In PostgreSQL a scalar on its own is an array of one.
  private static Form element(SqlType result) {
    return takes(JSON, BIGINT)
        .gives(
            result,
            strict(row -> {
              long index = row.integer(1);
              Json value = row.json(0);
              row.give(value.isScalar() && (index == 0 || index == -1) ? value : value.get(index));
            }));
  }

  private static Form path(SqlType result) {
    Form.Binder binder =
        site -> {
          List<?> steps = site.constant(1, List.class);
          JsonPath path = texts(steps).size() < steps.size() ? null : new JsonPath(texts(steps));
          return strict(row -> row.give(path == null ? null : path.find(row.json(0)))).bind(site);
        };
    return takes(JSON, TEXTS).gives(result, Specialised.on(binder, 1));
  }

  private static Form hasKeys(boolean all) {
    Form.Binder binder =
        site -> {
          List<JsonKey> keys = keys(site.constants().get(1));
          return strict(row ->
                  row.give(
                      keys.stream().anyMatch(key -> JsonTests.has(row.json(0), key) != all) != all))
              .bind(site);
        };
    return takes(JSON, TEXTS).gives(BOOLEAN, Specialised.on(binder, 1));
  }

  private static Json withoutElement(JsonMaker maker, NestedRow row) {
    String index = Long.toString(Math.clamp(row.integer(1), Integer.MIN_VALUE, Integer.MAX_VALUE));
    return maker.change(require(row.json(0), Json.Kind.ARRAY), List.of(index), null, false);
  }

  private static Implementation valid(CallSite site) {
    JsonReader reader = new JsonReader(false);
    return strict(
            row -> {
              Span text = row.bytes(0);
              try {
                row.give(reader.read(text.bytes(), text.from(), text.to()) != null);
              } catch (GalenaException _) {
                row.give(false);
              }
            })
        .bind(site);
  }

  private static Form.Binder made(
      boolean isStrict, BiFunction<JsonMaker, NestedRow, Json> function) {
    return site -> {
      JsonMaker maker = new JsonMaker(site.zone());
      Consumer<NestedRow> give = row -> row.give(function.apply(maker, row));
      return (isStrict ? strict(give) : lenient(give)).bind(site);
    };
  }

  private static List<?> list(@Nullable Object array) {
    return (List<?>) Objects.requireNonNull(array);
  }

  /// The elements that are not NULL.
  private static List<String> texts(List<?> array) {
    return array.stream().filter(Objects::nonNull).map(String.class::cast).toList();
  }

  private static List<JsonKey> keys(@Nullable Object array) {
    return texts(list(array)).stream().map(JsonKey::of).toList();
  }
}
