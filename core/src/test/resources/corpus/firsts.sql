-- DISTINCT ON, GROUP BY ALL, ORDER BY ALL, and subqueries that take the first rows for each outer one.

SELECT DISTINCT ON (uid) uid, ts, page FROM hits ORDER BY uid, ts DESC NULLS LAST;
--| ann | 2026-01-02 00:00:00 | home |
--| bob | 2026-01-09 07:00:00 | pay |
--| cy | 2026-01-01 23:59:59.999999 | cart |
--| dee | 2026-01-02 08:00:00 | pay |
--| eve | 2026-02-01 18:00:00 | NULL |
--| NULL | 2026-01-02 08:30:00 | pay |
SELECT DISTINCT ON (os) ms FROM hits ORDER BY os DESC, ms LIMIT 3 OFFSET 1;
--| 80 |
--| 1 |
--| -5 |
SELECT DISTINCT ON (1, day) uid, CAST(ts AS DATE) AS day, ms FROM hits ORDER BY 2, uid, ms DESC;
--| ann | 2026-01-01 | 300 |
--| bob | 2026-01-01 | 80 |
--| cy | 2026-01-01 | NULL |
--| NULL | 2026-01-01 | 40 |
--| ann | 2026-01-02 | 120 |
--| dee | 2026-01-02 | 500 |
--| NULL | 2026-01-02 | 10 |
--| bob | 2026-01-09 | 700 |
--| eve | 2026-02-01 | -5 |
--| cy | NULL | 1 |
SELECT DISTINCT ON (uid, os) uid, os FROM hits;
--| ann | ios |
--| ann | web |
--| bob | ios |
--| bob | web |
--| cy | tv |
--| cy | web |
--| dee | NULL |
--| eve | ios |
--| NULL | tv |
--| NULL | NULL |
SELECT DISTINCT ON (length(page)) length(page), min(ms), count(*) FROM hits GROUP BY page ORDER BY length(page), count(*) DESC, 2;
--| 3 | 10 | 5 |
--| 4 | 1 | 5 |
--| NULL | -5 | 1 |
SELECT DISTINCT ON (uid) uid, sum(ms) OVER (PARTITION BY uid), count(*) OVER () FROM hits ORDER BY uid;
--| ann | 540 | 13 |
--| bob | 1560 | 13 |
--| cy | 1 | 13 |
--| dee | 500 | 13 |
--| eve | -5 | 13 |
--| NULL | 50 | 13 |
SELECT count(*), count(DISTINCT uid), sum(ms) FROM (SELECT DISTINCT ON (uid) * FROM hits ORDER BY uid, ms) t WHERE ms > 50;
--| 3 | 3 | 700 |
SELECT uid FROM (SELECT DISTINCT ON (uid) uid, ms FROM hits ORDER BY uid, ms) t WHERE uid > 'b';
--| bob |
--| cy |
--| dee |
--| eve |
WITH w AS (SELECT DISTINCT ON (os) os FROM hits) SELECT * FROM w UNION ALL SELECT DISTINCT ON (uid) uid FROM hits UNION ALL SELECT * FROM w;
--| ios |
--| tv |
--| web |
--| NULL |
--| ann |
--| bob |
--| cy |
--| dee |
--| eve |
--| NULL |
--| ios |
--| tv |
--| web |
--| NULL |
SELECT DISTINCT ON (os) uid FROM hits GROUP BY uid;
--! 42803
SELECT DISTINCT ON (3) uid FROM hits;
--! 42P10
-- postgres: SELECT * FROM (SELECT DISTINCT ON (uid) uid, ms FROM hits ORDER BY uid, ms DESC) t ORDER BY ms DESC, uid
SELECT DISTINCT ON (uid) uid, ms FROM hits ORDER BY ms DESC, uid;
--| cy | NULL |
--| bob | 700 |
--| dee | 500 |
--| ann | 300 |
--| NULL | 40 |
--| eve | -5 |

-- postgres: SELECT os, count(*), upper(page), 1, max(ms) + 1 FROM hits GROUP BY 1, 3 ORDER BY 1, 2, 3, 4, 5
SELECT os, count(*), upper(page), 1, max(ms) + 1 FROM hits GROUP BY ALL ORDER BY ALL;
--| ios | 1 | HOME | 1 | 121 |
--| ios | 1 | NULL | 1 | -4 |
--| ios | 3 | PAY | 1 | 701 |
--| tv | 2 | HOME | 1 | 41 |
--| web | 2 | CART | 1 | 81 |
--| web | 2 | HOME | 1 | 121 |
--| NULL | 2 | PAY | 1 | 501 |
-- postgres: SELECT * FROM systems ORDER BY 1 DESC NULLS LAST, 2 DESC NULLS LAST, 3 DESC NULLS LAST
SELECT * FROM systems GROUP BY ALL ORDER BY ALL DESC NULLS LAST;
--| web | NULL | f |
--| ios | Apple | t |
--| android | Google | t |
--| NULL | nobody | NULL |
-- postgres: SELECT 'all', count(*) FROM nothing
SELECT 'all', count(*) FROM nothing GROUP BY ALL;
--| all | 0 |
-- postgres: SELECT os, rank() OVER (ORDER BY count(*)) FROM hits GROUP BY os HAVING count(*) > 2
SELECT os, rank() OVER (ORDER BY count(*)) FROM hits GROUP BY ALL HAVING count(*) > 2;
--| web | 1 |
--| ios | 2 |
-- postgres: SELECT ms + count(*) FROM hits
SELECT ms + count(*) FROM hits GROUP BY ALL;
--! 42803
-- postgres: SELECT os FROM hits UNION SELECT os FROM systems ORDER BY 1 LIMIT 3
SELECT os FROM hits UNION SELECT os FROM systems ORDER BY ALL LIMIT 3;
--| android |
--| ios |
--| tv |
SELECT os, count(*) FROM hits GROUP BY ALL os;
--| NULL | 2 |
--| tv | 2 |
--| web | 4 |
--| ios | 5 |

SELECT uid, (SELECT page FROM hits h WHERE h.uid = p.uid ORDER BY ts DESC, page LIMIT 1) FROM people p;
--| zed | NULL |
--| bob | pay |
--| ann | home |
--| NULL | NULL |
--| dee | pay |
--| dee | pay |
SELECT uid, (SELECT ms FROM hits h WHERE h.ms < p.age * 5 ORDER BY abs(ms - age), ms LIMIT 1 OFFSET 1) FROM people p;
--| zed | 80 |
--| bob | 10 |
--| ann | 10 |
--| NULL | 1 |
--| dee | NULL |
--| dee | 10 |
SELECT uid, (SELECT ms FROM hits h WHERE h.uid = p.uid ORDER BY ms LIMIT 2) FROM people p;
--! 21000
SELECT uid, (SELECT ms FROM hits h WHERE h.uid = p.uid LIMIT 0), (SELECT uid FROM hits h WHERE h.uid = p.uid LIMIT 1) FROM people p;
--| zed | NULL | NULL |
--| bob | NULL | bob |
--| ann | NULL | ann |
--| NULL | NULL | NULL |
--| dee | NULL | dee |
--| dee | NULL | dee |
SELECT uid, ms FROM hits a WHERE ms IN (SELECT ms FROM hits b WHERE b.os = a.os ORDER BY ms DESC NULLS LAST LIMIT 2);
--| bob | 80 |
--| NULL | 40 |
--| ann | 120 |
--| bob | 80 |
--| bob | 700 |
--| bob | 700 |
--| cy | 1 |
SELECT uid FROM people p WHERE EXISTS (SELECT 1 FROM hits h WHERE h.uid = p.uid OFFSET 3);
--| bob |
SELECT uid, (SELECT sum(ms) FROM (SELECT ms FROM hits h WHERE h.uid = p.uid ORDER BY ms LIMIT 2) t) FROM people p;
--| zed | NULL |
--| bob | 160 |
--| ann | 240 |
--| NULL | NULL |
--| dee | 500 |
--| dee | 500 |
SELECT uid, (SELECT os FROM hits h WHERE h.uid = p.uid GROUP BY os ORDER BY count(*) DESC, os LIMIT 1) FROM people p;
--| zed | NULL |
--| bob | ios |
--| ann | ios |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
SELECT uid, (SELECT max(r) FROM (SELECT rank() OVER (ORDER BY ms) AS r FROM hits h WHERE h.uid = p.uid) t) FROM people p;
--| zed | NULL |
--| bob | 3 |
--| ann | 3 |
--| NULL | NULL |
--| dee | 1 |
--| dee | 1 |
SELECT uid, (SELECT DISTINCT sum(ms + age) OVER () FROM hits), (SELECT lag(age, 1, age) OVER ()) FROM people p;
--| zed | 3246 | 50 |
--| bob | 3018 | 31 |
--| ann | 2982 | 28 |
--| NULL | 2754 | 9 |
--| dee | NULL | NULL |
--| dee | 3126 | 40 |
SELECT uid FROM people p WHERE 4 IN (SELECT count(*) OVER () FROM hits h WHERE h.uid = p.uid);
--| bob |
SELECT uid FROM people p WHERE EXISTS (SELECT rank() OVER () FROM hits h WHERE h.uid = p.uid);
--| bob |
--| ann |
--| dee |
--| dee |
SELECT p.uid, t.* FROM people p LEFT JOIN LATERAL (SELECT ms FROM hits h WHERE h.uid = p.uid ORDER BY ms DESC LIMIT 2) t ON true;
--| zed | NULL |
--| bob | 700 |
--| bob | 700 |
--| ann | 300 |
--| ann | 120 |
--| NULL | NULL |
--| dee | 500 |
--| dee | 500 |
SELECT p.uid, t.* FROM people p, LATERAL (SELECT count(*) OVER () FROM hits h WHERE h.uid = p.uid) t;
--| bob | 4 |
--| bob | 4 |
--| bob | 4 |
--| bob | 4 |
--| ann | 3 |
--| ann | 3 |
--| ann | 3 |
--| dee | 1 |
--| dee | 1 |
SELECT uid, (SELECT DISTINCT ON (h.uid) ms FROM hits h WHERE h.uid = p.uid ORDER BY h.uid, ms DESC) FROM people p;
--| zed | NULL |
--| bob | 700 |
--| ann | 300 |
--| NULL | NULL |
--| dee | 500 |
--| dee | 500 |
