-- GROUP BY, HAVING, grouping sets, and aggregates with DISTINCT and FILTER.

SELECT count(*), count(uid), count(ms), sum(ms), avg(ms), min(ms), max(ms) FROM hits;
--| 13 | 11 | 12 | 2646 | 220.5000000000000000 | -5 | 700 |
SELECT sum(paid), avg(paid), min(paid), max(paid), min(ts), max(ts), min(uid), max(uid), min(os), max(page) FROM hits;
--| 46.48 | 7.7466666666666667 | -3.50 | 20.00 | 2026-01-01 09:00:00 | 2026-02-01 18:00:00 | ann | eve | ios | pay |
SELECT count(*), count(DISTINCT uid), sum(ms), avg(ms), min(os), max(ts) FROM hits WHERE page = 'absent';
--| 0 | 0 | NULL | NULL | NULL | NULL |
SELECT count(*), count(DISTINCT uid), sum(n), max(uid) FROM nothing;
--| 0 | 0 | NULL | NULL |
SELECT uid, count(*) FROM nothing GROUP BY uid;
SELECT count(1), count(NULL), sum(1), sum(0.5), min('x'), count(DISTINCT 1) FROM hits;
--| 13 | 0 | 13 | 6.5 | x | 1 |
SELECT os, count(*), sum(ms), avg(paid), max(page) FROM hits GROUP BY os;
--| NULL | 2 | 510 | 10.0050000000000000 | pay |
--| tv | 2 | 41 | NULL | home |
--| web | 4 | 280 | NULL | home |
--| ios | 5 | 1815 | 6.6175000000000000 | pay |
SELECT uid, count(*), min(ts), sum(paid), count(DISTINCT os) FROM hits GROUP BY uid;
--| ann | 3 | 2026-01-01 09:00:00 | 9.99 | 2 |
--| bob | 4 | 2026-01-01 10:00:00 | 19.98 | 2 |
--| cy | 2 | 2026-01-01 23:59:59.999999 | NULL | 2 |
--| dee | 1 | 2026-01-02 08:00:00 | 20.00 | 0 |
--| eve | 1 | 2026-02-01 18:00:00 | -3.50 | 1 |
--| NULL | 2 | 2026-01-01 12:00:00 | 0.01 | 1 |
SELECT uid, os, page, count(*) FROM hits GROUP BY uid, os, page;
--| ann | ios | home | 1 |
--| ann | web | home | 1 |
--| dee | NULL | pay | 1 |
--| NULL | NULL | pay | 1 |
--| cy | tv | home | 1 |
--| bob | web | cart | 1 |
--| bob | ios | pay | 2 |
--| cy | web | cart | 1 |
--| eve | ios | NULL | 1 |
--| ann | ios | pay | 1 |
--| NULL | tv | home | 1 |
--| bob | web | home | 1 |
SELECT ts::date AS d, ms > 100 AS slow, count(*) FROM hits GROUP BY d, slow;
--| 2026-01-02 | t | 2 |
--| 2026-02-01 | f | 1 |
--| 2026-01-02 | f | 1 |
--| 2026-01-01 | t | 2 |
--| 2026-01-01 | f | 3 |
--| NULL | f | 1 |
--| 2026-01-01 | NULL | 1 |
--| 2026-01-09 | t | 2 |
SELECT upper(os) || '!', count(*) FROM hits GROUP BY upper(os);
--| NULL | 2 |
--| TV! | 2 |
--| WEB! | 4 |
--| IOS! | 5 |
SELECT length(os), count(*), count(DISTINCT uid) FROM hits GROUP BY 1;
--| 2 | 2 | 1 |
--| 3 | 9 | 4 |
--| NULL | 2 | 1 |
SELECT paid, count(*) FROM hits GROUP BY paid;
--| NULL | 7 |
--| -3.50 | 1 |
--| 20.00 | 1 |
--| 0.01 | 1 |
--| 9.99 | 3 |
SELECT ms::float8 / 8, ts - '2026-01-01', count(*) FROM hits GROUP BY 1, 2;
--| 0.125 | NULL | 1 |
--| -0.625 | 31 days 18:00:00 | 1 |
--| 62.5 | 1 day 08:00:00 | 1 |
--| 5 | 12:00:00 | 1 |
--| 10 | 11:00:00 | 1 |
--| 37.5 | 09:05:00 | 1 |
--| 1.25 | 1 day 08:30:00 | 1 |
--| 15 | 09:00:00 | 1 |
--| 15 | 1 day | 1 |
--| NULL | 23:59:59.999999 | 1 |
--| 87.5 | 8 days 07:00:00 | 2 |
--| 10 | 10:00:00 | 1 |
SELECT os FROM hits GROUP BY os HAVING count(DISTINCT uid) > 1 AND sum(ms) > 300;
--| ios |
SELECT count(*) FROM hits HAVING count(*) > 100;
SELECT 1 FROM hits HAVING min(ms) < 0;
--| 1 |
SELECT uid FROM hits GROUP BY uid HAVING uid > 'b' OR uid IS NULL;
--| NULL |
--| dee |
--| bob |
--| cy |
--| eve |
SELECT sum(ms) / count(*), sum(paid) / count(paid), 100.0 * count(paid) / count(*) FROM hits;
--| 203 | 7.7466666666666667 | 46.1538461538461538 |
SELECT DISTINCT os, page FROM hits;
--| web | cart |
--| NULL | pay |
--| ios | pay |
--| ios | NULL |
--| web | home |
--| tv | home |
--| ios | home |
SELECT DISTINCT uid FROM hits;
--| NULL |
--| dee |
--| bob |
--| ann |
--| cy |
--| eve |
SELECT DISTINCT count(*) FROM hits GROUP BY uid;
--| 3 |
--| 4 |
--| 2 |
--| 1 |
SELECT max(n), avg(n), count(*) FROM (SELECT uid, count(*) AS n FROM hits GROUP BY uid) t;
--| 4 | 2.1666666666666667 | 6 |

-- Distinct counts never add across days or inserts, and never count NULL.
SELECT count(DISTINCT uid) FROM hits;
--| 5 |
SELECT count(DISTINCT uid), count(DISTINCT os), count(DISTINCT ms), count(DISTINCT ts::date), count(*) FROM hits;
--| 5 | 3 | 9 | 4 | 13 |
SELECT ts::date, count(DISTINCT uid) FROM hits GROUP BY 1;
--| 2026-01-01 | 3 |
--| 2026-01-02 | 2 |
--| 2026-01-09 | 1 |
--| 2026-02-01 | 1 |
--| NULL | 1 |
SELECT date_trunc('week', ts), os, count(DISTINCT uid), count(DISTINCT page), sum(paid) FROM hits GROUP BY 1, 2;
--| 2025-12-29 00:00:00 | ios | 1 | 2 | 9.99 |
--| 2025-12-29 00:00:00 | tv | 0 | 1 | NULL |
--| 2025-12-29 00:00:00 | web | 3 | 2 | NULL |
--| 2025-12-29 00:00:00 | NULL | 1 | 1 | 20.01 |
--| 2026-01-05 00:00:00 | ios | 1 | 1 | 19.98 |
--| 2026-01-26 00:00:00 | ios | 1 | 0 | -3.50 |
--| NULL | tv | 1 | 1 | NULL |
SELECT uid, count(DISTINCT uid) FROM hits GROUP BY uid;
--| ann | 1 |
--| bob | 1 |
--| cy | 1 |
--| dee | 1 |
--| eve | 1 |
--| NULL | 0 |
SELECT sum(DISTINCT ms), avg(DISTINCT ms), sum(DISTINCT paid), min(DISTINCT os), sum(ms) FROM hits;
--| 1746 | 194.0000000000000000 | 26.50 | ios | 2646 |
SELECT count(DISTINCT left(uid, 1) > 'b'), count(DISTINCT length(uid)), count(DISTINCT uid || os) FROM hits;
--| 2 | 2 | 7 |
SELECT count(DISTINCT CASE WHEN page = 'pay' THEN uid END), count(DISTINCT CASE WHEN page = 'cart' THEN uid END) FROM hits;
--| 3 | 2 |
SELECT count(DISTINCT CASE WHEN page = 'pay' THEN uid ELSE 'other' END), count(DISTINCT coalesce(uid, 'ann')) FROM hits;
--| 4 | 5 |
SELECT count(DISTINCT uid) FILTER (WHERE page = 'pay'), count(DISTINCT uid) FILTER (WHERE os = 'web'),
  count(*) FILTER (WHERE ms > 100), sum(ms) FILTER (WHERE false), sum(ms) FROM hits;
--| 3 | 3 | 6 | NULL | 2646 |
SELECT os, count(DISTINCT uid) FILTER (WHERE paid > 0), max(ms) FILTER (WHERE page = 'home') FROM hits GROUP BY os;
--| ios | 2 | 120 |
--| tv | 0 | 40 |
--| web | 0 | 120 |
--| NULL | 1 | NULL |

-- Both conditions must hold on one row: ann pays, and is on the web, but not at once.
SELECT count(DISTINCT uid) FROM hits WHERE os = 'web' AND page = 'pay';
--| 0 |

SELECT os, page, count(*), count(DISTINCT uid), grouping(os), grouping(page) FROM hits GROUP BY ROLLUP (os, page);
--| ios | home | 1 | 1 | 0 | 0 |
--| ios | pay | 3 | 2 | 0 | 0 |
--| ios | NULL | 1 | 1 | 0 | 0 |
--| ios | NULL | 5 | 3 | 0 | 1 |
--| tv | home | 2 | 1 | 0 | 0 |
--| tv | NULL | 2 | 1 | 0 | 1 |
--| web | cart | 2 | 2 | 0 | 0 |
--| web | home | 2 | 2 | 0 | 0 |
--| web | NULL | 4 | 3 | 0 | 1 |
--| NULL | pay | 2 | 1 | 0 | 0 |
--| NULL | NULL | 2 | 1 | 0 | 1 |
--| NULL | NULL | 13 | 5 | 1 | 1 |
SELECT os, page, sum(paid), grouping(os, page) FROM hits GROUP BY CUBE (os, page);
--| NULL | NULL | 46.48 | 3 |
--| web | cart | NULL | 0 |
--| NULL | pay | 20.01 | 0 |
--| ios | pay | 29.97 | 0 |
--| ios | NULL | -3.50 | 0 |
--| web | home | NULL | 0 |
--| tv | home | NULL | 0 |
--| ios | home | NULL | 0 |
--| NULL | NULL | 20.01 | 1 |
--| tv | NULL | NULL | 1 |
--| web | NULL | NULL | 1 |
--| ios | NULL | 26.47 | 1 |
--| NULL | NULL | -3.50 | 2 |
--| NULL | home | NULL | 2 |
--| NULL | pay | 49.98 | 2 |
--| NULL | cart | NULL | 2 |
SELECT uid, os, count(*), count(DISTINCT uid), grouping(uid) FROM hits GROUP BY GROUPING SETS ((uid), (os), ());
--| ann | NULL | 3 | 1 | 0 |
--| bob | NULL | 4 | 1 | 0 |
--| cy | NULL | 2 | 1 | 0 |
--| dee | NULL | 1 | 1 | 0 |
--| eve | NULL | 1 | 1 | 0 |
--| NULL | NULL | 2 | 0 | 0 |
--| NULL | NULL | 13 | 5 | 1 |
--| NULL | ios | 5 | 3 | 1 |
--| NULL | tv | 2 | 1 | 1 |
--| NULL | web | 4 | 3 | 1 |
--| NULL | NULL | 2 | 1 | 1 |
SELECT os, page, count(*) FROM hits GROUP BY os, ROLLUP (page) HAVING grouping(page) = 1;
--| NULL | NULL | 2 |
--| tv | NULL | 2 |
--| web | NULL | 4 |
--| ios | NULL | 5 |
SELECT os, count(*) FROM hits GROUP BY GROUPING SETS ((os), (os), (), ());
--| NULL | 13 |
--| NULL | 13 |
--| NULL | 2 |
--| tv | 2 |
--| web | 4 |
--| ios | 5 |
--| NULL | 2 |
--| tv | 2 |
--| web | 4 |
--| ios | 5 |
SELECT os, count(*), max(os), count(DISTINCT os) FROM hits WHERE os = 'web' GROUP BY ROLLUP (os);
--| web | 4 | web | 1 |
--| NULL | 4 | web | 1 |
SELECT os, count(*) FROM hits GROUP BY ROLLUP (os) HAVING os IS NULL;
--| NULL | 13 |
--| NULL | 2 |
SELECT * FROM (SELECT os, avg(ms) FROM hits GROUP BY ROLLUP (os)) t WHERE os = 'ios' OR os IS NULL;
--| NULL | 220.5000000000000000 |
--| NULL | 255.0000000000000000 |
--| ios | 363.0000000000000000 |
SELECT uid, count(*), sum(n) FROM nothing GROUP BY ROLLUP (uid);
--| NULL | 0 | NULL |
SELECT uid, count(*) FROM (SELECT uid, os FROM hits GROUP BY CUBE (uid, os)) t GROUP BY uid;
--| NULL | 8 |
--| dee | 2 |
--| bob | 3 |
--| ann | 3 |
--| cy | 3 |
--| eve | 2 |
SELECT coalesce(os, 'all'), count(*) FROM hits GROUP BY ROLLUP (os) ORDER BY grouping(os), os;
--| ios | 5 |
--| tv | 2 |
--| web | 4 |
--| all | 2 |
--| all | 13 |

-- Sums widen, and the two zeros and all NaNs are one value each.
SELECT sum(x), avg(x) FROM (VALUES (9223372036854775807), (9223372036854775807), (1)) t (x);
--| 18446744073709551615 | 6148914691236517205 |
SELECT sum(x), sum(-x) FROM (VALUES (2147483647), (2147483647)) t (x);
--| 4294967294 | -4294967294 |
SELECT sum(x) FROM (VALUES (9999999999999999.99), (9999999999999999.99), (-0.01)) t (x);
--| 19999999999999999.97 |
SELECT count(DISTINCT x), min(x), max(x) FROM (SELECT s::float8 FROM (VALUES ('-0'), ('0'), ('nan'), ('NaN'), ('-inf')) v (s)) t (x);
--| 3 | -Infinity | NaN |
SELECT count(DISTINCT x) FROM (VALUES (INTERVAL '1 day'), (INTERVAL '24 hours'), (INTERVAL '1 mon'), (INTERVAL '30 days')) t (x);
--| 2 |
SELECT count(DISTINCT x) FROM (VALUES (1.0), (1.00), (1)) t (x);
--| 1 |
SELECT count(DISTINCT x) FROM (VALUES (''), (' '), ('a'), ('a '), ('A'), (NULL)) t (x);
--| 5 |

-- A row of values is never NULL, so its distinct count includes rows with NULL fields.
SELECT count(DISTINCT (uid, os)) FROM hits;
--| 10 |
SELECT count(DISTINCT (uid, os)), count(DISTINCT (uid, uid)) FROM hits WHERE ms > 9000;
--| 0 | 0 |
SELECT os, count(DISTINCT (uid, ts::date)) FROM hits GROUP BY os;
--| ios | 3 |
--| tv | 2 |
--| web | 3 |
--| NULL | 2 |
SELECT os, sum(ms), count(DISTINCT (os, page)), count(DISTINCT uid), count(DISTINCT ROW(uid, page, 1)) FROM hits GROUP BY os;
--| ios | 1815 | 3 | 3 | 4 |
--| tv | 41 | 1 | 1 | 2 |
--| web | 280 | 2 | 3 | 4 |
--| NULL | 510 | 1 | 1 | 2 |
SELECT page, count(DISTINCT (uid, 1000 / (ms - 1))) FILTER (WHERE ms > 1) FROM hits GROUP BY page;
--| cart | 1 |
--| home | 3 |
--| pay | 4 |
--| NULL | 0 |
SELECT os, page, grouping(os, page), count(DISTINCT (uid, os)), count(*) FROM hits GROUP BY CUBE (os, page);
--| ios | home | 0 | 1 | 1 |
--| ios | pay | 0 | 2 | 3 |
--| ios | NULL | 0 | 1 | 1 |
--| ios | NULL | 1 | 3 | 5 |
--| tv | home | 0 | 2 | 2 |
--| tv | NULL | 1 | 2 | 2 |
--| web | cart | 0 | 2 | 2 |
--| web | home | 0 | 2 | 2 |
--| web | NULL | 1 | 3 | 4 |
--| NULL | pay | 0 | 2 | 2 |
--| NULL | NULL | 1 | 2 | 2 |
--| NULL | NULL | 3 | 10 | 13 |
--| NULL | cart | 2 | 2 | 2 |
--| NULL | home | 2 | 5 | 5 |
--| NULL | pay | 2 | 4 | 5 |
--| NULL | NULL | 2 | 1 | 1 |
SELECT uid, count(DISTINCT (uid, n)) FROM nothing GROUP BY ROLLUP (uid);
--| NULL | 0 |
SELECT uid, (SELECT count(DISTINCT (os, page)) FROM hits h WHERE h.uid = p.uid) FROM people p;
--| zed | 0 |
--| bob | 3 |
--| ann | 3 |
--| NULL | 0 |
--| dee | 1 |
--| dee | 1 |
SELECT uid FROM hits GROUP BY uid HAVING count(DISTINCT (os, page)) > 2;
--| ann |
--| bob |
SELECT count(DISTINCT uid, os) FROM hits;
--! 42883

SELECT os, bool_or(ms > 200), bool_and(ms > 50), every(paid > 0) FILTER (WHERE page = 'pay') FROM hits GROUP BY os;
--| NULL | t | f | t |
--| tv | f | f | NULL |
--| web | f | t | NULL |
--| ios | t | f | t |
