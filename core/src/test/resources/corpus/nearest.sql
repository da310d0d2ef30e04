-- ASOF joins, and joins on other conditions than equality.

CREATE TABLE rates (os VARCHAR, since TIMESTAMP, day DATE, rate INTEGER);
INSERT INTO rates VALUES ('ios', '2026-01-01 09:05', '2026-01-01', 1), ('ios', '2026-01-05', '2026-01-05', 2),
  ('web', '2026-01-01 10:30', '2026-01-02', 3), ('web', NULL, NULL, 4), (NULL, '2026-01-01', '2026-01-03', 5),
  ('tv', '2027-01-01', '2027-01-01', NULL);

-- postgres: SELECT h.uid, h.ts, r.rate FROM hits h, LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.ts >= r.since ORDER BY since DESC LIMIT 1) r
SELECT h.uid, h.ts, r.rate FROM hits h ASOF JOIN rates r ON h.os = r.os AND h.ts >= r.since;
--| ann | 2026-01-01 09:05:00 | 1 |
--| cy | 2026-01-01 23:59:59.999999 | 3 |
--| ann | 2026-01-02 00:00:00 | 3 |
--| bob | 2026-01-01 11:00:00 | 3 |
--| bob | 2026-01-09 07:00:00 | 2 |
--| bob | 2026-01-09 07:00:00 | 2 |
--| eve | 2026-02-01 18:00:00 | 2 |
-- postgres: SELECT h.uid, h.ts, r.* FROM hits h LEFT JOIN LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.ts > r.since ORDER BY since DESC LIMIT 1) r ON true
SELECT h.uid, h.ts, r.* FROM hits h ASOF LEFT JOIN rates r ON r.since < h.ts AND r.os = h.os;
--| ann | 2026-01-01 09:00:00 | NULL | NULL | NULL | NULL |
--| ann | 2026-01-01 09:05:00 | NULL | NULL | NULL | NULL |
--| bob | 2026-01-01 10:00:00 | NULL | NULL | NULL | NULL |
--| cy | 2026-01-01 23:59:59.999999 | web | 2026-01-01 10:30:00 | 2026-01-02 | 3 |
--| NULL | 2026-01-01 12:00:00 | NULL | NULL | NULL | NULL |
--| ann | 2026-01-02 00:00:00 | web | 2026-01-01 10:30:00 | 2026-01-02 | 3 |
--| dee | 2026-01-02 08:00:00 | NULL | NULL | NULL | NULL |
--| NULL | 2026-01-02 08:30:00 | NULL | NULL | NULL | NULL |
--| bob | 2026-01-01 11:00:00 | web | 2026-01-01 10:30:00 | 2026-01-02 | 3 |
--| bob | 2026-01-09 07:00:00 | ios | 2026-01-05 00:00:00 | 2026-01-05 | 2 |
--| bob | 2026-01-09 07:00:00 | ios | 2026-01-05 00:00:00 | 2026-01-05 | 2 |
--| eve | 2026-02-01 18:00:00 | ios | 2026-01-05 00:00:00 | 2026-01-05 | 2 |
--| cy | NULL | NULL | NULL | NULL | NULL |
-- postgres: SELECT h.ts, r.day FROM hits h LEFT JOIN LATERAL (SELECT * FROM rates r WHERE h.ts <= r.day ORDER BY day LIMIT 1) r ON true
SELECT h.ts, r.day FROM hits h ASOF LEFT OUTER JOIN rates r ON h.ts <= r.day;
--| 2026-01-01 09:00:00 | 2026-01-02 |
--| 2026-01-01 09:05:00 | 2026-01-02 |
--| 2026-01-01 10:00:00 | 2026-01-02 |
--| 2026-01-01 23:59:59.999999 | 2026-01-02 |
--| 2026-01-01 12:00:00 | 2026-01-02 |
--| 2026-01-02 00:00:00 | 2026-01-02 |
--| 2026-01-02 08:00:00 | 2026-01-03 |
--| 2026-01-02 08:30:00 | 2026-01-03 |
--| 2026-01-01 11:00:00 | 2026-01-02 |
--| 2026-01-09 07:00:00 | 2027-01-01 |
--| 2026-01-09 07:00:00 | 2027-01-01 |
--| 2026-02-01 18:00:00 | 2027-01-01 |
--| NULL | NULL |
-- postgres: SELECT h.ts, r.rate FROM hits h, LATERAL (SELECT * FROM rates r WHERE h.os IS NOT DISTINCT FROM r.os AND h.ts - INTERVAL '2 days' < r.since ORDER BY since LIMIT 1) r
SELECT h.ts, r.rate FROM hits h ASOF INNER JOIN rates r ON h.os IS NOT DISTINCT FROM r.os AND h.ts - INTERVAL '2 days' < r.since;
--| 2026-01-01 09:00:00 | 1 |
--| 2026-01-01 09:05:00 | 1 |
--| 2026-01-01 10:00:00 | 3 |
--| 2026-01-01 23:59:59.999999 | 3 |
--| 2026-01-01 12:00:00 | NULL |
--| 2026-01-02 00:00:00 | 3 |
--| 2026-01-02 08:00:00 | 5 |
--| 2026-01-02 08:30:00 | 5 |
--| 2026-01-01 11:00:00 | 3 |
-- WHERE drops the match, and does not look for another.
-- postgres: SELECT h.ts, r.rate FROM hits h, LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.ts >= r.since ORDER BY since DESC LIMIT 1) r WHERE r.rate <> 2 AND h.ms > 100
SELECT h.ts, r.rate FROM hits h ASOF LEFT JOIN rates r ON h.os = r.os AND h.ts >= r.since WHERE r.rate <> 2 AND h.ms > 100;
--| 2026-01-01 09:05:00 | 1 |
--| 2026-01-02 00:00:00 | 3 |
-- postgres: SELECT h.ts, r.rate FROM hits h LEFT JOIN LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.ts >= r.since AND r.rate <> 2 AND h.ms > 100 ORDER BY since DESC LIMIT 1) r ON true
SELECT h.ts, r.rate FROM hits h ASOF LEFT JOIN rates r ON h.os = r.os AND h.ts >= r.since AND r.rate <> 2 AND h.ms > 100;
--| 2026-01-01 09:00:00 | NULL |
--| 2026-01-01 09:05:00 | 1 |
--| 2026-01-01 10:00:00 | NULL |
--| 2026-01-01 23:59:59.999999 | NULL |
--| 2026-01-01 12:00:00 | NULL |
--| 2026-01-02 00:00:00 | 3 |
--| 2026-01-02 08:00:00 | NULL |
--| 2026-01-02 08:30:00 | NULL |
--| 2026-01-01 11:00:00 | NULL |
--| 2026-01-09 07:00:00 | 1 |
--| 2026-01-09 07:00:00 | 1 |
--| 2026-02-01 18:00:00 | NULL |
--| NULL | NULL |
-- postgres: SELECT h.os, h.since, h.ms, r.day, r.rate FROM (SELECT ms, ts AS since, os FROM hits) h, LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.since >= r.since ORDER BY since DESC LIMIT 1) r
SELECT * FROM (SELECT ms, ts AS since, os FROM hits) h ASOF JOIN rates USING (os, since);
--| ios | 2026-01-01 09:05:00 | 300 | 2026-01-01 | 1 |
--| web | 2026-01-01 23:59:59.999999 | NULL | 2026-01-02 | 3 |
--| web | 2026-01-02 00:00:00 | 120 | 2026-01-02 | 3 |
--| web | 2026-01-01 11:00:00 | 80 | 2026-01-02 | 3 |
--| ios | 2026-01-09 07:00:00 | 700 | 2026-01-05 | 2 |
--| ios | 2026-01-09 07:00:00 | 700 | 2026-01-05 | 2 |
--| ios | 2026-02-01 18:00:00 | -5 | 2026-01-05 | 2 |
-- postgres: SELECT a.uid, a.ts, b.ts, b.uid FROM hits a LEFT JOIN LATERAL (SELECT * FROM hits b WHERE a.uid = b.uid AND a.ts > b.ts ORDER BY ts DESC LIMIT 1) b ON true
SELECT a.uid, a.ts, b.ts, b.uid FROM hits a ASOF LEFT JOIN hits b ON a.uid = b.uid AND a.ts > b.ts;
--| ann | 2026-01-01 09:00:00 | NULL | NULL |
--| ann | 2026-01-01 09:05:00 | 2026-01-01 09:00:00 | ann |
--| bob | 2026-01-01 10:00:00 | NULL | NULL |
--| cy | 2026-01-01 23:59:59.999999 | NULL | NULL |
--| NULL | 2026-01-01 12:00:00 | NULL | NULL |
--| ann | 2026-01-02 00:00:00 | 2026-01-01 09:05:00 | ann |
--| dee | 2026-01-02 08:00:00 | NULL | NULL |
--| NULL | 2026-01-02 08:30:00 | NULL | NULL |
--| bob | 2026-01-01 11:00:00 | 2026-01-01 10:00:00 | bob |
--| bob | 2026-01-09 07:00:00 | 2026-01-01 11:00:00 | bob |
--| bob | 2026-01-09 07:00:00 | 2026-01-01 11:00:00 | bob |
--| eve | 2026-02-01 18:00:00 | NULL | NULL |
--| cy | NULL | NULL | NULL |
-- postgres: SELECT count(DISTINCT a.uid), count(*) FROM hits a WHERE page = 'pay' AND EXISTS (SELECT FROM hits b WHERE a.uid = b.uid AND a.ts > b.ts AND page = 'home')
SELECT count(DISTINCT b.uid), count(*) FROM hits a ASOF JOIN hits b ON a.uid = b.uid AND a.ts > b.ts AND b.page = 'home' WHERE a.page = 'pay';
--| 2 | 3 |
-- postgres: SELECT p.uid, (SELECT min(h.uid) FROM hits h WHERE h.uid > p.uid), NULL FROM people p
SELECT p.uid, h.uid, n.n FROM people p ASOF LEFT JOIN hits h ON p.uid < h.uid ASOF LEFT JOIN nothing n ON p.age >= n.n;
--| zed | NULL | NULL |
--| bob | cy | NULL |
--| ann | bob | NULL |
--| NULL | NULL | NULL |
--| dee | eve | NULL |
--| dee | eve | NULL |
-- postgres: SELECT uid, (SELECT sum(r.rate) FROM hits h, LATERAL (SELECT * FROM rates r WHERE h.os = r.os AND h.ts >= r.since AND r.rate * 20 < p.age ORDER BY since DESC LIMIT 1) r WHERE h.uid = p.uid) FROM people p
SELECT uid, (SELECT sum(r.rate) FROM hits h ASOF JOIN (SELECT * FROM rates WHERE rate * 20 < p.age) r
  ON h.os = r.os AND h.ts >= r.since WHERE h.uid = p.uid) FROM people p;
--| zed | NULL |
--| bob | 2 |
--| ann | 1 |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
-- postgres: SELECT 1 FROM hits h ASOF JOIN
SELECT 1 FROM hits h ASOF JOIN rates r ON h.os = r.os;
--! 42601

SELECT p.age, r.rate FROM people p JOIN rates r ON p.age BETWEEN r.rate * 10 AND r.rate * 10 + 10;
--| 28 | 2 |
--| 31 | 3 |
--| 40 | 3 |
--| 50 | 4 |
--| 40 | 4 |
--| 50 | 5 |
SELECT p.age, r.rate FROM people p LEFT JOIN rates r ON p.age < r.rate * 8;
--| 50 | NULL |
--| 31 | 4 |
--| 31 | 5 |
--| 28 | 4 |
--| 28 | 5 |
--| 9 | 2 |
--| 9 | 3 |
--| 9 | 4 |
--| 9 | 5 |
--| NULL | NULL |
--| 40 | NULL |
SELECT p.age, r.rate FROM people p RIGHT JOIN rates r ON p.age < r.rate * 8 OR p.uid > r.os;
--| 50 | 1 |
--| 50 | 2 |
--| 9 | 2 |
--| 50 | 3 |
--| 9 | 3 |
--| 50 | 4 |
--| 31 | 4 |
--| 28 | 4 |
--| 9 | 4 |
--| 31 | 5 |
--| 28 | 5 |
--| 9 | 5 |
--| 50 | NULL |
-- postgres: SELECT p.age, r.rate FROM (SELECT *, 1 k FROM people) p FULL JOIN (SELECT *, 1 k FROM rates) r ON p.k = r.k AND p.age < r.rate * 8
SELECT p.age, r.rate FROM people p FULL JOIN rates r ON p.age < r.rate * 8;
--| NULL | 1 |
--| 9 | 2 |
--| 9 | 3 |
--| 9 | 4 |
--| 28 | 4 |
--| 31 | 4 |
--| 9 | 5 |
--| 28 | 5 |
--| 31 | 5 |
--| NULL | NULL |
--| 40 | NULL |
--| NULL | NULL |
--| 50 | NULL |
-- postgres: SELECT p.uid, r.os FROM (SELECT *, 1 k FROM people) p FULL JOIN (SELECT *, 1 k FROM rates) r ON p.k = r.k AND (p.uid = r.os OR p.age = r.rate * 10)
SELECT p.uid, r.os FROM people p FULL JOIN rates r ON p.uid = r.os OR p.age = r.rate * 10;
--| NULL | ios |
--| NULL | ios |
--| NULL | web |
--| dee | web |
--| zed | NULL |
--| NULL | tv |
--| dee | NULL |
--| NULL | NULL |
--| ann | NULL |
--| bob | NULL |
SELECT p.uid, n.n FROM people p FULL JOIN nothing n ON false;
--| zed | NULL |
--| bob | NULL |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
