-- Joins on the entity and on other keys.

SELECT p.city, count(*), count(DISTINCT h.uid) FROM hits h JOIN people p ON h.uid = p.uid GROUP BY 1;
--| Lima | 5 | 2 |
--| Oslo | 3 | 1 |
--| NULL | 1 | 1 |
SELECT h.uid, p.uid, count(*) FROM hits h LEFT JOIN people p ON h.uid = p.uid GROUP BY 1, 2;
--| NULL | NULL | 2 |
--| bob | bob | 4 |
--| ann | ann | 3 |
--| dee | dee | 2 |
--| eve | NULL | 1 |
--| cy | NULL | 2 |
SELECT h.uid, p.uid, count(*) FROM hits h RIGHT JOIN people p ON h.uid = p.uid GROUP BY 1, 2;
--| NULL | NULL | 1 |
--| bob | bob | 4 |
--| ann | ann | 3 |
--| dee | dee | 2 |
--| NULL | zed | 1 |
SELECT h.uid, p.uid, count(*) FROM hits h FULL JOIN people p ON h.uid = p.uid GROUP BY 1, 2;
--| NULL | NULL | 3 |
--| bob | bob | 4 |
--| ann | ann | 3 |
--| dee | dee | 2 |
--| eve | NULL | 1 |
--| cy | NULL | 2 |
--| NULL | zed | 1 |
SELECT uid, count(*) FROM hits FULL JOIN people USING (uid) GROUP BY uid;
--| NULL | 3 |
--| bob | 4 |
--| dee | 2 |
--| eve | 1 |
--| ann | 3 |
--| zed | 1 |
--| cy | 2 |
SELECT * FROM systems NATURAL JOIN (SELECT os, max(ms) FROM hits GROUP BY os) t;
--| ios | Apple | t | 700 |
--| web | NULL | f | 120 |
SELECT s.maker, count(DISTINCT h.uid), sum(h.paid) FROM hits h JOIN systems s ON h.os = s.os GROUP BY 1;
--| Apple | 3 | 26.47 |
--| NULL | 3 | NULL |
SELECT s.maker, count(*) FROM hits h LEFT JOIN systems s USING (os) GROUP BY 1;
--| NULL | 8 |
--| Apple | 5 |
SELECT s.os, count(h.os) FROM systems s LEFT JOIN hits h ON h.os = s.os GROUP BY 1;
--| NULL | 0 |
--| web | 4 |
--| ios | 5 |
--| android | 0 |
SELECT count(*) FROM hits h JOIN systems s ON h.os IS NOT DISTINCT FROM s.os;
--| 11 |
SELECT count(*) FROM hits h, systems s, people p WHERE h.os = s.os AND h.uid = p.uid AND s.mobile;
--| 4 |
SELECT count(*) FROM hits CROSS JOIN systems;
--| 52 |
SELECT count(*) FROM hits h JOIN people p ON h.ms < p.age;
--| 15 |
SELECT count(*) FROM hits h JOIN people p ON h.uid = p.uid OR h.ms = p.age;
--| 10 |
SELECT count(*) FROM hits h JOIN people p ON h.ms = p.age * 2.0;
--| 2 |
SELECT count(*) FROM hits h JOIN people p ON left(h.uid, 1) = lower(left(p.city, 1)) OR h.os = 'tv';
--| 12 |

-- A condition in ON keeps the row, and one in WHERE drops it.
SELECT count(*), count(p.uid) FROM hits h LEFT JOIN people p ON h.uid = p.uid AND p.age > 30;
--| 13 | 5 |
SELECT count(*), count(p.uid) FROM hits h LEFT JOIN people p ON h.uid = p.uid AND h.ms > 100;
--| 14 | 7 |
SELECT count(*) FROM hits h LEFT JOIN people p ON h.uid = p.uid WHERE p.age > 30;
--| 5 |
SELECT count(*) FROM hits h LEFT JOIN people p ON h.uid = p.uid WHERE p.uid IS NULL;
--| 5 |
SELECT count(*) FROM hits h LEFT JOIN people p ON h.uid = p.uid WHERE coalesce(p.age, 99) > 30;
--| 11 |
SELECT count(*) FROM hits h LEFT JOIN people p ON h.uid = p.uid WHERE concat(p.city, 'x') = 'x';
--| 6 |
SELECT count(*), count(h.ms), count(p.age) FROM hits h FULL JOIN people p ON h.uid = p.uid AND h.ms > p.age * 10;
--| 16 | 12 | 6 |
SELECT count(*), count(n.uid) FROM hits h LEFT JOIN nothing n ON h.uid = n.uid;
--| 13 | 0 |
SELECT count(*), count(n.uid) FROM nothing n FULL JOIN hits h ON h.uid = n.uid;
--| 13 | 0 |
SELECT count(*), count(s.os) FROM hits h LEFT JOIN systems s ON false;
--| 13 | 0 |
SELECT one, count(*) FROM hits h LEFT JOIN (SELECT uid, 1 AS one FROM people) p ON h.uid = p.uid GROUP BY one;
--| NULL | 5 |
--| 1 | 9 |

-- Joins of a table with itself, by entity. The NULLs that an outer join makes form one group.
SELECT count(*) FROM hits a JOIN hits b ON a.uid = b.uid;
--| 31 |
SELECT count(*) FROM hits a JOIN hits b ON a.uid IS NOT DISTINCT FROM b.uid;
--| 35 |
SELECT count(*) FROM hits a JOIN hits b ON a.uid = b.uid AND a.os = b.os AND a.ts < b.ts;
--| 2 |
SELECT b.uid, count(*) FROM hits a LEFT JOIN hits b ON a.uid = b.uid AND b.page = 'cart' GROUP BY b.uid;
--| cy | 2 |
--| NULL | 7 |
--| bob | 4 |
SELECT a.uid, b.uid, count(*) FROM (SELECT uid FROM hits WHERE page = 'pay') a
FULL JOIN (SELECT uid FROM hits WHERE page = 'cart') b ON a.uid = b.uid GROUP BY 1, 2;
--| ann | NULL | 1 |
--| bob | bob | 2 |
--| dee | NULL | 1 |
--| NULL | cy | 1 |
--| NULL | NULL | 1 |
SELECT count(DISTINCT a.uid), count(DISTINCT b.uid) FROM hits a JOIN hits b ON a.os = b.os WHERE a.page = 'cart';
--| 2 | 3 |
WITH active AS (SELECT DISTINCT uid, ts::date AS d FROM hits)
SELECT a.d, b.d - a.d, count(DISTINCT a.uid) FROM active a JOIN active b ON a.uid = b.uid AND b.d >= a.d GROUP BY 1, 2;
--| 2026-01-01 | 0 | 3 |
--| 2026-01-01 | 1 | 1 |
--| 2026-01-01 | 8 | 1 |
--| 2026-01-02 | 0 | 2 |
--| 2026-01-09 | 0 | 1 |
--| 2026-02-01 | 0 | 1 |
SELECT h.uid, h.page FROM hits h JOIN (SELECT uid, min(ts) AS first FROM hits GROUP BY uid) f ON h.uid = f.uid AND h.ts = f.first;
--| ann | home |
--| bob | home |
--| cy | cart |
--| dee | pay |
--| eve | NULL |
SELECT count(*) FROM hits h JOIN (SELECT uid FROM hits ORDER BY ts LIMIT 3) f ON h.uid = f.uid;
--| 10 |

-- A condition on a key is copied to the other side only where that side's unmatched rows are dropped.
SELECT h.uid, p.city, count(*) FROM hits h JOIN people p ON h.uid = p.uid WHERE p.uid IN ('ann', 'dee') GROUP BY 1, 2;
--| ann | Oslo | 3 |
--| dee | Lima | 1 |
--| dee | NULL | 1 |
SELECT h.uid, p.uid FROM (SELECT * FROM hits WHERE uid > 'bob') h FULL JOIN people p ON h.uid = p.uid;
--| NULL | zed |
--| NULL | bob |
--| NULL | ann |
--| NULL | NULL |
--| dee | dee |
--| dee | dee |
--| eve | NULL |
--| cy | NULL |
--| cy | NULL |
SELECT p.uid, h.uid FROM people p LEFT JOIN (SELECT uid FROM hits WHERE uid = 'bob' GROUP BY uid) h ON h.uid = p.uid;
--| zed | NULL |
--| bob | bob |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
SELECT p.uid, h.uid FROM (SELECT * FROM hits WHERE uid = 'cy') h RIGHT JOIN people p ON h.uid = p.uid;
--| zed | NULL |
--| bob | NULL |
--| ann | NULL |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
SELECT uid FROM people WHERE uid NOT IN (SELECT uid FROM hits WHERE uid = 'bob');
--| zed |
--| ann |
--| dee |
--| dee |
SELECT uid FROM people WHERE uid <> 'ann' AND uid NOT IN (SELECT uid FROM hits);
SELECT p.uid, h.n FROM people p JOIN (SELECT uid, count(*) AS n FROM hits WHERE uid = 'ann' GROUP BY ROLLUP (uid)) h ON h.uid IS NOT DISTINCT FROM p.uid;
--| ann | 3 |
--| NULL | 3 |
SELECT h.uid, h.ms FROM (SELECT uid, ms FROM hits ORDER BY ms DESC NULLS LAST LIMIT 3) h JOIN people p ON h.uid = p.uid WHERE p.uid = 'ann';
