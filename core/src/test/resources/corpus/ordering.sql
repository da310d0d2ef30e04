-- ORDER BY, LIMIT and OFFSET.

SELECT ms FROM hits ORDER BY ms;
--| -5 |
--| 1 |
--| 10 |
--| 40 |
--| 80 |
--| 80 |
--| 120 |
--| 120 |
--| 300 |
--| 500 |
--| 700 |
--| 700 |
--| NULL |
SELECT ms FROM hits ORDER BY ms DESC LIMIT 4;
--| NULL |
--| 700 |
--| 700 |
--| 500 |
SELECT ms FROM hits ORDER BY ms DESC NULLS LAST LIMIT 3;
--| 700 |
--| 700 |
--| 500 |
SELECT os, ms FROM hits ORDER BY os NULLS FIRST, ms DESC LIMIT 5 OFFSET 1;
--| NULL | 10 |
--| ios | 700 |
--| ios | 700 |
--| ios | 300 |
--| ios | 120 |
SELECT ts, uid FROM hits ORDER BY ts DESC, uid LIMIT 4;
--| NULL | cy |
--| 2026-02-01 18:00:00 | eve |
--| 2026-01-09 07:00:00 | bob |
--| 2026-01-09 07:00:00 | bob |
SELECT ts, uid FROM hits WHERE ms > 50 ORDER BY ts LIMIT 2;
--| 2026-01-01 09:00:00 | ann |
--| 2026-01-01 09:05:00 | ann |
SELECT uid FROM hits ORDER BY uid DESC LIMIT 5;
--| NULL |
--| NULL |
--| eve |
--| dee |
--| cy |
SELECT page FROM hits ORDER BY -ms, ts LIMIT 3;
--| pay |
--| pay |
--| pay |
SELECT ms AS paid FROM hits ORDER BY paid LIMIT 2;
--| -5 |
--| 1 |
SELECT ms FROM hits ORDER BY 1 OFFSET 11;
--| 700 |
--| NULL |
SELECT ms FROM hits ORDER BY 1 OFFSET 100;
SELECT ms FROM hits ORDER BY 1 LIMIT 0;
SELECT ms FROM hits ORDER BY 1 LIMIT ALL OFFSET 12;
--| NULL |
SELECT ms FROM hits ORDER BY 1 OFFSET 1 ROW FETCH FIRST 2 ROWS ONLY;
--| 1 |
--| 10 |
SELECT ms FROM hits ORDER BY 1 LIMIT 9223372036854775807 OFFSET 11;
--| 700 |
--| NULL |
SELECT os FROM hits GROUP BY os ORDER BY count(DISTINCT uid) DESC, sum(ms) LIMIT 2;
--| web |
--| ios |
SELECT DISTINCT page FROM hits ORDER BY page DESC;
--| NULL |
--| pay |
--| home |
--| cart |
SELECT count(*) FROM (SELECT uid FROM hits LIMIT 5) t;
--| 5 |
SELECT count(*) FROM (SELECT uid FROM hits OFFSET 10) t;
--| 3 |
SELECT count(DISTINCT uid), sum(ms) FROM (SELECT uid, ms FROM hits ORDER BY ts LIMIT 4) t;
--| 2 | 580 |
SELECT uid FROM (SELECT uid, ms FROM hits ORDER BY ts LIMIT 4) t WHERE ms < 100;
--| bob |
--| bob |
SELECT ms FROM (SELECT ms FROM hits ORDER BY ms LIMIT 6) t ORDER BY ms DESC LIMIT 2 OFFSET 1;
--| 80 |
--| 40 |

-- Text sorts by code point, and NaN above every number.
SELECT s FROM (VALUES ('b'), ('B'), ('é'), ('a b'), ('a'), ('😀'), ('～'), ('北京')) t (s) ORDER BY s;
--| B |
--| a |
--| a b |
--| b |
--| é |
--| 北京 |
--| ～ |
--| 😀 |
SELECT s::float8 FROM (VALUES ('NaN'), ('1e300'), ('-inf'), ('inf'), ('-1.5'), (NULL)) t (s) ORDER BY 1;
--| -Infinity |
--| -1.5 |
--| 1e+300 |
--| Infinity |
--| NaN |
--| NULL |
SELECT x FROM (VALUES (-99999999999999999999.5), (18446744073709551616), (9223372036854775808), (-1)) t (x) ORDER BY x DESC;
--| 18446744073709551616 |
--| 9223372036854775808 |
--| -1 |
--| -99999999999999999999.5 |
SELECT x FROM (VALUES (INTERVAL '1 mon'), (INTERVAL '29 days'), (INTERVAL '-1 year'), (INTERVAL '800 hours')) t (x) ORDER BY x;
--| -1 years |
--| 29 days |
--| 1 mon |
--| 800:00:00 |
SELECT mobile FROM systems ORDER BY mobile;
--| f |
--| t |
--| t |
--| NULL |

SELECT ms FROM hits ORDER BY ms LIMIT 1 + 2 OFFSET 2 * (3 - 1);
--| 80 |
--| 80 |
--| 120 |
SELECT ms FROM hits ORDER BY ms LIMIT '2' OFFSET 1.5;
--| 10 |
--| 40 |
SELECT ms FROM hits ORDER BY ms FETCH FIRST (least(2, 5)) ROWS ONLY;
--| -5 |
--| 1 |
SELECT age FROM people ORDER BY age LIMIT nullif(1, 1) OFFSET CASE WHEN true THEN 4 END;
--| 50 |
--| NULL |
SELECT ms FROM hits LIMIT 1 / 0;
--! 22012
SELECT ms FROM hits LIMIT true;
--! 42804
