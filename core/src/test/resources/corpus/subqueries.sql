-- Subqueries, IN and EXISTS, and CTEs.

SELECT count(*) FROM hits WHERE uid IN (SELECT uid FROM hits WHERE page = 'pay');
--| 8 |
SELECT count(*) FROM hits WHERE uid IN (SELECT uid FROM people WHERE city = 'Lima');
--| 5 |
SELECT count(*) FROM hits WHERE os IN (SELECT os FROM systems WHERE mobile);
--| 5 |
SELECT count(*) FROM hits WHERE (uid, os) IN (SELECT uid, os FROM hits WHERE page = 'pay');
--| 4 |
SELECT count(*) FROM hits WHERE ms IN (SELECT age * 2.0 FROM people);
--| 2 |

-- NOT IN is never true once the subquery holds a NULL, and always true if it is empty.
SELECT count(*) FROM hits WHERE uid NOT IN (SELECT uid FROM hits WHERE page = 'pay');
--| 0 |
SELECT count(*) FROM hits WHERE uid NOT IN (SELECT uid FROM hits WHERE page = 'cart');
--| 5 |
SELECT count(*) FROM hits WHERE uid NOT IN (SELECT uid FROM hits WHERE page = 'absent');
--| 13 |
SELECT count(*) FROM hits WHERE uid NOT IN (SELECT uid FROM nothing);
--| 13 |
SELECT count(*) FROM hits WHERE (uid, os) NOT IN (SELECT uid, os FROM hits WHERE page = 'pay' AND uid IS NOT NULL);
--| 6 |
SELECT DISTINCT uid, uid IN (SELECT uid FROM people), uid IN (SELECT uid FROM people WHERE age > 10), uid IN (SELECT uid FROM nothing) FROM hits;
--| ann | t | t | f |
--| bob | t | t | f |
--| cy | NULL | f | f |
--| dee | t | t | f |
--| eve | NULL | f | f |
--| NULL | NULL | NULL | f |
SELECT count(*) FROM hits WHERE ms > 500 OR uid IN (SELECT uid FROM hits WHERE page = 'cart');
--| 6 |
SELECT count(*) FROM hits h WHERE os NOT IN (SELECT os FROM hits o WHERE o.uid = h.uid AND o.page = 'pay');
--| 8 |
SELECT count(*) FROM hits WHERE ms > ALL (SELECT age FROM people WHERE age IS NOT NULL);
--| 8 |
SELECT count(*) FROM hits WHERE ms > ALL (SELECT age FROM people);
--| 0 |
SELECT count(*) FROM hits WHERE ms < ANY (SELECT age FROM people);
--| 4 |
SELECT count(*) FROM hits WHERE ms <> ALL (SELECT n FROM nothing);
--| 13 |

SELECT uid FROM people p WHERE EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid AND h.page = 'pay');
--| bob |
--| ann |
--| dee |
--| dee |
SELECT uid FROM people p WHERE NOT EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid);
--| zed |
--| NULL |
SELECT count(*) FROM hits a WHERE NOT EXISTS (SELECT * FROM hits b WHERE b.uid = a.uid AND b.ts > a.ts);
--| 9 |
SELECT count(*) FROM hits a WHERE EXISTS (SELECT 1 FROM people p WHERE p.age > a.ms);
--| 4 |
SELECT count(*) FROM hits a WHERE EXISTS (SELECT 1 FROM people p WHERE p.uid = a.uid OR a.uid IS NULL);
--| 10 |
SELECT os, EXISTS (SELECT 1 FROM hits h WHERE h.os = s.os) FROM systems s;
--| ios | t |
--| web | t |
--| android | f |
--| NULL | f |
SELECT EXISTS (SELECT 1 FROM nothing), EXISTS (SELECT count(*) FROM nothing), NOT EXISTS (SELECT NULL FROM hits);
--| f | t | f |
SELECT uid FROM people p WHERE EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid HAVING count(*) < 2);
--| zed |
--| NULL |
--| dee |
--| dee |
SELECT uid FROM people p WHERE EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid LIMIT 1);
--| bob |
--| ann |
--| dee |
--| dee |
SELECT uid FROM people p
WHERE EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid AND EXISTS (SELECT 1 FROM systems s WHERE s.os = h.os AND s.mobile AND p.age > 30));
--| bob |

-- A correlated count of no rows is 0, and other aggregates are NULL.
SELECT uid, (SELECT count(*) FROM hits h WHERE h.uid = p.uid), (SELECT max(ms) FROM hits h WHERE h.uid = p.uid) FROM people p;
--| zed | 0 | NULL |
--| bob | 4 | 700 |
--| ann | 3 | 300 |
--| NULL | 0 | NULL |
--| dee | 1 | 500 |
--| dee | 1 | 500 |
SELECT uid FROM people p WHERE (SELECT count(*) FROM hits h WHERE h.uid = p.uid) = 0;
--| zed |
--| NULL |
SELECT uid, (SELECT coalesce(sum(ms), -1) + p.age FROM hits h WHERE h.uid = p.uid) FROM people p;
--| zed | 49 |
--| bob | 1591 |
--| ann | 568 |
--| NULL | 8 |
--| dee | NULL |
--| dee | 540 |
SELECT uid, (SELECT count(*) FROM hits h WHERE h.ms < p.age) FROM people p;
--| zed | 4 |
--| bob | 3 |
--| ann | 3 |
--| NULL | 2 |
--| dee | 0 |
--| dee | 3 |
SELECT uid, (SELECT count(*) FROM hits h WHERE h.uid = p.uid GROUP BY h.uid) FROM people p;
--| zed | NULL |
--| bob | 4 |
--| ann | 3 |
--| NULL | NULL |
--| dee | 1 |
--| dee | 1 |
SELECT DISTINCT os, (SELECT maker FROM systems s WHERE s.os = h.os) FROM hits h;
--| ios | Apple |
--| tv | NULL |
--| web | NULL |
--| NULL | NULL |
SELECT uid, ms FROM hits a WHERE ms = (SELECT max(ms) FROM hits b WHERE b.uid = a.uid);
--| ann | 300 |
--| dee | 500 |
--| bob | 700 |
--| bob | 700 |
--| eve | -5 |
--| cy | 1 |
SELECT count(*) FROM hits WHERE ms > (SELECT avg(ms) FROM hits);
--| 4 |
SELECT (SELECT n FROM nothing), (SELECT uid FROM hits ORDER BY ms LIMIT 1), (SELECT 1 + (SELECT 2));
--| NULL | eve | 3 |
SELECT os, count(*) * 100 / (SELECT count(*) FROM hits) FROM hits GROUP BY os HAVING count(*) > (SELECT min(age) - 7 FROM people);
--| web | 30 |
--| ios | 38 |
SELECT (SELECT uid FROM people);
--! 21000
SELECT (SELECT city FROM people p WHERE p.uid = h.uid) FROM hits h;
--! 21000
SELECT (SELECT city FROM people p WHERE p.uid = h.uid) FROM hits h WHERE uid = 'ann';
--| Oslo |
--| Oslo |
--| Oslo |

WITH payers AS (SELECT DISTINCT uid FROM hits WHERE page = 'pay'), n (total) AS (SELECT count(*) FROM payers)
SELECT uid, total FROM payers, n;
--| ann | 4 |
--| bob | 4 |
--| dee | 4 |
--| NULL | 4 |
WITH hits AS (SELECT * FROM hits WHERE os = 'ios') SELECT count(*) FROM hits a, hits b;
--| 25 |
SELECT * FROM (WITH t AS (SELECT 1 AS x) SELECT x + 1 FROM t) u;
--| 2 |
SELECT days, count(*) FROM (SELECT uid, count(DISTINCT ts::date) AS days FROM hits GROUP BY 1) t GROUP BY 1;
--| 2 | 3 |
--| 1 | 3 |
-- An inequality with ANY or ALL, which only the subquery's extremes decide
SELECT ms, ms > ANY (SELECT age * 3 FROM people), ms <= ALL (SELECT age * 9.5 FROM people WHERE age > 0), ms <> ANY (SELECT 80 FROM people), ms = ALL (SELECT 80 FROM people), ms < ANY (SELECT n FROM nothing), ms >= ALL (SELECT n FROM nothing), ms < ALL (SELECT NULL::INTEGER) FROM hits;
--| 120 | t | f | t | f | f | t | NULL |
--| 300 | t | f | t | f | f | t | NULL |
--| 80 | t | t | f | t | f | t | NULL |
--| NULL | NULL | NULL | NULL | NULL | f | t | NULL |
--| 40 | t | t | t | f | f | t | NULL |
--| 120 | t | f | t | f | f | t | NULL |
--| 500 | t | f | t | f | f | t | NULL |
--| 10 | NULL | t | t | f | f | t | NULL |
--| 80 | t | t | f | t | f | t | NULL |
--| 700 | t | f | t | f | f | t | NULL |
--| 700 | t | f | t | f | f | t | NULL |
--| -5 | NULL | t | t | f | f | t | NULL |
--| 1 | NULL | t | t | f | f | t | NULL |
SELECT uid FROM people WHERE uid > ALL (SELECT uid FROM hits WHERE uid < 'd') OR '30' < ALL (SELECT age FROM people WHERE age > 30) AND age = 9;
--| zed |
--| NULL |
--| dee |
--| dee |
SELECT 'b' > ANY (SELECT 'a'), 'b' < ANY (SELECT NULL), true > ALL (SELECT mobile FROM systems WHERE NOT mobile);
--| t | NULL | t |
-- postgres: SELECT count(*) FROM generate_series(1, 100000) a WHERE a >= (SELECT max(b) FROM generate_series(1, 99990) b)
SELECT count(*) FROM generate_series(1, 100000) a WHERE a >= ALL (SELECT b FROM generate_series(1, 99990) b);
--| 11 |
SET TIME ZONE 'America/New_York';
SELECT TIMESTAMPTZ '2026-03-08 03:15' < ANY (SELECT t FROM (VALUES (TIMESTAMP '2026-03-08 01:00'), ('2026-03-08 02:30'), ('2026-03-08 03:00')) v (t));
--| t |
SELECT t.os, t.g, u.v FROM (SELECT os, grouping(os) AS g FROM hits GROUP BY ROLLUP (os)) t, LATERAL (SELECT v + 1 AS v FROM (SELECT t.g AS v UNION ALL SELECT 5) w) u;
--| NULL | 1 | 2 |
--| NULL | 1 | 6 |
--| NULL | 0 | 1 |
--| NULL | 0 | 6 |
--| tv | 0 | 1 |
--| tv | 0 | 6 |
--| web | 0 | 1 |
--| web | 0 | 6 |
--| ios | 0 | 1 |
--| ios | 0 | 6 |
SELECT t.os, (SELECT sum(v) FROM (SELECT t.g AS v UNION ALL SELECT age FROM people) w) FROM (SELECT os, grouping(os) AS g FROM hits GROUP BY ROLLUP (os)) t;
--| NULL | 159 |
--| NULL | 158 |
--| tv | 158 |
--| web | 158 |
--| ios | 158 |
SELECT t.os, t.g, (SELECT count(*) + t.g FROM people p LEFT JOIN (SELECT * FROM systems WHERE t.g = 0) s ON s.mobile) FROM (SELECT os, grouping(os) AS g FROM hits GROUP BY ROLLUP (os)) t;
--| NULL | 1 | 7 |
--| NULL | 0 | 12 |
--| tv | 0 | 12 |
--| web | 0 | 12 |
--| ios | 0 | 12 |
SELECT t.g, u.v FROM systems s LEFT JOIN (SELECT os, grouping(os) AS g FROM hits GROUP BY ROLLUP (os)) t ON s.os = t.os LEFT JOIN LATERAL (SELECT t.g + 1 AS v UNION SELECT t.g) u ON true;
--| 0 | 0 |
--| 0 | 1 |
--| 0 | 0 |
--| 0 | 1 |
--| NULL | NULL |
--| NULL | NULL |
SELECT os, grouping(os) + 1, grouping(os) IN (SELECT age - 9 FROM people) FROM hits GROUP BY os;
--| NULL | 1 | t |
--| tv | 1 | t |
--| web | 1 | t |
--| ios | 1 | t |
-- Rows that are computed once for several uses.
WITH top AS (SELECT uid, 'x' AS tag, NULL AS none, ms FROM hits WHERE ms > 0 ORDER BY ms DESC, uid LIMIT 4) SELECT (SELECT string_agg(uid || tag, ',') FROM top), count(none), count(*) FROM top;
--| bobx,bobx,deex,annx | 0 | 4 |
WITH a AS (SELECT ms FROM hits ORDER BY ms LIMIT 3), b AS (SELECT x.ms, row_number() OVER (ORDER BY x.ms) AS n FROM a x JOIN a y USING (ms)) SELECT p.ms, q.ms FROM b p LEFT JOIN b q ON q.n = p.n + 1;
--| -5 | 1 |
--| 1 | 10 |
--| 10 | NULL |
WITH a AS (SELECT n FROM nothing LIMIT 1) SELECT (SELECT count(*) FROM nothing JOIN a USING (n)), (SELECT count(*) FROM a);
--| 0 | 0 |
WITH a AS (SELECT age FROM people ORDER BY age LIMIT 2) SELECT age FROM nothing JOIN a ON n = age UNION ALL SELECT age FROM a;
--| 9 |
--| 28 |
SELECT uid, (WITH a AS (SELECT ms FROM hits h WHERE h.uid = p.uid ORDER BY ms LIMIT 1) SELECT max(x.ms + y.ms) FROM a x, a y) FROM people p;
--| zed | NULL |
--| bob | 160 |
--| ann | 240 |
--| NULL | NULL |
--| dee | 1000 |
--| dee | 1000 |
WITH RECURSIVE two AS (SELECT age FROM people ORDER BY age LIMIT 2), r (n) AS (SELECT min(age)::int FROM two UNION SELECT n + age FROM r, two WHERE n < 40) SELECT n FROM r;
--| 9 |
--| 18 |
--| 37 |
--| 27 |
--| 46 |
--| 65 |
--| 36 |
--| 55 |
--| 45 |
--| 64 |
WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT m + (SELECT count(*)::int FROM people WHERE age > m * 10) FROM (SELECT n AS m, row_number() OVER () FROM r) s WHERE m < 5) SELECT n FROM r;
--| 1 |
--| 5 |
