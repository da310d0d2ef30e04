-- JSON, with the meaning of jsonb. Enough rows share their paths for a segment to store them.
CREATE TABLE clicks (id INTEGER, visitor VARCHAR, props JSONB) WITH (entity = 'visitor');
INSERT INTO clicks VALUES
  (1, 'ann', '{"plan": "pro", "n": 1, "geo": {"city": "Oslo", "zip": 10}, "tags": ["a", "b"]}'),
  (2, 'ann', '{"plan": "free", "n": 1.0, "geo": {"city": "北京"}, "tags": []}'),
  (3, 'bob', '{"plan": null, "n": -2.50, "geo": {"city": null}, "tags": ["b", 1, {"k": [2]}]}'),
  (4, 'bob', '{"plan": "pro", "n": "7", "geo": {"city": "Oslo"}, "tags": "a"}'),
  (5, 'cy', NULL),
  (6, NULL, '{"plan": "", "n": 10, "geo": {"city": "a\"b"}, "tags": ["a"], "0": "zero"}'),
  (7, 'cy', '{"plan": "pro", "n": 1e2, "geo": {"city": "Rome"}, "tags": ["a"], "ok": true}'),
  (8, 'dee', '{"plan": "team", "n": null, "geo": {"city": "Rome"}, "tags": null, "ok": false}'),
  (9, 'dee', '{"plan": "free", "n": 9, "geo": {"city": {"old": "Edo"}}, "tags": [["a"]]}'),
  (10, 'eve', '{"plan": "pro", "n": 0, "geo": {"city": "Oslo"}, "tags": ["b", "a"]}'),
  (11, 'eve', '["plan", {"plan": "pro"}, 3]'),
  (12, 'eve', '"plan"'),
  (13, 'fay', 'null'),
  (14, 'fay', '{}'),
  (15, 'fay', '{"geo": ["Oslo"]}');
SELECT * FROM clicks ORDER BY id;
--| 1 | ann | {"n": 1, "geo": {"zip": 10, "city": "Oslo"}, "plan": "pro", "tags": ["a", "b"]} |
--| 2 | ann | {"n": 1.0, "geo": {"city": "北京"}, "plan": "free", "tags": []} |
--| 3 | bob | {"n": -2.50, "geo": {"city": null}, "plan": null, "tags": ["b", 1, {"k": [2]}]} |
--| 4 | bob | {"n": "7", "geo": {"city": "Oslo"}, "plan": "pro", "tags": "a"} |
--| 5 | cy | NULL |
--| 6 | NULL | {"0": "zero", "n": 10, "geo": {"city": "a\"b"}, "plan": "", "tags": ["a"]} |
--| 7 | cy | {"n": 100, "ok": true, "geo": {"city": "Rome"}, "plan": "pro", "tags": ["a"]} |
--| 8 | dee | {"n": null, "ok": false, "geo": {"city": "Rome"}, "plan": "team", "tags": null} |
--| 9 | dee | {"n": 9, "geo": {"city": {"old": "Edo"}}, "plan": "free", "tags": [["a"]]} |
--| 10 | eve | {"n": 0, "geo": {"city": "Oslo"}, "plan": "pro", "tags": ["b", "a"]} |
--| 11 | eve | ["plan", {"plan": "pro"}, 3] |
--| 12 | eve | "plan" |
--| 13 | fay | null |
--| 14 | fay | {} |
--| 15 | fay | {"geo": ["Oslo"]} |

-- Text
SELECT ' {"bb": 1, "a": 2, "c": {"é": 1, "z": 2}, "bb": [ ], "": {}} '::jsonb, '"\u00e9\ud83d\ude00\n\t\u0001\/\\"'::jsonb;
--| {"": {}, "a": 2, "c": {"z": 2, "é": 1}, "bb": []} | "é😀\n\t\u0001/\\" |
SELECT '[0, -0, -0.0, 1.500, 1e3, 1.5E-3, -12.5e+1, 100e-2, 0e5, 123456789012345678901234567890.000000000000000000001]'::jsonb;
--| [0, 0, 0.0, 1.500, 1000, 0.0015, -125, 1.00, 0, 123456789012345678901234567890.000000000000000000001] |
SELECT '{"a": 1,}'::jsonb;
--! 22P02
SELECT ''::jsonb;
--! 22P02
SELECT '[1] 2'::jsonb;
--! 22P02
SELECT '01'::jsonb;
--! 22P02
SELECT 'NaN'::jsonb;
--! 22P02
SELECT '"\ud83d"'::jsonb;
--! 22P02
SELECT '[1'::jsonb;
--! 22P02
SELECT id, props::text::jsonb = props, length(props::text) FROM clicks ORDER BY id;
--| 1 | t | 79 |
--| 2 | t | 61 |
--| 3 | t | 79 |
--| 4 | t | 63 |
--| 5 | NULL | NULL |
--| 6 | t | 74 |
--| 7 | t | 77 |
--| 8 | t | 79 |
--| 9 | t | 74 |
--| 10 | t | 68 |
--| 11 | t | 28 |
--| 12 | t | 6 |
--| 13 | t | 4 |
--| 14 | t | 2 |
--| 15 | t | 17 |
SELECT '2.5'::jsonb::int, '-2.55'::jsonb::numeric(3, 1), '1e2'::jsonb::float8, 'true'::jsonb::boolean, '"x"'::jsonb::text;
--| 3 | -2.6 | 100 | t | "x" |
SELECT '"1"'::jsonb::int;
--! 22023
SELECT '1e10'::jsonb::int;
--! 22003
SELECT props::date FROM clicks;
--! 42846
SELECT replace(jsonb_pretty('{"a": [1, {}], "b": []}'), E'\n', '/'), jsonb_pretty('1');
--| {/    "a": [/        1,/        {/        }/    ],/    "b": [/    ]/} | 1 |
-- postgres: SELECT true, false, NULL
SELECT json_valid('[1]'), json_valid('[1'), json_valid(NULL);
--| t | f | NULL |

-- Paths
SELECT id, props -> 'plan', props ->> 'plan', props -> 'n', props ->> 'n', props ->> 'tags', props ->> 'missing' FROM clicks ORDER BY id;
--| 1 | "pro" | pro | 1 | 1 | ["a", "b"] | NULL |
--| 2 | "free" | free | 1.0 | 1.0 | [] | NULL |
--| 3 | null | NULL | -2.50 | -2.50 | ["b", 1, {"k": [2]}] | NULL |
--| 4 | "pro" | pro | "7" | 7 | a | NULL |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | "" |  | 10 | 10 | ["a"] | NULL |
--| 7 | "pro" | pro | 100 | 100 | ["a"] | NULL |
--| 8 | "team" | team | null | NULL | NULL | NULL |
--| 9 | "free" | free | 9 | 9 | [["a"]] | NULL |
--| 10 | "pro" | pro | 0 | 0 | ["b", "a"] | NULL |
--| 11 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 12 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 13 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 15 | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT id, props -> 'geo' ->> 'city', props #> '{geo,city}', props #>> '{geo,city,old}', props -> 'geo' -> 'zip', props['geo']['city'] FROM clicks ORDER BY id;
--| 1 | Oslo | "Oslo" | NULL | 10 | "Oslo" |
--| 2 | 北京 | "北京" | NULL | NULL | "北京" |
--| 3 | NULL | null | NULL | NULL | null |
--| 4 | Oslo | "Oslo" | NULL | NULL | "Oslo" |
--| 5 | NULL | NULL | NULL | NULL | NULL |
--| 6 | a"b | "a\"b" | NULL | NULL | "a\"b" |
--| 7 | Rome | "Rome" | NULL | NULL | "Rome" |
--| 8 | Rome | "Rome" | NULL | NULL | "Rome" |
--| 9 | {"old": "Edo"} | {"old": "Edo"} | Edo | NULL | {"old": "Edo"} |
--| 10 | Oslo | "Oslo" | NULL | NULL | "Oslo" |
--| 11 | NULL | NULL | NULL | NULL | NULL |
--| 12 | NULL | NULL | NULL | NULL | NULL |
--| 13 | NULL | NULL | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL | NULL | NULL |
--| 15 | NULL | NULL | NULL | NULL | NULL |
SELECT id, props -> 0, props ->> -1, props -> '0', props #>> '{0}', props -> 'tags' ->> 1, props #> '{tags,-1,k,0}', props #>> '{}', props #> '{geo,NULL}' FROM clicks ORDER BY id;
--| 1 | NULL | NULL | NULL | NULL | b | NULL | {"n": 1, "geo": {"zip": 10, "city": "Oslo"}, "plan": "pro", "tags": ["a", "b"]} | NULL |
--| 2 | NULL | NULL | NULL | NULL | NULL | NULL | {"n": 1.0, "geo": {"city": "北京"}, "plan": "free", "tags": []} | NULL |
--| 3 | NULL | NULL | NULL | NULL | 1 | 2 | {"n": -2.50, "geo": {"city": null}, "plan": null, "tags": ["b", 1, {"k": [2]}]} | NULL |
--| 4 | NULL | NULL | NULL | NULL | NULL | NULL | {"n": "7", "geo": {"city": "Oslo"}, "plan": "pro", "tags": "a"} | NULL |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | NULL | NULL | "zero" | zero | NULL | NULL | {"0": "zero", "n": 10, "geo": {"city": "a\"b"}, "plan": "", "tags": ["a"]} | NULL |
--| 7 | NULL | NULL | NULL | NULL | NULL | NULL | {"n": 100, "ok": true, "geo": {"city": "Rome"}, "plan": "pro", "tags": ["a"]} | NULL |
--| 8 | NULL | NULL | NULL | NULL | NULL | NULL | {"n": null, "ok": false, "geo": {"city": "Rome"}, "plan": "team", "tags": null} | NULL |
--| 9 | NULL | NULL | NULL | NULL | NULL | NULL | {"n": 9, "geo": {"city": {"old": "Edo"}}, "plan": "free", "tags": [["a"]]} | NULL |
--| 10 | NULL | NULL | NULL | NULL | a | NULL | {"n": 0, "geo": {"city": "Oslo"}, "plan": "pro", "tags": ["b", "a"]} | NULL |
--| 11 | "plan" | 3 | NULL | plan | NULL | NULL | ["plan", {"plan": "pro"}, 3] | NULL |
--| 12 | "plan" | plan | NULL | NULL | NULL | NULL | plan | NULL |
--| 13 | null | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL | NULL | NULL | NULL | {} | NULL |
--| 15 | NULL | NULL | NULL | NULL | NULL | NULL | {"geo": ["Oslo"]} | NULL |
SELECT id, props ->> (CASE WHEN id % 2 = 0 THEN 'plan' END), props -> 'tags' -> (id % 3), props #>> ARRAY['tags', (id % 2)::text] FROM clicks ORDER BY id;
--| 1 | NULL | "b" | b |
--| 2 | free | NULL | NULL |
--| 3 | NULL | "b" | 1 |
--| 4 | pro | NULL | NULL |
--| 5 | NULL | NULL | NULL |
--| 6 |  | "a" | a |
--| 7 | NULL | NULL | NULL |
--| 8 | team | NULL | NULL |
--| 9 | NULL | ["a"] | NULL |
--| 10 | pro | "a" | b |
--| 11 | NULL | NULL | NULL |
--| 12 | NULL | NULL | NULL |
--| 13 | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL |
--| 15 | NULL | NULL | NULL |
SELECT id, jsonb_extract_path(props, 'geo', 'city'), jsonb_extract_path_text(props, 'tags', '0') FROM clicks ORDER BY id;
--| 1 | "Oslo" | a |
--| 2 | "北京" | NULL |
--| 3 | null | b |
--| 4 | "Oslo" | NULL |
--| 5 | NULL | NULL |
--| 6 | "a\"b" | a |
--| 7 | "Rome" | a |
--| 8 | "Rome" | NULL |
--| 9 | {"old": "Edo"} | ["a"] |
--| 10 | "Oslo" | b |
--| 11 | NULL | NULL |
--| 12 | NULL | NULL |
--| 13 | NULL | NULL |
--| 14 | NULL | NULL |
--| 15 | NULL | NULL |
SELECT props ->> 'plan', count(*), count(DISTINCT visitor) FROM clicks GROUP BY 1;
--|  | 1 | 0 |
--| free | 2 | 2 |
--| pro | 4 | 4 |
--| team | 1 | 1 |
--| NULL | 7 | 4 |
SELECT props -> 'geo' ->> 'city' AS city, count(*) FROM clicks WHERE props ->> 'plan' = 'pro' GROUP BY props -> 'geo' ->> 'city';
--| Oslo | 3 |
--| Rome | 1 |
SELECT id FROM clicks WHERE props ->> 'plan' > 'free' OR props ->> 'plan' = '';
--| 1 |
--| 4 |
--| 6 |
--| 7 |
--| 8 |
--| 10 |
SELECT id FROM clicks WHERE props ->> 'plan' IS NULL AND props -> 'plan' IS NOT NULL;
--| 3 |
SELECT id FROM clicks WHERE props ->> 'plan' < 'zzz';
--| 1 |
--| 2 |
--| 4 |
--| 6 |
--| 7 |
--| 8 |
--| 9 |
--| 10 |
SELECT id FROM clicks ORDER BY props ->> 'plan' DESC, id LIMIT 8;
--| 3 |
--| 5 |
--| 11 |
--| 12 |
--| 13 |
--| 14 |
--| 15 |
--| 8 |
SELECT count(DISTINCT props ->> 'plan'), count(DISTINCT props ->> 'n'), count(DISTINCT props -> 'n'), sum((props ->> 'n')::numeric) FROM clicks;
--| 4 | 8 | 8 | 125.50 |
SELECT id, (props -> 'n')::int FROM clicks WHERE jsonb_typeof(props -> 'n') = 'number' ORDER BY id;
--| 1 | 1 |
--| 2 | 1 |
--| 3 | -3 |
--| 6 | 10 |
--| 7 | 100 |
--| 9 | 9 |
--| 10 | 0 |
SELECT a.id, b.id, a.props ->> 'n', b.props -> 'geo' ->> 'city' FROM clicks a LEFT JOIN clicks b ON a.props ->> 'plan' = b.props ->> 'plan' AND a.id > b.id + 5;
--| 6 | NULL | 10 | NULL |
--| 9 | 2 | 9 | 北京 |
--| 2 | NULL | 1.0 | NULL |
--| 7 | 1 | 100 | Oslo |
--| 4 | NULL | 7 | NULL |
--| 10 | 4 | 0 | Oslo |
--| 10 | 1 | 0 | Oslo |
--| 1 | NULL | 1 | NULL |
--| 8 | NULL | NULL | NULL |
--| 5 | NULL | NULL | NULL |
--| 3 | NULL | -2.50 | NULL |
--| 11 | NULL | NULL | NULL |
--| 12 | NULL | NULL | NULL |
--| 13 | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL |
--| 15 | NULL | NULL | NULL |
SELECT props ->> 'a' FROM (SELECT 'x' AS props FROM clicks) t;
--! 42883

-- Comparing, sorting and grouping
SELECT id FROM clicks ORDER BY props, id;
--| 13 |
--| 12 |
--| 11 |
--| 14 |
--| 15 |
--| 4 |
--| 3 |
--| 10 |
--| 2 |
--| 1 |
--| 9 |
--| 6 |
--| 8 |
--| 7 |
--| 5 |
SELECT id FROM clicks ORDER BY props -> 'n', id DESC;
--| 8 |
--| 4 |
--| 3 |
--| 10 |
--| 2 |
--| 1 |
--| 9 |
--| 6 |
--| 7 |
--| 15 |
--| 14 |
--| 13 |
--| 12 |
--| 11 |
--| 5 |
SELECT id FROM clicks ORDER BY props -> 'tags' DESC, id LIMIT 12;
--| 5 |
--| 11 |
--| 12 |
--| 13 |
--| 14 |
--| 15 |
--| 3 |
--| 10 |
--| 1 |
--| 9 |
--| 6 |
--| 7 |
SELECT id FROM clicks ORDER BY props -> 'tags', id LIMIT 3;
--| 2 |
--| 8 |
--| 4 |
SELECT v FROM (VALUES ('[1.0, 3]'::jsonb), ('[1, 2]'), ('-10'), ('-9.5'), ('-0.01'), ('0.1'), ('0.09'), ('true'), ('false'), ('{"b": 1}'), ('{"aa": 2}')) t(v) ORDER BY v;
--| -10 |
--| -9.5 |
--| -0.01 |
--| 0.09 |
--| 0.1 |
--| false |
--| true |
--| [1, 2] |
--| [1.0, 3] |
--| {"aa": 2} |
--| {"b": 1} |
SELECT count(*), min(id) FROM clicks GROUP BY props -> 'n';
--| 6 | 5 |
--| 1 | 3 |
--| 2 | 1 |
--| 1 | 10 |
--| 1 | 9 |
--| 1 | 4 |
--| 1 | 8 |
--| 1 | 7 |
--| 1 | 6 |
SELECT id, props -> 'n' = '1', props -> 'n' > '5', props -> 'n' IN ('1.00', '100'), props -> 'tags' < 'null' FROM clicks ORDER BY id;
--| 1 | t | f | t | f |
--| 2 | t | f | t | t |
--| 3 | f | f | f | f |
--| 4 | f | f | f | f |
--| 5 | NULL | NULL | NULL | NULL |
--| 6 | f | t | f | f |
--| 7 | f | t | t | f |
--| 8 | f | f | f | f |
--| 9 | f | t | f | f |
--| 10 | f | f | f | f |
--| 11 | NULL | NULL | NULL | NULL |
--| 12 | NULL | NULL | NULL | NULL |
--| 13 | NULL | NULL | NULL | NULL |
--| 14 | NULL | NULL | NULL | NULL |
--| 15 | NULL | NULL | NULL | NULL |
SELECT a.id, b.id FROM clicks a JOIN clicks b ON a.props -> 'n' = b.props -> 'n' AND a.id < b.id;
--| 1 | 2 |
SELECT count(*) FROM (SELECT props -> 'n' FROM clicks INTERSECT SELECT '1.000'::jsonb) t;
--| 1 |
SELECT id, rank() OVER (ORDER BY props -> 'n'), count(*) OVER (PARTITION BY props -> 'n') FROM clicks ORDER BY id;
--| 1 | 5 | 2 |
--| 2 | 5 | 2 |
--| 3 | 3 | 1 |
--| 4 | 2 | 1 |
--| 5 | 10 | 6 |
--| 6 | 8 | 1 |
--| 7 | 9 | 1 |
--| 8 | 1 | 1 |
--| 9 | 7 | 1 |
--| 10 | 4 | 1 |
--| 11 | 10 | 6 |
--| 12 | 10 | 6 |
--| 13 | 10 | 6 |
--| 14 | 10 | 6 |
--| 15 | 10 | 6 |

-- Searching, as a value and as a filter
SELECT id, props ? 'plan', props -> 'tags' ? 'a', props ?| '{ok,0}', props ?& ARRAY['n', 'ok'], props ?& '{}', props ?| '{NULL}' FROM clicks ORDER BY id;
--| 1 | t | t | f | f | t | f |
--| 2 | t | f | f | f | t | f |
--| 3 | t | f | f | f | t | f |
--| 4 | t | t | f | f | t | f |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | t | t | t | f | t | f |
--| 7 | t | t | t | t | t | f |
--| 8 | t | f | t | t | t | f |
--| 9 | t | f | f | f | t | f |
--| 10 | t | t | f | f | t | f |
--| 11 | t | NULL | f | f | t | f |
--| 12 | t | NULL | f | f | t | f |
--| 13 | f | NULL | f | f | t | f |
--| 14 | f | NULL | f | f | t | f |
--| 15 | f | NULL | f | f | t | f |
SELECT jsonb_exists('{"a": 1}', 'a'), jsonb_exists_any('["a"]', '{a,b}'), jsonb_exists_all('["a"]', '{a,b}');
--| t | t | f |
SELECT id, props @> '{"plan": "pro"}', props @> '{"tags": ["a"]}', props @> '{}', props @> '"plan"', props @> '[{}]', '{"n": 1}' <@ props FROM clicks ORDER BY id;
--| 1 | t | t | t | f | f | t |
--| 2 | f | f | t | f | f | t |
--| 3 | f | f | t | f | f | f |
--| 4 | t | f | t | f | f | f |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | f | t | t | f | f | f |
--| 7 | t | t | t | f | f | f |
--| 8 | f | f | t | f | f | f |
--| 9 | f | f | t | f | f | f |
--| 10 | t | t | t | f | f | f |
--| 11 | f | f | f | t | t | f |
--| 12 | f | f | f | t | f | f |
--| 13 | f | f | f | f | f | f |
--| 14 | f | f | t | f | f | f |
--| 15 | f | f | t | f | f | f |
SELECT id FROM clicks WHERE props @> '{"plan": "pro", "geo": {"city": "Oslo"}}';
--| 1 |
--| 4 |
--| 10 |
SELECT id FROM clicks WHERE props @> '{"n": 1.00}' OR props @> '{"plan": null}';
--| 1 |
--| 2 |
--| 3 |
SELECT id FROM clicks WHERE props @> '{"tags": ["a"]}';
--| 1 |
--| 6 |
--| 7 |
--| 10 |
SELECT id FROM clicks WHERE props @> '{"tags": "a"}';
--| 4 |
SELECT id FROM clicks WHERE props @> '{"geo": {}}' AND NOT props @> '{"plan": "pro"}';
--| 2 |
--| 3 |
--| 6 |
--| 8 |
--| 9 |
SELECT id FROM clicks WHERE props @> '{"0": "zero"}' OR props -> 'geo' @> '{"city": {}}';
--| 6 |
--| 9 |
SELECT id FROM clicks WHERE props ? 'plan';
--| 1 |
--| 2 |
--| 3 |
--| 4 |
--| 6 |
--| 7 |
--| 8 |
--| 9 |
--| 10 |
--| 11 |
--| 12 |
SELECT id FROM clicks WHERE NOT props ? 'ok';
--| 1 |
--| 2 |
--| 3 |
--| 4 |
--| 6 |
--| 9 |
--| 10 |
--| 11 |
--| 12 |
--| 13 |
--| 14 |
--| 15 |
SELECT '[1, [2, 3]]'::jsonb @> '[[3], 1, 1]', '[[1]]'::jsonb @> '[1]', '1'::jsonb @> '[1]', '{"a": [1]}'::jsonb @> '{"a": 1}';
--| t | f | f | f |

-- Making and changing
SELECT id, jsonb_typeof(props), jsonb_typeof(props -> 'n'), jsonb_strip_nulls(props) FROM clicks ORDER BY id;
--| 1 | object | number | {"n": 1, "geo": {"zip": 10, "city": "Oslo"}, "plan": "pro", "tags": ["a", "b"]} |
--| 2 | object | number | {"n": 1.0, "geo": {"city": "北京"}, "plan": "free", "tags": []} |
--| 3 | object | number | {"n": -2.50, "geo": {}, "tags": ["b", 1, {"k": [2]}]} |
--| 4 | object | string | {"n": "7", "geo": {"city": "Oslo"}, "plan": "pro", "tags": "a"} |
--| 5 | NULL | NULL | NULL |
--| 6 | object | number | {"0": "zero", "n": 10, "geo": {"city": "a\"b"}, "plan": "", "tags": ["a"]} |
--| 7 | object | number | {"n": 100, "ok": true, "geo": {"city": "Rome"}, "plan": "pro", "tags": ["a"]} |
--| 8 | object | null | {"ok": false, "geo": {"city": "Rome"}, "plan": "team"} |
--| 9 | object | number | {"n": 9, "geo": {"city": {"old": "Edo"}}, "plan": "free", "tags": [["a"]]} |
--| 10 | object | number | {"n": 0, "geo": {"city": "Oslo"}, "plan": "pro", "tags": ["b", "a"]} |
--| 11 | array | NULL | ["plan", {"plan": "pro"}, 3] |
--| 12 | string | NULL | "plan" |
--| 13 | null | NULL | null |
--| 14 | object | NULL | {} |
--| 15 | object | NULL | {"geo": ["Oslo"]} |
SELECT jsonb_array_length('[1, []]'), json_array_length('[]'), json_typeof('true'), json_strip_nulls('[null]')::jsonb;
--| 2 | 0 | boolean | [null] |
SELECT jsonb_array_length(props) FROM clicks;
--! 22023
SELECT to_jsonb('a"'::text), to_jsonb(1.50), to_jsonb(1e20::float8), to_jsonb('NaN'::float8), to_jsonb(0.1::real), to_jsonb(ARRAY[1, NULL]), to_jsonb(NULL::int);
--| "a\"" | 1.50 | 100000000000000000000 | "NaN" | 0.1 | [1, null] | NULL |
SELECT to_jsonb(DATE '2026-01-02'), to_jsonb(TIMESTAMP '2026-01-02 03:04:00'), to_jsonb(TIMESTAMPTZ '2026-01-02 03:04:05.5+02'), to_jsonb(INTERVAL '1 day'), to_json(true), array_to_json('{a}'::text[]);
--| "2026-01-02" | "2026-01-02T03:04:00" | "2026-01-02T01:04:05.5+00:00" | "1 day" | true | ["a"] |
SELECT id, jsonb_build_object('id', id, 'v', visitor, 1, props -> 'n', 'id', -id), jsonb_build_array(id, NULL, 'x', props -> 'ok') FROM clicks WHERE id BETWEEN 5 AND 7 ORDER BY id;
--| 5 | {"1": null, "v": "cy", "id": -5} | [5, null, "x", null] |
--| 6 | {"1": 10, "v": null, "id": -6} | [6, null, "x", null] |
--| 7 | {"1": 100, "v": "cy", "id": -7} | [7, null, "x", true] |
SELECT jsonb_build_object(), json_build_array(), json_build_object('a', 1)::jsonb;
--| {} | [] | {"a": 1} |
SELECT jsonb_build_object('a');
--! 22023
SELECT jsonb_build_object(visitor, 1) FROM clicks;
--! 22023
SELECT id, props || '{"n": 5, "z": 1}', '[0]' || props FROM clicks WHERE id > 9 ORDER BY id;
--| 10 | {"n": 5, "z": 1, "geo": {"city": "Oslo"}, "plan": "pro", "tags": ["b", "a"]} | [0, {"n": 0, "geo": {"city": "Oslo"}, "plan": "pro", "tags": ["b", "a"]}] |
--| 11 | ["plan", {"plan": "pro"}, 3, {"n": 5, "z": 1}] | [0, "plan", {"plan": "pro"}, 3] |
--| 12 | ["plan", {"n": 5, "z": 1}] | [0, "plan"] |
--| 13 | [null, {"n": 5, "z": 1}] | [0, null] |
--| 14 | {"n": 5, "z": 1} | [0, {}] |
--| 15 | {"n": 5, "z": 1, "geo": ["Oslo"]} | [0, {"geo": ["Oslo"]}] |
SELECT id, props - 'plan', props - '{geo,tags,n}'::text[], props #- '{geo,0}' FROM clicks WHERE id IN (1, 5, 14, 15) ORDER BY id;
--| 1 | {"n": 1, "geo": {"zip": 10, "city": "Oslo"}, "tags": ["a", "b"]} | {"plan": "pro"} | {"n": 1, "geo": {"zip": 10, "city": "Oslo"}, "plan": "pro", "tags": ["a", "b"]} |
--| 5 | NULL | NULL | NULL |
--| 14 | {} | {} | {} |
--| 15 | {"geo": ["Oslo"]} | {} | {"geo": []} |
SELECT '["a", 1, "a"]'::jsonb - 'a', '[1, 2, 3]'::jsonb - 1, '[1, 2, 3]'::jsonb - -1, '[1]'::jsonb - 5, '[1]'::jsonb - -5;
--| [1] | [1, 3] | [1, 2] | [1] | [1] |
SELECT '1'::jsonb - 'a';
--! 22023
SELECT '{}'::jsonb - 1;
--! 22023
SELECT jsonb_set('{"a": {"b": [1, 2]}}', p::text[], '0'), jsonb_set('{"a": {"b": [1, 2]}}', p::text[], '0', false), '{"a": {"b": [1, 2]}}'::jsonb #- p::text[]
  FROM (VALUES ('{a}'), ('{z}'), ('{a,z}'), ('{z,z}'), ('{a,b,0}'), ('{a,b,-1}'), ('{a,b,9}'), ('{a,b,-9}'), ('{a,b,0,x}'), ('{a,b,9,x}'), ('{}')) t(p);
--| {"a": 0} | {"a": 0} | {} |
--| {"a": {"b": [1, 2]}, "z": 0} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [1, 2], "z": 0}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [0, 2]}} | {"a": {"b": [0, 2]}} | {"a": {"b": [2]}} |
--| {"a": {"b": [1, 0]}} | {"a": {"b": [1, 0]}} | {"a": {"b": [1]}} |
--| {"a": {"b": [1, 2, 0]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [0, 1, 2]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
--| {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} | {"a": {"b": [1, 2]}} |
SELECT jsonb_set('[1]', '{x}', '0');
--! 22P02

-- Rows to JSON, and back
SELECT visitor, jsonb_agg(props -> 'n' ORDER BY id DESC), jsonb_object_agg(id, props ->> 'plan'), json_agg(id ORDER BY id)::jsonb FROM clicks GROUP BY visitor;
--| ann | [1.0, 1] | {"1": "pro", "2": "free"} | [1, 2] |
--| bob | ["7", -2.50] | {"3": null, "4": "pro"} | [3, 4] |
--| cy | [100, null] | {"5": null, "7": "pro"} | [5, 7] |
--| dee | [9, null] | {"8": "team", "9": "free"} | [8, 9] |
--| eve | [null, null, 0] | {"10": "pro", "11": null, "12": null} | [10, 11, 12] |
--| fay | [null, null, null] | {"13": null, "14": null, "15": null} | [13, 14, 15] |
--| NULL | [10] | {"6": ""} | [6] |
SELECT jsonb_agg(id), json_object_agg(id, id) FROM clicks WHERE id < 0;
--| NULL | NULL |
SELECT jsonb_object_agg(visitor, id ORDER BY id), jsonb_agg(DISTINCT visitor) FROM clicks WHERE visitor IS NOT NULL;
--| {"cy": 7, "ann": 2, "bob": 4, "dee": 9, "eve": 12, "fay": 15} | ["ann", "bob", "cy", "dee", "eve", "fay"] |
SELECT jsonb_object_agg(visitor, id) FROM clicks;
--! 22023
SELECT id, e, e.value, e -> 'k' FROM clicks, jsonb_array_elements(props -> 'tags') e WHERE id < 4;
--| 1 | "a" | "a" | NULL |
--| 1 | "b" | "b" | NULL |
--| 3 | "b" | "b" | NULL |
--| 3 | 1 | 1 | NULL |
--| 3 | {"k": [2]} | {"k": [2]} | [2] |
SELECT id, jsonb_array_elements_text(props -> 'tags'), ARRAY(SELECT jsonb_array_elements_text(props -> 'tags')) FROM clicks WHERE id IN (3, 10);
--| 3 | b | {b,1,"{\"k\": [2]}"} |
--| 3 | 1 | {b,1,"{\"k\": [2]}"} |
--| 3 | {"k": [2]} | {b,1,"{\"k\": [2]}"} |
--| 10 | b | {b,a} |
--| 10 | a | {b,a} |
SELECT id, key, value FROM clicks, jsonb_each(props) WHERE id IN (3, 5, 14);
--| 3 | n | -2.50 |
--| 3 | geo | {"city": null} |
--| 3 | plan | null |
--| 3 | tags | ["b", 1, {"k": [2]}] |
SELECT id, e.* FROM clicks, jsonb_each_text(props) e WHERE id = 8;
--| 8 | n | NULL |
--| 8 | ok | false |
--| 8 | geo | {"city": "Rome"} |
--| 8 | plan | team |
--| 8 | tags | NULL |
SELECT k, count(*) FROM clicks, jsonb_object_keys(props) k WHERE jsonb_typeof(props) = 'object' GROUP BY k;
--| geo | 10 |
--| 0 | 1 |
--| n | 9 |
--| ok | 2 |
--| tags | 9 |
--| plan | 9 |
SELECT * FROM json_each('{"a": 1}'), json_each_text('{"b": "x"}') b(k, v), json_array_elements('[2]') c(e), json_array_elements_text('["y"]') d(t), json_object_keys('{"c": 1}');
--| a | 1 | b | x | 2 | y | c |
SELECT * FROM jsonb_array_elements('{}');
--! 22023
-- A condition on a path, where the order of joins is chosen
SELECT c.id, h.page FROM clicks c JOIN hits h ON c.visitor = h.uid WHERE c.props ->> 'plan' = 'pro' AND h.ms > 100;
--| 1 | home |
--| 1 | pay |
--| 1 | home |
--| 4 | pay |
--| 4 | pay |
SELECT count(*) FROM clicks c JOIN clicks d ON c.props ->> 'plan' = d.props ->> 'plan' JOIN people ON d.visitor = uid;
--| 16 |
SELECT id, props >= ALL (SELECT props FROM clicks WHERE props IS NOT NULL), props -> 'n' > ANY (SELECT props -> 'n' FROM clicks) FROM clicks;
--| 1 | f | t |
--| 2 | f | t |
--| 3 | f | t |
--| 4 | f | t |
--| 5 | NULL | NULL |
--| 6 | f | t |
--| 7 | t | t |
--| 8 | f | NULL |
--| 9 | f | t |
--| 10 | f | t |
--| 11 | f | NULL |
--| 12 | f | NULL |
--| 13 | f | NULL |
--| 14 | f | NULL |
--| 15 | f | NULL |
