-- Filters, three-valued logic and conditional expressions.

SELECT uid, ms FROM hits WHERE ms > 100 AND os = 'ios';
--| ann | 120 |
--| ann | 300 |
--| bob | 700 |
--| bob | 700 |
SELECT count(*) FROM hits WHERE NOT (ms > 100 OR os = 'web');
--| 3 |
SELECT count(*) FROM hits WHERE os <> 'ios';
--| 6 |
SELECT count(*) FROM hits WHERE os != 'absent';
--| 11 |
SELECT count(*) FROM hits WHERE os = 'absent';
--| 0 |
SELECT count(*) FROM hits WHERE os = NULL OR NULL;
--| 0 |
SELECT count(*) FROM hits WHERE os IS NULL OR uid IS NULL;
--| 3 |
SELECT count(*) FROM hits WHERE os IS DISTINCT FROM 'ios';
--| 8 |
SELECT count(*) FROM hits WHERE os IS NOT DISTINCT FROM uid;
--| 1 |
SELECT count(*) FROM hits WHERE (ms > 100) IS NOT TRUE;
--| 7 |
SELECT count(*) FROM hits WHERE (ms > 100) IS FALSE;
--| 6 |
SELECT count(*) FROM hits WHERE (ms > 100) IS UNKNOWN;
--| 1 |
SELECT ts, page FROM hits WHERE uid = 'bob';
--| 2026-01-01 10:00:00 | home |
--| 2026-01-01 11:00:00 | cart |
--| 2026-01-09 07:00:00 | pay |
--| 2026-01-09 07:00:00 | pay |
SELECT count(*) FROM hits WHERE uid = 'nobody';
--| 0 |
SELECT count(*) FROM hits WHERE uid IN ('ann', 'eve', 'nobody');
--| 4 |
SELECT count(*) FROM hits WHERE uid NOT IN ('ann', 'eve');
--| 7 |
SELECT count(*) FROM hits WHERE uid NOT IN ('ann', NULL);
--| 0 |
SELECT count(*) FROM hits WHERE uid > 'bob' AND uid <= 'dee';
--| 3 |
SELECT count(*) FROM hits WHERE uid IS NULL;
--| 2 |
SELECT count(*) FROM hits WHERE ms IN (1, 10, 40, 80, 120, 121, 3000000000, 299.5);
--| 7 |
SELECT count(*) FROM hits WHERE ms IN (paid * 1000, 80);
--| 3 |
SELECT count(*) FROM hits WHERE (os, page) IN (('ios', 'pay'), ('web', 'home'));
--| 5 |
SELECT count(*) FROM hits WHERE ms BETWEEN 80 AND 300;
--| 5 |
SELECT count(*) FROM hits WHERE ms NOT BETWEEN 80 AND 300;
--| 7 |
SELECT count(*) FROM hits WHERE ms BETWEEN 300 AND 80;
--| 0 |
SELECT count(*) FROM hits WHERE ms > 79.5 AND ms < 120.5;
--| 4 |
SELECT count(*) FROM hits WHERE ms < 9223372036854775807 AND ms > -9223372036854775808;
--| 12 |
SELECT count(*) FROM hits WHERE paid = 9.990 OR paid = 0.005;
--| 3 |
SELECT count(*) FROM hits WHERE paid >= '9.985';
--| 4 |
SELECT count(*) FROM hits WHERE 100 - ms > 0;
--| 6 |
SELECT count(*) FROM hits WHERE ms * -1 >= -80;
--| 6 |
SELECT count(*) FROM hits WHERE ms / 100 = 0;
--| 6 |

-- The ends of a day.
SELECT count(*) FROM hits WHERE ts >= '2026-01-01' AND ts < '2026-01-02';
--| 6 |
SELECT count(*) FROM hits WHERE ts <= DATE '2026-01-02';
--| 7 |
SELECT count(*) FROM hits WHERE CAST(ts AS DATE) = '2026-01-01';
--| 6 |
SELECT count(*) FROM hits WHERE CAST(ts AS DATE) <> '2026-01-01';
--| 6 |
SELECT count(*) FROM hits WHERE ts::date > TIMESTAMP '2026-01-01 12:00:00';
--| 6 |
SELECT count(*) FROM hits WHERE date_trunc('month', ts) = '2026-01-01';
--| 11 |
SELECT count(*) FROM hits WHERE extract(day FROM ts) = 1;
--| 7 |
SELECT count(*) FROM hits WHERE ts + INTERVAL '1 hour' >= '2026-01-02';
--| 7 |
SELECT count(*) FROM hits WHERE ts IS NULL;
--| 1 |
SELECT count(*) FROM hits WHERE ts > '2000-01-01';
--| 12 |

SELECT a, b, a AND b, a OR b, NOT a, a = b, a < b
FROM (VALUES (true), (false), (NULL)) x (a), (VALUES (true), (false), (NULL)) y (b);
--| t | t | t | t | f | t | f |
--| t | f | f | t | f | f | f |
--| t | NULL | NULL | t | f | NULL | NULL |
--| f | t | f | t | t | f | t |
--| f | f | f | f | t | t | f |
--| f | NULL | f | NULL | t | NULL | NULL |
--| NULL | t | NULL | t | NULL | NULL | NULL |
--| NULL | f | f | NULL | NULL | NULL | NULL |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT os FROM systems WHERE mobile;
--| ios |
--| android |
SELECT os FROM systems WHERE NOT mobile;
--| web |
SELECT CASE WHEN ms < 100 THEN 'fast' WHEN ms < 400 THEN 'middling' END, count(*) FROM hits GROUP BY 1;
--| NULL | 4 |
--| fast | 6 |
--| middling | 3 |
SELECT CASE os WHEN 'ios' THEN 1 WHEN 'web' THEN 2.5 WHEN NULL THEN 3 ELSE 0 END, count(*) FROM hits GROUP BY 1;
--| 2.5 | 4 |
--| 1 | 5 |
--| 0 | 4 |
SELECT CASE WHEN ms > 100 THEN 'a' ELSE 'long' END || '.', count(*) FROM hits GROUP BY 1;
--| long. | 7 |
--| a. | 6 |
SELECT coalesce(os, page, 'none'), coalesce(paid, ms, 0), nullif(ms, 80) FROM hits;
--| ios | 120 | 120 |
--| ios | 9.99 | 300 |
--| web | 80 | NULL |
--| web | 0 | NULL |
--| tv | 40 | 40 |
--| web | 120 | 120 |
--| pay | 20.00 | 500 |
--| pay | 0.01 | 10 |
--| web | 80 | NULL |
--| ios | 9.99 | 700 |
--| ios | 9.99 | 700 |
--| ios | -3.50 | -5 |
--| tv | 1 | 1 |
SELECT greatest(ms, paid, 50), least(os, page), greatest(ts, '2026-01-02') FROM hits;
--| 120 | home | 2026-01-02 00:00:00 |
--| 300 | ios | 2026-01-02 00:00:00 |
--| 80 | home | 2026-01-02 00:00:00 |
--| 50 | cart | 2026-01-02 00:00:00 |
--| 50 | home | 2026-01-02 00:00:00 |
--| 120 | home | 2026-01-02 00:00:00 |
--| 500 | pay | 2026-01-02 08:00:00 |
--| 50 | pay | 2026-01-02 08:30:00 |
--| 80 | cart | 2026-01-02 00:00:00 |
--| 700 | ios | 2026-01-09 07:00:00 |
--| 700 | ios | 2026-01-09 07:00:00 |
--| 50 | ios | 2026-02-01 18:00:00 |
--| 50 | home | 2026-01-02 00:00:00 |
SELECT greatest(ms, 100), least(ms, 100) FROM hits WHERE ms IS NOT NULL;
--| 120 | 100 |
--| 300 | 100 |
--| 100 | 80 |
--| 100 | 40 |
--| 120 | 100 |
--| 500 | 100 |
--| 100 | 10 |
--| 100 | 80 |
--| 700 | 100 |
--| 700 | 100 |
--| 100 | -5 |
--| 100 | 1 |
SELECT greatest(NULL, NULL), least(2, NULL, 1.5), greatest('NaN'::float8, 1), least(INTERVAL '1 day', '25 hours');
--| NULL | 1.5 | NaN | 1 day |

-- A guard keeps an error from the rows that it turns away.
SELECT sum(CASE WHEN ms <> 80 THEN 1000 / (ms - 80) END) FROM hits;
--| -4 |
SELECT sum(1000 / nullif(ms - 80, 0)) FROM hits;
--| -4 |
SELECT sum(1000 / (ms - 80)) FROM hits WHERE ms > 80;
--| 58 |
SELECT sum(coalesce(ms, 1 / (length(uid) - 3))) FROM hits;
--| 2645 |
SELECT count(*) FROM hits WHERE CASE WHEN os = 'none' THEN page::integer > 0 ELSE true END;
--| 13 |
SELECT sum(1000 / (ms - 80)) FROM hits;
--! 22012
SELECT ms / 0 FROM hits WHERE ms IS NULL;
--| NULL |

-- A condition that is a column of a subquery, within another condition.
SELECT count(*) FROM (SELECT ms > 100 OR os = 'web' AS a, ms > 50 AND os = 'ios' AS b, page FROM hits) t
WHERE CASE WHEN page = 'pay' OR a THEN page = 'cart' AND b END IS NOT NULL;
--| 10 |
SELECT count(*) FROM people WHERE uid IN (SELECT uid FROM (SELECT uid, ms > 400 OR os = 'tv' AS a FROM hits) t WHERE (uid = 'ann' OR a) IS TRUE);
--| 4 |
SELECT count(*) FROM (SELECT DISTINCT os, NOT mobile AS fixed FROM systems WHERE NOT mobile INTERSECT SELECT os, true FROM hits) t;
--| 1 |

SELECT count(*) FILTER (WHERE uid ISNULL), count(*) FILTER (WHERE ms + 1 NOTNULL) FROM hits;
--| 2 | 12 |
-- Rows compare by their first fields that differ.
SELECT uid, ms, (uid, ms) < ('bob', 100), (uid, ms) >= ('bob', 80), (os, page, ms) <= ('ios', 'pay', 300), (page, ms) > ('cart', NULL) FROM hits;
--| ann | 120 | t | f | t | t |
--| ann | 300 | t | f | t | t |
--| bob | 80 | t | t | f | t |
--| cy | NULL | f | t | f | NULL |
--| NULL | 40 | NULL | NULL | f | t |
--| ann | 120 | t | f | f | t |
--| dee | 500 | f | t | NULL | t |
--| NULL | 10 | NULL | NULL | NULL | t |
--| bob | 80 | t | t | f | NULL |
--| bob | 700 | f | t | f | t |
--| bob | 700 | f | t | f | t |
--| eve | -5 | f | t | NULL | NULL |
--| cy | 1 | f | t | f | t |
SELECT count(*) FROM hits WHERE (ts, uid) > ('2026-01-01 10:00', 'ann');
--| 10 |
SELECT uid, (uid, city) IS DISTINCT FROM ('dee', NULL), (city, age) IS NOT DISTINCT FROM ('Oslo', 50), (city, age) IS NULL, (uid, city) IS NOT NULL FROM people;
--| zed | t | t | f | t |
--| bob | t | f | f | t |
--| ann | t | f | f | t |
--| NULL | t | f | f | f |
--| dee | f | f | t | f |
--| dee | t | f | f | t |
SELECT (1, 2) < (1, 2, 3);
--! 42601
SELECT count(*) FROM people WHERE NULL > 2147483647 * age;
--| 0 |
SELECT count(*) FROM people WHERE NOT NULL NOT BETWEEN age / 0 AND NULL;
--| 0 |
SELECT count(*) FROM people WHERE NOT 44 NOT BETWEEN age / 0 AND NULL;
--| 0 |
SELECT count(*) FROM people WHERE (age / 0 = 1 AND NULL) OR age > 30;
--| 3 |
SELECT count(*) FROM people WHERE NOT (age / 0 = 1 OR NULL);
--| 0 |
SELECT count(*) FROM people WHERE (age > 30 AND NULL) IS NULL;
--| 4 |
SELECT age / 0 + NULL, age / 0 = NULL, age / 0 = 1 AND 1 = 2, age / 0 = 1 OR 1 = 1, age > 30 AND NULL, concat(age, NULL) FROM people;
--| NULL | NULL | f | t | NULL | 50 |
--| NULL | NULL | f | t | NULL | 31 |
--| NULL | NULL | f | t | f | 28 |
--| NULL | NULL | f | t | f | 9 |
--| NULL | NULL | f | t | NULL |  |
--| NULL | NULL | f | t | NULL | 40 |
SELECT age / 0 = 1 AND NULL FROM people;
--! 22012
SELECT 1 / 0 + NULL;
--! 22012
