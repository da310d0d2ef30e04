package dev.galena.corpus;

import java.util.List;

/// Templates for [RandomExpressions] that make or take arrays, JSON and UUIDs.
final class NestedTemplates {
  private NestedTemplates() {}

  static List<String> of(Sort sort) {
    return switch (sort) {
      case BOOLEAN ->
          List.of(
              // DuckDB takes a NULL array for an empty one.
              "«¦CASE WHEN {=TEXTS} IS NOT NULL THEN »'a' = ANY ({=TEXTS})«¦ END»",
              "«¦CASE WHEN {=INTS} IS NOT NULL THEN »7 {?} ALL ({=INTS})«¦ END»",
              "«{=INT} = ANY (ARRAY[1, 2, {=INT2}])¦{=INT} IN (1, 2, {=INT2})»",
              "{TEXTS} && {TEXTS}",
              "{TEXTS} && {#TEXTS}",
              "{TEXTS} @> ARRAY['a']",
              "ARRAY[0] <@ {INTS}",
              "({JSON} ->> 'plan') {?} 'a'",
              "«{=JSON} ? 'geo'¦json_exists({=JSON}, '$.geo')»",
              "{UUID} {?} {#UUID}");
      case TEXT ->
          List.of(
              "({TEXTS})[1]",
              "({TEXTS})[abs({INT}) % 4]",
              "nullif(array_to_string({TEXTS}, '/'), '')",
              "{JSON} ->> 'plan'",
              "{JSON} ->> 'mixed'",
              "{JSON} ->> 'seldom'",
              "{JSON} -> 'items' ->> 1",
              "{JSON} «#>> '{geo,city}'¦->> '$.geo.city'»",
              "«jsonb_build_object¦json_object»('k', {TEXT}) ->> 'k'",
              "CAST({UUID} AS VARCHAR)");
      case INT ->
          List.of(
              "({INTS})[2]",
              "«cardinality¦len»({TEXTS})",
              "array_position({TEXTS}, 'a')",
              "CAST({JSON} ->> 'n' AS INTEGER)",
              "«jsonb_array_length({=JSON} -> 'items')¦CAST(json_array_length({=JSON} -> 'items')"
                  + " AS INTEGER)»");
      case TEXTS ->
          List.of(
              "ARRAY[{TEXT}, {TEXT}]",
              "({TEXTS})[2:3]",
              "array_append({TEXTS}, {TEXT})",
              "array_cat({#TEXTS}, {TEXTS})",
              "«array_sort({=TEXTS})¦list_sort({=TEXTS}, 'ASC', 'NULLS LAST')»",
              "string_to_array({TEXT} || '/', '/')",
              "regexp_split_to_array({TEXT} || 'x', '[a/]')");
      case INTS ->
          List.of(
              "ARRAY[CAST({INT} AS INTEGER), 1]",
              "array_reverse({INTS})",
              "«array_remove({=INTS}, 0)¦[x FOR x IN {=INTS} IF x IS DISTINCT FROM 0]»");
      case UUID -> List.of("CAST(md5({TEXT}) AS UUID)");
      default -> List.of();
    };
  }
}
