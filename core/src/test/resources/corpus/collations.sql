-- Natural and numeric order. PostgreSQL is asked by way of arrays and casts.

CREATE TABLE releases (app VARCHAR, v VARCHAR, size VARCHAR);
INSERT INTO releases VALUES ('a', '1.10', '10'), ('a', '1.9', '9.5'), ('a', '1.9.1', '-2'), ('b', '10.0', '1e3'), ('b', '2.0', '-10'), ('b', '2.0', '.5'),
  ('b', NULL, NULL), ('c', '1.12345678901234567890123', '0'), ('c', '1.2', '-2.05'), ('c', '0.1', '0.0500');

-- postgres: SELECT v FROM releases ORDER BY string_to_array(v, '.')::numeric[]
SELECT v FROM releases ORDER BY v COLLATE natural;
--| 0.1 |
--| 1.2 |
--| 1.9 |
--| 1.9.1 |
--| 1.10 |
--| 1.12345678901234567890123 |
--| 2.0 |
--| 2.0 |
--| 10.0 |
--| NULL |
-- postgres: SELECT v FROM releases ORDER BY string_to_array(v, '.')::numeric[] DESC NULLS LAST LIMIT 4
SELECT v AS version FROM releases ORDER BY version COLLATE "alphanumeric" DESC NULLS LAST LIMIT 4;
--| 10.0 |
--| 2.0 |
--| 2.0 |
--| 1.12345678901234567890123 |
-- postgres: SELECT v FROM releases GROUP BY v ORDER BY string_to_array(v, '.')::numeric[]
SELECT DISTINCT v FROM releases ORDER BY v COLLATE natural;
--| 0.1 |
--| 1.2 |
--| 1.9 |
--| 1.9.1 |
--| 1.10 |
--| 1.12345678901234567890123 |
--| 2.0 |
--| 10.0 |
--| NULL |
-- postgres: SELECT size FROM releases ORDER BY size::numeric
SELECT size FROM releases ORDER BY size COLLATE numeric;
--| -10 |
--| -2.05 |
--| -2 |
--| 0 |
--| 0.0500 |
--| .5 |
--| 9.5 |
--| 10 |
--| 1e3 |
--| NULL |
-- postgres: SELECT v, a > '{1,9}', a BETWEEN '{1,3}' AND '{2}', v = '2.0', size::numeric <= 0.5 FROM (SELECT *, string_to_array(v, '.')::numeric[] a FROM releases) t
SELECT v, v COLLATE natural > '1.9', v BETWEEN '1.3' AND '2' COLLATE natural, v COLLATE natural = '2.0', size <= '0.5' COLLATE numeric FROM releases;
--| 1.10 | t | t | f | f |
--| 1.9 | f | t | f | f |
--| 1.9.1 | t | t | f | t |
--| 10.0 | t | f | f | f |
--| 2.0 | t | f | t | t |
--| 2.0 | t | f | t | t |
--| NULL | NULL | NULL | NULL | NULL |
--| 1.12345678901234567890123 | t | t | f | t |
--| 1.2 | f | f | f | t |
--| 0.1 | f | f | f | t |
-- postgres: SELECT app, (array_agg(v ORDER BY a))[1], (array_agg(v ORDER BY a DESC NULLS LAST))[1], (array_agg(size ORDER BY size::numeric DESC NULLS LAST))[1], string_agg(v, ' ' ORDER BY a), (array_agg(v ORDER BY size::numeric))[1] FROM (SELECT *, string_to_array(v, '.')::numeric[] a FROM releases) t GROUP BY app
SELECT app, min(v COLLATE natural), max(v COLLATE natural), max(size COLLATE numeric), string_agg(v, ' ' ORDER BY v COLLATE natural), arg_min(v, size COLLATE numeric) FROM releases GROUP BY app;
--| a | 1.9 | 1.10 | 10 | 1.9 1.9.1 1.10 | 1.9.1 |
--| b | 2.0 | 10.0 | 1e3 | 2.0 2.0 10.0 | 2.0 |
--| c | 0.1 | 1.12345678901234567890123 | 0.0500 | 0.1 1.2 1.12345678901234567890123 | 1.2 |
-- postgres: SELECT ' 1 a a01 a1 a1b a2 a10 ab', 'abc n/a -1 0 1 1.0 02', true, true
SELECT string_agg(DISTINCT s, ' ' ORDER BY s COLLATE natural), (SELECT string_agg(n, ' ' ORDER BY n COLLATE numeric) FROM (VALUES ('1.0'), ('n/a'), ('02'), ('1'), ('abc'), ('0'), ('-1')) u (n)), natural_key('x9') < natural_key('x10'), numeric_key('9') < numeric_key('10')
FROM (VALUES ('a10'), ('a2'), ('a1b'), ('ab'), ('a01'), ('a1'), ('a'), (''), ('1'), ('a2')) t (s);
--|  1 a a01 a1 a1b a2 a10 ab | abc n/a -1 0 1 1.0 02 | t | t |
-- postgres: SELECT v, rank() OVER (ORDER BY string_to_array(v, '.')::numeric[]) FROM releases
SELECT v, rank() OVER (ORDER BY v COLLATE natural) FROM releases;
--| 0.1 | 1 |
--| 1.2 | 2 |
--| 1.9 | 3 |
--| 1.9.1 | 4 |
--| 1.10 | 5 |
--| 1.12345678901234567890123 | 6 |
--| 2.0 | 7 |
--| 2.0 | 7 |
--| 10.0 | 9 |
--| NULL | 10 |
SELECT v COLLATE "C", v < '2' COLLATE "default" FROM releases ORDER BY v COLLATE "POSIX";
--| 0.1 | t |
--| 1.10 | t |
--| 1.12345678901234567890123 | t |
--| 1.2 | t |
--| 1.9 | t |
--| 1.9.1 | t |
--| 10.0 | t |
--| 2.0 | f |
--| 2.0 | f |
--| NULL | NULL |
SELECT v FROM releases ORDER BY v COLLATE "klingon";
--! 42704
-- postgres: SELECT 'a' COLLATE "C" < 'b' COLLATE "POSIX"
SELECT v COLLATE natural < size COLLATE numeric FROM releases;
--! 42P21
