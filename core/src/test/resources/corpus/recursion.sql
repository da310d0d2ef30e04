-- WITH RECURSIVE
WITH RECURSIVE t (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM t WHERE n < 100) SELECT sum(n), count(*) FROM t;
--| 5050 | 100 |
WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT n + 1 FROM t WHERE n < 5) SELECT * FROM t WHERE n > 3;
--| 4 |
--| 5 |
WITH RECURSIVE t (a, b) AS (SELECT 0, 1 UNION ALL SELECT b, a + b FROM t WHERE b < 10) SELECT a FROM t;
--| 0 |
--| 1 |
--| 1 |
--| 2 |
--| 3 |
--| 5 |
--| 8 |
WITH RECURSIVE t (n) AS (SELECT 1 UNION SELECT (n + 1) % 3 FROM t) SELECT * FROM t;
--| 1 |
--| 2 |
--| 0 |
WITH RECURSIVE t (n) AS (SELECT 1 UNION SELECT nullif(n, 1) FROM t) SELECT * FROM t;
--| 1 |
--| NULL |
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT 1 UNION ALL SELECT 5 UNION ALL SELECT n * 3 FROM t WHERE n < 4) SELECT * FROM t;
--| 1 |
--| 1 |
--| 5 |
--| 3 |
--| 3 |
--| 9 |
--| 9 |
WITH RECURSIVE t (n) AS (SELECT n FROM nothing UNION ALL SELECT n + 1 FROM t) SELECT count(*) FROM t;
--| 0 |
WITH RECURSIVE t (n, f) AS (SELECT 1, 1::numeric UNION ALL SELECT n + 1, f * (n + 1) FROM t WHERE n < 25) SELECT max(f) FROM t;
--| 15511210043330985984000000 |
WITH RECURSIVE t (d) AS (SELECT DATE '2026-02-27' UNION ALL SELECT d + 1 FROM t WHERE d < '2026-03-01') SELECT * FROM t;
--| 2026-02-27 |
--| 2026-02-28 |
--| 2026-03-01 |
WITH RECURSIVE t (s) AS (SELECT 'a' UNION ALL SELECT s || 'b' FROM t WHERE length(s) < 3) SELECT * FROM t a, t b WHERE a.s < b.s;
--| a | ab |
--| a | abb |
--| ab | abb |
WITH RECURSIVE plain AS (SELECT 2 AS top), t (n) AS (SELECT top FROM plain UNION ALL SELECT n - 1 FROM t AS r WHERE r.n > 0),
  u (m) AS (SELECT n FROM t UNION SELECT m + 10 FROM u WHERE m < 10) SELECT * FROM u;
--| 2 |
--| 1 |
--| 0 |
--| 12 |
--| 11 |
--| 10 |
WITH RECURSIVE edges (src, dst) AS (VALUES ('ann', 'bob'), ('bob', 'cy'), ('cy', 'ann'), ('cy', 'dee'), ('eve', 'zed')),
  reached (uid) AS (SELECT 'ann' UNION SELECT dst FROM reached JOIN edges ON src = uid)
  SELECT uid, count(ms) FROM reached LEFT JOIN hits USING (uid) GROUP BY uid;
--| dee | 1 |
--| ann | 3 |
--| cy | 1 |
--| bob | 4 |
WITH RECURSIVE chain (uid, ms, depth) AS (SELECT uid, ms, 1 FROM hits WHERE ms = 80
  UNION ALL SELECT h.uid, h.ms, depth + 1 FROM hits h JOIN chain c ON h.uid = c.uid AND h.ms > c.ms)
  SELECT depth, count(*), count(DISTINCT uid) FROM chain GROUP BY depth;
--| 1 | 2 | 1 |
--| 2 | 4 | 1 |
SELECT uid FROM people WHERE age IN (WITH RECURSIVE t (n) AS (SELECT 10 UNION ALL SELECT n + 10 FROM t WHERE n < 60) SELECT n FROM t);
--| zed |
--| dee |
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 0.5 FROM t WHERE n < 3) SELECT * FROM t;
--! 42804
WITH RECURSIVE t (n) AS (SELECT n FROM t UNION ALL SELECT 1) SELECT * FROM t;
--! 42P19
WITH RECURSIVE t (n) AS (SELECT n FROM t) SELECT * FROM t;
--! 42P19
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT a.n FROM t a, t b) SELECT * FROM t;
--! 42P19
WITH t (n) AS (SELECT 1 UNION ALL SELECT n FROM t) SELECT * FROM t;
--! 42P01
