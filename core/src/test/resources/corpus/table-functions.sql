-- Series of numbers
SELECT * FROM generate_series(1, 4);
--| 1 |
--| 2 |
--| 3 |
--| 4 |
SELECT g FROM generate_series(10, 1, -4) g;
--| 10 |
--| 6 |
--| 2 |
SELECT g.g, generate_series.generate_series FROM generate_series(1, 2) g, generate_series(5, 6);
--| 1 | 5 |
--| 1 | 6 |
--| 2 | 5 |
--| 2 | 6 |
SELECT count(*) FROM generate_series(3, 2);
--| 0 |
SELECT count(*) FROM generate_series(1, NULL);
--| 0 |
SELECT * FROM generate_series(1, 5, 0);
--! 22023
SELECT * FROM generate_series(2147483646, 2147483647);
--| 2147483646 |
--| 2147483647 |
SELECT * FROM generate_series(9223372036854775806, 9223372036854775807, 5);
--| 9223372036854775806 |
SELECT * FROM generate_series(-9223372036854775807, 9223372036854775807, 9223372036854775807);
--| -9223372036854775807 |
--| 0 |
--| 9223372036854775807 |
SELECT * FROM generate_series(0.0, 1, 0.3);
--| 0.0 |
--| 0.3 |
--| 0.6 |
--| 0.9 |
SELECT * FROM generate_series(1.5, 3);
--| 1.5 |
--| 2.5 |
SELECT * FROM generate_series(100000000000000000000, 100000000000000000002);
--| 100000000000000000000 |
--| 100000000000000000001 |
--| 100000000000000000002 |
SELECT * FROM generate_series(100000000000000000002, 100000000000000000000, -2);
--| 100000000000000000002 |
--| 100000000000000000000 |
SELECT * FROM generate_series(100000000000000000002, 100000000000000000001);
SELECT * FROM generate_series(1, '3');
--| 1 |
--| 2 |
--| 3 |
SELECT * FROM generate_series(1, true);
--! 42883
SELECT count(*), sum(n), min(n), max(n) FROM generate_series(1, 300000) AS t (n);
--| 300000 | 45000150000 | 1 | 300000 |
SELECT n FROM generate_series(1, 100000) AS t (n) LIMIT 3 OFFSET 70;
--| 71 |
--| 72 |
--| 73 |
SELECT generate_series(1, 9000000000000) LIMIT 2;
--| 1 |
--| 2 |
SELECT * FROM generate_series((SELECT min(age) FROM people), (SELECT max(age) FROM people), 20);
--| 9 |
--| 29 |
--| 49 |
SELECT * FROM generate_series(5, 7) WITH ORDINALITY;
--| 5 | 1 |
--| 6 | 2 |
--| 7 | 3 |
SELECT g, ordinality FROM generate_series(5, 6) WITH ORDINALITY g;
--| 5 | 1 |
--| 6 | 2 |
SELECT n, i FROM generate_series(5, 9, 2) WITH ORDINALITY AS t (n, i) WHERE i > 1;
--| 7 | 2 |
--| 9 | 3 |
SELECT * FROM generate_series(1, 2) AS t (a, b);
--! 42P10
SELECT * FROM ROWS FROM (generate_series(1, 3), generate_series(7, 8)) WITH ORDINALITY;
--| 1 | 7 | 1 |
--| 2 | 8 | 2 |
--| 3 | NULL | 3 |
SELECT u FROM upper('a') u;
--| A |

-- Series of times
SELECT * FROM generate_series(TIMESTAMP '2026-01-01', '2026-01-01 02:00', '45 minutes');
--| 2026-01-01 00:00:00 |
--| 2026-01-01 00:45:00 |
--| 2026-01-01 01:30:00 |
SELECT * FROM generate_series(TIMESTAMP '2026-01-31', '2026-05-01', INTERVAL '1 month');
--| 2026-01-31 00:00:00 |
--| 2026-02-28 00:00:00 |
--| 2026-03-28 00:00:00 |
--| 2026-04-28 00:00:00 |
SELECT * FROM generate_series(TIMESTAMP '2026-03-31', '2026-01-01', INTERVAL '-1 month');
--| 2026-03-31 00:00:00 |
--| 2026-02-28 00:00:00 |
--| 2026-01-28 00:00:00 |
SELECT d::date FROM generate_series(DATE '2026-02-27', DATE '2026-03-02', '1 day') d;
--| 2026-02-27 |
--| 2026-02-28 |
--| 2026-03-01 |
--| 2026-03-02 |
SELECT * FROM generate_series(TIMESTAMP '2026-01-01', '2026-01-02', INTERVAL '0 days');
--! 22023
SELECT count(*), max(d) FROM generate_series(TIMESTAMP '1900-01-31', '2026-01-01', INTERVAL '1 month 1 day') d;
--| 1462 | 2025-12-15 00:00:00 |
SELECT d::date, count(uid) FROM generate_series(TIMESTAMP '2026-01-01', '2026-01-04', '1 day') d
  LEFT JOIN hits ON ts::date = d::date GROUP BY 1 ORDER BY 1;
--| 2026-01-01 | 5 |
--| 2026-01-02 | 2 |
--| 2026-01-03 | 0 |
--| 2026-01-04 | 0 |
SET TIME ZONE 'Europe/Berlin';
SELECT * FROM generate_series(TIMESTAMPTZ '2026-03-28 02:30', '2026-03-31', '1 day');
--| 2026-03-28 02:30:00+01 |
--| 2026-03-29 03:30:00+02 |
--| 2026-03-30 03:30:00+02 |
SELECT * FROM generate_series(TIMESTAMPTZ '2026-10-25 00:00', '2026-10-25 03:00', '1 hour');
--| 2026-10-25 00:00:00+02 |
--| 2026-10-25 01:00:00+02 |
--| 2026-10-25 02:00:00+02 |
--| 2026-10-25 02:00:00+01 |
--| 2026-10-25 03:00:00+01 |
SELECT * FROM generate_series(DATE '2026-03-28', DATE '2026-03-30', '1 day');
--| 2026-03-28 00:00:00+01 |
--| 2026-03-29 00:00:00+01 |
--| 2026-03-30 00:00:00+02 |
SELECT * FROM generate_series('2026-03-28', TIMESTAMPTZ '2026-03-30', '24 hours');
--| 2026-03-28 00:00:00+01 |
--| 2026-03-29 00:00:00+01 |
SET TIME ZONE 'UTC';

-- Arguments from earlier items
SELECT uid, n FROM people, generate_series(1, age / 20) n;
--| zed | 1 |
--| zed | 2 |
--| bob | 1 |
--| ann | 1 |
--| dee | 1 |
--| dee | 2 |
SELECT uid, n, i FROM people p CROSS JOIN LATERAL generate_series(p.age, 32, 2) WITH ORDINALITY AS t (n, i) WHERE age > 20;
--| bob | 31 | 1 |
--| ann | 28 | 1 |
--| ann | 30 | 2 |
--| ann | 32 | 3 |
SELECT uid, n, i FROM people p LEFT JOIN generate_series(p.age, 29) WITH ORDINALITY AS t (n, i) ON true WHERE age > 20 OR age IS NULL;
--| zed | NULL | NULL |
--| bob | NULL | NULL |
--| ann | 28 | 1 |
--| ann | 29 | 2 |
--| dee | NULL | NULL |
--| dee | NULL | NULL |
SELECT uid, n FROM people LEFT JOIN generate_series(1, age / 10) n ON n > 3;
--| zed | 4 |
--| zed | 5 |
--| bob | NULL |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | 4 |
SELECT uid, n FROM people JOIN generate_series(1, age / 10) n ON n > 3;
--| zed | 4 |
--| zed | 5 |
--| dee | 4 |
SELECT uid, n FROM people LEFT JOIN generate_series(1, age / 10) n ON true WHERE n = 4;
--| zed | 4 |
--| dee | 4 |
SELECT uid, n FROM people RIGHT JOIN generate_series(1, age) n ON true;
--! 42P10
SELECT uid, n FROM people FULL JOIN generate_series(30, 31) n ON age = n;
--| zed | NULL |
--| bob | 31 |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
--| NULL | 30 |
SELECT a, b, c FROM generate_series(1, 3) a, generate_series(a, 3) b, generate_series(a, b, 2) c;
--| 1 | 1 | 1 |
--| 1 | 2 | 1 |
--| 1 | 3 | 1 |
--| 1 | 3 | 3 |
--| 2 | 2 | 2 |
--| 2 | 3 | 2 |
--| 3 | 3 | 3 |
SELECT p.uid, n, h.page FROM people p, generate_series(0, p.age, 20) n JOIN hits h ON h.ms = n;
--| zed | 40 | home |
--| dee | 40 | home |
SELECT count(*), count(DISTINCT uid) FROM hits, generate_series(1, ms / 100) n WHERE os = 'ios' AND n < 3;
--| 7 | 2 |
SELECT uid, max(n) FROM hits, generate_series(1, ms / 100) n GROUP BY uid;
--| dee | 5 |
--| bob | 7 |
--| ann | 3 |
SELECT count(*) FROM hits, generate_series(1, 1000 / (ms - 80)) WHERE ms <> 80;
--| 58 |
SELECT uid, m FROM hits, generate_series(ts, '2026-03-01', INTERVAL '1 month') m WHERE paid > 0;
--| ann | 2026-01-01 09:05:00 |
--| ann | 2026-02-01 09:05:00 |
--| dee | 2026-01-02 08:00:00 |
--| dee | 2026-02-02 08:00:00 |
--| NULL | 2026-01-02 08:30:00 |
--| NULL | 2026-02-02 08:30:00 |
--| bob | 2026-01-09 07:00:00 |
--| bob | 2026-02-09 07:00:00 |
--| bob | 2026-01-09 07:00:00 |
--| bob | 2026-02-09 07:00:00 |
SELECT count(*) FROM nothing, generate_series(1, n);
--| 0 |
SELECT uid, (SELECT sum(n) FROM generate_series(1, age) n) FROM people;
--| zed | 1275 |
--| bob | 496 |
--| ann | 406 |
--| NULL | 45 |
--| dee | NULL |
--| dee | 820 |
SELECT uid FROM people WHERE EXISTS (SELECT 1 FROM generate_series(1, age) n WHERE n = 35 LIMIT 1);
--| zed |
--| dee |
SELECT uid FROM people WHERE 30 IN (SELECT generate_series(1, age));
--| zed |
--| bob |
--| dee |
SELECT uid, (SELECT count(*) FROM systems, generate_series(1, age / 10) n WHERE mobile) FROM people;
--| zed | 10 |
--| bob | 6 |
--| ann | 4 |
--| NULL | 0 |
--| dee | 0 |
--| dee | 8 |
SELECT uid, (SELECT count(*) FROM systems, generate_series(length(os), age / 10) n) FROM people;
--| zed | 6 |
--| bob | 2 |
--| ann | 0 |
--| NULL | 0 |
--| dee | 0 |
--| dee | 4 |
SELECT x FROM generate_series(1, age) x, people;
--! 42703

-- In the select list
SELECT generate_series(1, 3);
--| 1 |
--| 2 |
--| 3 |
SELECT uid, generate_series(1, age / 20) * 10 AS n FROM people;
--| zed | 10 |
--| zed | 20 |
--| bob | 10 |
--| ann | 10 |
--| dee | 10 |
--| dee | 20 |
SELECT generate_series(1, 3), generate_series(7, 8), generate_series(1, 3) + 1;
--| 1 | 7 | 2 |
--| 2 | 8 | 3 |
--| 3 | NULL | 4 |
SELECT uid, generate_series(1, age / 25), generate_series(1, length(city) / 4) FROM people;
--| zed | 1 | 1 |
--| zed | 2 | NULL |
--| bob | 1 | 1 |
--| ann | 1 | 1 |
--| NULL | NULL | 1 |
--| dee | 1 | 1 |
SELECT generate_series(1, generate_series(1, 3));
--| 1 |
--| 1 |
--| 2 |
--| 1 |
--| 2 |
--| 3 |
SELECT 1 FROM (SELECT generate_series(1, 3)) t;
--| 1 |
--| 1 |
--| 1 |
SELECT count(*) FROM (SELECT uid, generate_series(1, age) AS n FROM people) t WHERE n > 30 AND uid <> 'zed';
--| 11 |
SELECT DISTINCT generate_series(1, age / 20) FROM people ORDER BY 1 DESC;
--| 2 |
--| 1 |
SELECT generate_series(1, age / 10) AS n, count(*) FROM people GROUP BY 1 ORDER BY 1;
--| 1 | 4 |
--| 2 | 4 |
--| 3 | 3 |
--| 4 | 2 |
--| 5 | 1 |
SELECT city, generate_series(1, count(*)) FROM people GROUP BY city HAVING count(*) > 1;
--| Oslo | 1 |
--| Oslo | 2 |
--| Lima | 1 |
--| Lima | 2 |
SELECT uid FROM people WHERE age > 35 ORDER BY generate_series(1, 2), uid;
--| dee |
--| zed |
--| dee |
--| zed |
SELECT generate_series(1, 3) AS n ORDER BY n DESC LIMIT 2;
--| 3 |
--| 2 |
SELECT (SELECT generate_series(1, 2));
--! 21000
SELECT uid FROM people WHERE generate_series(1, 2) = 1;
--! 0A000
SELECT sum(generate_series(1, 2));
--! 0A000
SELECT CASE WHEN true THEN generate_series(1, 2) END;
--! 0A000
SELECT coalesce(generate_series(1, 2), 0);
--! 0A000
SELECT 1 FROM people JOIN systems ON generate_series(1, 2) = 1;
--! 0A000

-- LATERAL subqueries
SELECT uid, twice, more FROM people, LATERAL (SELECT age * 2 AS twice) a, LATERAL (SELECT twice + 1 AS more) b;
--| zed | 100 | 101 |
--| bob | 62 | 63 |
--| ann | 56 | 57 |
--| NULL | 18 | 19 |
--| dee | NULL | NULL |
--| dee | 80 | 81 |
SELECT uid, x FROM people, LATERAL (SELECT age AS x WHERE age > 30) a;
--| zed | 50 |
--| bob | 31 |
--| dee | 40 |
SELECT uid, x FROM people LEFT JOIN LATERAL (SELECT 1 AS x WHERE age > 30) a ON true;
--| zed | 1 |
--| bob | 1 |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | 1 |
SELECT p.uid, h.page FROM people p, LATERAL (SELECT page FROM hits WHERE uid = p.uid AND ms > age * 4) h;
--| bob | pay |
--| bob | pay |
--| ann | home |
--| ann | pay |
--| ann | home |
--| dee | pay |
SELECT p.uid, h.n, h.total FROM people p, LATERAL (SELECT count(*) AS n, sum(ms) AS total FROM hits WHERE uid = p.uid) h;
--| zed | 0 | NULL |
--| bob | 4 | 1560 |
--| ann | 3 | 540 |
--| NULL | 0 | NULL |
--| dee | 1 | 500 |
--| dee | 1 | 500 |
SELECT p.uid, h.* FROM people p LEFT JOIN LATERAL (SELECT os, count(*) FROM hits WHERE uid = p.uid GROUP BY os) h ON h.count > 1;
--| zed | NULL | NULL |
--| bob | ios | 2 |
--| bob | web | 2 |
--| ann | ios | 2 |
--| NULL | NULL | NULL |
--| dee | NULL | NULL |
--| dee | NULL | NULL |
SELECT p.uid, k, v FROM people p, LATERAL (VALUES ('city', city), ('age', age::text)) AS t (k, v) WHERE age > 35;
--| zed | city | Oslo |
--| zed | age | 50 |
--| dee | city | Lima |
--| dee | age | 40 |
SELECT p.uid, x FROM people p, LATERAL (SELECT city AS x UNION SELECT os FROM hits WHERE uid = p.uid) t WHERE p.age < 30;
--| ann | Oslo |
--| ann | web |
--| ann | ios |
--| NULL | Rome |
SELECT * FROM LATERAL (SELECT 1 AS a) t, LATERAL (SELECT 2 AS b) u;
--| 1 | 2 |
SELECT p.uid, n FROM people p, LATERAL (SELECT (SELECT count(*) FROM hits WHERE uid = p.uid) AS n) t;
--| zed | 0 |
--| bob | 4 |
--| ann | 3 |
--| NULL | 0 |
--| dee | 1 |
--| dee | 1 |
SELECT p.uid, x FROM people p, LATERAL (SELECT x FROM systems s, LATERAL (SELECT s.os || p.city AS x) i WHERE mobile) o WHERE age > 35;
--| zed | iosOslo |
--| dee | iosLima |
--| zed | androidOslo |
--| dee | androidLima |
SELECT p.uid, x FROM people p, LATERAL (WITH w AS (SELECT age + 1 AS x) SELECT * FROM w) t;
--| zed | 51 |
--| bob | 32 |
--| ann | 29 |
--| NULL | 10 |
--| dee | NULL |
--| dee | 41 |
SELECT p.uid, x FROM people p LEFT JOIN hits h ON h.uid = p.uid AND h.paid > 10, LATERAL (SELECT coalesce(h.page, p.city) AS x) t;
--| zed | Oslo |
--| bob | Lima |
--| ann | Oslo |
--| NULL | Rome |
--| dee | pay |
--| dee | pay |
SELECT uid, x FROM people JOIN LATERAL (SELECT age AS x) t ON x IN (SELECT ms FROM hits);
--| dee | 40 |
SELECT uid, q FROM people, LATERAL (SELECT 100 / (age - 9) AS q) t WHERE age <> 9;
--| zed | 2 |
--| bob | 4 |
--| ann | 5 |
--| dee | 3 |
SELECT * FROM people p, (SELECT p.age) t;
--! 42P01
SELECT w FROM regexp_split_to_table('a b,  c', '[ ,]+') AS w;
--| a |
--| b |
--| c |
SELECT uid, regexp_split_to_table(city, 'S', 'i') FROM people;
--| zed | O |
--| zed | lo |
--| bob | Lima |
--| ann | O |
--| ann | lo |
--| NULL | Rome |
--| dee | Lima |
SELECT uid, (regexp_matches(city, '(.)(x)?[lm]'))[1], regexp_matches(city, '[a-z]', 'g') FROM people;
--| zed | s | {s} |
--| zed | NULL | {l} |
--| zed | NULL | {o} |
--| bob | i | {i} |
--| bob | NULL | {m} |
--| bob | NULL | {a} |
--| ann | s | {s} |
--| ann | NULL | {l} |
--| ann | NULL | {o} |
--| NULL | o | {o} |
--| NULL | NULL | {m} |
--| NULL | NULL | {e} |
--| dee | i | {i} |
--| dee | NULL | {m} |
--| dee | NULL | {a} |
SELECT m FROM people, regexp_matches('Oslo and Lima', city) AS m;
--| {Oslo} |
--| {Lima} |
--| {Oslo} |
--| {Lima} |
SELECT regexp_matches('a', 'a', 'z');
--! 22023
