-- UNION, INTERSECT and EXCEPT, in which NULLs are equal.

SELECT uid FROM hits UNION SELECT uid FROM people;
--| NULL |
--| bob |
--| dee |
--| ann |
--| eve |
--| zed |
--| cy |
SELECT count(*), count(DISTINCT uid) FROM (SELECT uid FROM hits UNION ALL SELECT uid FROM people) t;
--| 19 | 6 |
SELECT count(*), count(DISTINCT uid) FROM (SELECT uid FROM hits WHERE ms > 100 UNION ALL SELECT uid FROM hits WHERE os = 'web') t;
--| 10 | 4 |
SELECT count(DISTINCT uid) FROM (SELECT uid FROM hits UNION ALL SELECT 'ann' UNION ALL SELECT os FROM hits) t;
--| 8 |
SELECT uid FROM hits WHERE page = 'pay' INTERSECT SELECT uid FROM hits WHERE page = 'home';
--| NULL |
--| ann |
--| bob |
SELECT uid FROM hits WHERE page = 'home' EXCEPT SELECT uid FROM hits WHERE page = 'pay';
--| cy |
SELECT uid FROM hits INTERSECT SELECT uid FROM people;
--| NULL |
--| dee |
--| bob |
--| ann |
SELECT uid FROM people EXCEPT SELECT uid FROM hits;
--| zed |
SELECT uid, os FROM hits WHERE page = 'home' EXCEPT SELECT uid, os FROM hits WHERE page <> 'home';
--| ann | web |
--| NULL | tv |
--| cy | tv |
SELECT os FROM hits INTERSECT SELECT os FROM systems;
--| NULL |
--| web |
--| ios |
SELECT uid FROM hits INTERSECT ALL SELECT uid FROM hits WHERE ms > 50;
--| dee |
--| bob |
--| bob |
--| bob |
--| bob |
--| ann |
--| ann |
--| ann |
SELECT uid FROM hits EXCEPT ALL SELECT uid FROM people;
--| NULL |
--| bob |
--| bob |
--| bob |
--| ann |
--| ann |
--| cy |
--| cy |
--| eve |
SELECT uid FROM hits EXCEPT SELECT uid FROM people EXCEPT SELECT 'cy';
--| eve |
SELECT uid FROM hits INTERSECT SELECT uid FROM nothing;
SELECT uid FROM nothing UNION SELECT uid FROM nothing;
SELECT 1 UNION SELECT 2 INTERSECT SELECT 3;
--| 1 |
(SELECT 1 UNION SELECT 2) INTERSECT SELECT 2;
--| 2 |
SELECT age FROM people UNION SELECT paid FROM hits ORDER BY 1 DESC LIMIT 4;
--| NULL |
--| 50 |
--| 40 |
--| 31 |
SELECT ts FROM hits WHERE uid = 'eve' UNION ALL SELECT DATE '2020-02-29' UNION ALL SELECT NULL;
--| 2026-02-01 18:00:00 |
--| 2020-02-29 00:00:00 |
--| NULL |
SELECT 'a' UNION ALL SELECT 'longer' ORDER BY 1;
--| a |
--| longer |
(SELECT ms FROM hits ORDER BY ms LIMIT 2) UNION ALL (SELECT ms FROM hits ORDER BY ms DESC LIMIT 2);
--| -5 |
--| 1 |
--| NULL |
--| 700 |
SELECT uid, sum(n) FROM (SELECT uid, 1 AS n FROM hits UNION ALL SELECT uid, -1 FROM hits WHERE os = 'ios') t GROUP BY uid;
--| NULL | 2 |
--| dee | 1 |
--| bob | 2 |
--| ann | 1 |
--| cy | 2 |
--| eve | 0 |
VALUES (1, 'a'), (2.5, NULL);
--| 1 | a |
--| 2.5 | NULL |
SELECT 1 UNION SELECT 1, 2;
--! 42601
SELECT ms FROM hits UNION SELECT os FROM hits;
--! 42804
