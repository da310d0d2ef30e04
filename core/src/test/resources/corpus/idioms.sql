-- Ways in which people and tools write everyday questions.
SELECT date_trunc('month', TIMESTAMP '2020-02-15') + INTERVAL '1 month - 1 day', INTERVAL '- 2 hours + 5 min';
--| 2020-02-29 00:00:00 | -01:55:00 |

-- DuckDB's ways of writing a query.
-- postgres: SELECT uid, age FROM people
SELECT * EXCLUDE (City) FROM people;
--| zed | 50 |
--| bob | 31 |
--| ann | 28 |
--| NULL | 9 |
--| dee | NULL |
--| dee | 40 |
-- postgres: SELECT upper(uid), age + (SELECT count(*) FROM systems), mobile FROM people, systems WHERE os = 'ios'
SELECT p.* EXCLUDE city REPLACE (upper(uid) AS uid, age + (SELECT count(*) FROM systems) AS age), s.* EXCLUDE (os, maker) FROM people p, systems s WHERE os = 'ios';
--| ZED | 54 | t |
--| BOB | 35 | t |
--| ANN | 32 | t |
--| NULL | 13 | t |
--| DEE | NULL | t |
--| DEE | 44 | t |
-- postgres: SELECT city, max(age) FROM people GROUP BY 1
SELECT * EXCLUDE (uid) REPLACE (max(age) AS age) FROM people GROUP BY ALL;
--| NULL | NULL |
--| Rome | 9 |
--| Oslo | 50 |
--| Lima | 40 |
-- postgres: SELECT town FROM people
SELECT * EXCLUDE (town) FROM people;
--! 42703
-- postgres: SELECT * FROM systems WHERE mobile ORDER BY os
FROM systems WHERE mobile ORDER BY os;
--| android | Google | t |
--| ios | Apple | t |
-- postgres: SELECT city, count(*) FROM people WHERE uid IN (SELECT uid FROM hits) GROUP BY 1
FROM people SELECT city, count(), WHERE uid IN (FROM hits SELECT uid) GROUP BY 1;
--| NULL | 1 |
--| Oslo | 1 |
--| Lima | 2 |
-- postgres: SELECT ARRAY[1, 2], (ARRAY['a', 'b'])[2], age = 31, age / 7 FROM people
SELECT [1, 2], ['a', 'b'][2], age == 31, age // 7, FROM people;
--| {1,2} | b | f | 7 |
--| {1,2} | b | t | 4 |
--| {1,2} | b | f | 4 |
--| {1,2} | b | f | 1 |
--| {1,2} | b | NULL | NULL |
--| {1,2} | b | f | 5 |
-- postgres: SELECT age + 1, (age + 1) * 2, (age + 1) * 3 FROM people WHERE (age + 1) * 2 > 60
SELECT age + 1 AS next, next * 2 AS twice, twice + next FROM people WHERE twice > 60;
--| 51 | 102 | 153 |
--| 32 | 64 | 96 |
--| 41 | 82 | 123 |
-- postgres: SELECT os, count(*), count(*) * 2, rank() OVER (ORDER BY count(*)) FROM hits GROUP BY 1
SELECT os, count(*) AS n, n * 2, rank() OVER (ORDER BY n) FROM hits GROUP BY 1;
--| NULL | 2 | 4 | 1 |
--| tv | 2 | 4 | 1 |
--| web | 4 | 8 | 3 |
--| ios | 5 | 10 | 4 |
-- A column of the input, or of an outer query, comes before an alias.
SELECT -age AS age, age + 1 FROM people WHERE age > 30;
--| -50 | 51 |
--| -31 | 32 |
--| -40 | 41 |
SELECT age, (SELECT count(*) FROM (SELECT 0 AS age, age + 0 AS b FROM systems WHERE age > 30) t WHERE b > 45) FROM people;
--| 50 | 4 |
--| 31 | 0 |
--| 28 | 0 |
--| 9 | 0 |
--| NULL | 0 |
--| 40 | 0 |
SELECT later + 1, age AS later FROM people;
--! 42703
-- postgres: SELECT 1 FROM people WHERE count(*) > 1
SELECT count(*) AS n FROM people WHERE n > 1;
--! 42803
-- postgres: CREATE TABLE replaced AS SELECT 1 AS n
CREATE OR REPLACE TABLE replaced AS SELECT 1 AS n;
-- postgres: DROP TABLE replaced; CREATE TABLE replaced AS SELECT 2 AS m, 'a' AS uid
CREATE OR REPLACE TABLE replaced WITH (entity = 'uid') AS SELECT n + 1 AS m, 'a' AS uid FROM replaced;
-- postgres: SELECT 1 / 0
CREATE OR REPLACE TABLE replaced AS SELECT 1 / (m - 2) AS m FROM replaced;
--! 22012
CREATE VIEW over_replaced AS SELECT * FROM replaced;
-- postgres: DROP TABLE replaced
CREATE OR REPLACE TABLE replaced (n INTEGER);
--! 2BP01
SELECT * FROM over_replaced;
--| 2 | a |
DROP TABLE replaced CASCADE;
-- postgres: SELECT div(sum(age), 7), max(extract(hour FROM TIMESTAMP '2026-01-01 09:00'))::int / 2 FROM people
SELECT sum(age::bigint) // 7, max(extract(hour FROM TIMESTAMP '2026-01-01 09:00')) // 2 FROM people;
--| 22 | 4 |
-- postgres: SELECT uid, n FROM (SELECT uid, (SELECT count(*) FROM hits h WHERE h.uid = p.uid) AS n FROM people p) t WHERE n > 1
SELECT uid, (SELECT count(*) FROM hits h WHERE h.uid = p.uid) AS n FROM people p WHERE n > 1;
--| bob | 4 |
--| ann | 3 |
-- postgres: SELECT count(*), (SELECT max(age) FROM people), (SELECT max(age) FROM people) + 1 FROM hits WHERE ms > (SELECT max(age) FROM people)
SELECT count(*), (SELECT max(age) FROM people) AS m, m + 1 FROM hits WHERE ms > m;
--| 8 | 50 | 51 |
-- postgres: SELECT upper(os), length(upper(os)), count(*) FROM hits GROUP BY 1, 2
SELECT upper(os) AS o, length(o) AS l, count(*) FROM hits GROUP BY o, l;
--| NULL | NULL | 2 |
--| IOS | 3 | 5 |
--| WEB | 3 | 4 |
--| TV | 2 | 2 |

-- DuckDB's and Presto's names.
-- postgres: SELECT 1::text, '2026-01-02'::timestamp, 1::bigint, avg(age)::float8, array_agg(age ORDER BY age) FROM people
SELECT 1::string, '2026-01-02'::datetime, 1::long, mean(age), list(age ORDER BY age) FROM people;
--| 1 | 2026-01-02 00:00:00 | 1 | 31.6 | {9,28,31,40,50,NULL} |
-- postgres: SELECT 3, 0, true, false, true, NULL, true, false
SELECT len([1, 2, NULL]), length('{}'::int[]), contains([1, 2], 2), array_contains(['a', NULL], 'b'), list_contains([1.5], 1.5), contains([1], NULL), arrays_overlap([1, 2], [2]), list_has_any([1], [2]);
--| 3 | 0 | t | f | t | NULL | t | f |
-- postgres: SELECT 5, 7, NULL, NULL, 6, 7, 5, NULL, 'b', ARRAY[2, 3], '5-6', ARRAY[1, 2]
SELECT element_at([5, 6, 7], 1), element_at([5, 6, 7], -1), element_at([5], -2), element_at([5], 2), list_extract([5, 6], 2), array_max([5, NULL, 7]), array_min([5, NULL, 7]), list_min('{}'::int[]), list_max(['a', 'b']), array_intersect([2, 1, 2, 3], [3, 2]), array_join([5, 6], '-'), list_sort([2, 1]);
--| 5 | 7 | NULL | NULL | 6 | 7 | 5 | NULL | b | {2,3} | 5-6 | {1,2} |
-- postgres: SELECT ARRAY['a', '', 'b'], ARRAY[''], ARRAY['a', 'é'], ARRAY['1', '22'], ARRAY['a', 'b'], '{}'
SELECT split('a,,b', ','), string_split('', ','), str_split('aé', ''), regexp_extract_all('a1 b22', '\d+'), regexp_extract_all('a1 b22', '(\w)\d', 1), regexp_extract_all('a', 'b');
--| {a,"",b} | {""} | {a,é} | {1,22} | {a,b} | {} |
-- postgres: SELECT j #> '{a,1}', j #>> '{a,0}', j #>> '{a}', NULL, j #>> '{b c}', j #>> '{b c}', j, NULL FROM (SELECT '{"a": ["x", {"n": 1}], "b c": 2}'::jsonb AS j) t
SELECT json_extract(j, '$.a[1]'), json_extract_scalar(j, '$.a[0]'), json_extract_string(j, '$.a'), json_extract_scalar(j, '$.a'), json_extract_scalar(j::text, '$["b c"]'), json_extract_string(j, '$."b c"'), json_extract(j, '$'), json_extract(j, '$.z') FROM (SELECT '{"a": ["x", {"n": 1}], "b c": 2}'::jsonb AS j) t;
--| {"n": 1} | x | ["x", {"n": 1}] | NULL | 2 | 2 | {"a": ["x", {"n": 1}], "b c": 2} | NULL |
