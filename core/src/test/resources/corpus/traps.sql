-- Kinds of question that analytical databases are known to get wrong.

CREATE TABLE plays (at TIMESTAMP, listener VARCHAR, genre VARCHAR, country VARCHAR, secs INTEGER, fee DECIMAL(6, 2))
  WITH (time = 'at', entity = 'listener');
INSERT INTO plays VALUES
  ('2026-03-01 08:00', 'ida', 'jazz', 'no', 30, 1.50), ('2026-03-01 09:00', 'ida', 'rock', 'se', 200, NULL),
  ('2026-03-01 10:00', 'jon', 'jazz', 'se', NULL, 1.50), ('2026-03-01 11:00', NULL, 'folk', 'no', 7, NULL),
  ('2026-03-02 08:00', 'ida', 'jazz', 'se', 30, 0.25), ('2026-03-02 09:00', 'kim', NULL, 'no', 90, NULL),
  ('2026-03-02 10:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO plays VALUES ('2026-03-01 23:59:59.999999', 'kim', 'rock', NULL, 1, 9.00), ('2026-03-03 00:00', 'jon', 'rock', 'no', 200, 1.50);
CREATE TABLE badges (listener BIGINT, level SMALLINT) WITH (entity = 'listener');
INSERT INTO badges VALUES (1, 1), (1, 2), (2, NULL), (NULL, 2), (3, 2), (-9223372036854775807, 1);

-- Several distinct counts at once, each under its own condition
SELECT count(DISTINCT CASE WHEN genre = 'jazz' THEN listener END), count(DISTINCT CASE WHEN genre = 'rock' THEN listener END),
  count(DISTINCT CASE WHEN secs > 1000 THEN listener END), count(DISTINCT listener) FROM plays;
--| 2 | 3 | 0 | 3 |
SELECT country, count(DISTINCT CASE WHEN at < '2026-03-02' THEN listener END), count(DISTINCT CASE WHEN at >= '2026-03-02' THEN listener END)
  FROM plays GROUP BY country;
--| no | 1 | 2 |
--| se | 2 | 1 |
--| NULL | 1 | 0 |
SELECT count(DISTINCT CASE WHEN secs > 50 THEN listener ELSE 'short' END), count(DISTINCT CASE WHEN secs > 50 THEN listener ELSE genre END),
  count(DISTINCT CASE genre WHEN 'jazz' THEN listener WHEN 'rock' THEN listener END), count(DISTINCT nullif(listener, 'ida')) FROM plays;
--| 4 | 6 | 3 | 2 |
SELECT count(DISTINCT listener), count(DISTINCT genre), count(DISTINCT secs), sum(DISTINCT secs), sum(DISTINCT fee), count(DISTINCT at::date) FROM plays;
--| 3 | 3 | 5 | 328 | 10.75 | 3 |
SELECT listener, count(DISTINCT CASE WHEN secs > 50 THEN genre END), count(DISTINCT CASE WHEN secs <= 50 THEN listener END) FROM plays GROUP BY listener;
--| ida | 1 | 1 |
--| jon | 1 | 0 |
--| kim | 0 | 1 |
--| NULL | 0 | 0 |
SELECT count(DISTINCT CASE WHEN level = 1 THEN listener END), count(DISTINCT CASE WHEN level = 2 THEN listener END) FROM badges;
--| 2 | 2 |

-- Distinct counts do not add up to their subtotals
SELECT genre, grouping(genre), count(DISTINCT listener), count(*) FROM plays GROUP BY ROLLUP (genre);
--| folk | 0 | 0 | 1 |
--| jazz | 0 | 2 | 3 |
--| rock | 0 | 3 | 3 |
--| NULL | 0 | 1 | 2 |
--| NULL | 1 | 3 | 9 |
SELECT genre, country, grouping(genre, country), count(DISTINCT listener), sum(DISTINCT secs) FROM plays GROUP BY CUBE (genre, country);
--| folk | no | 0 | 0 | 7 |
--| folk | NULL | 1 | 0 | 7 |
--| jazz | no | 0 | 1 | 30 |
--| jazz | se | 0 | 2 | 30 |
--| jazz | NULL | 1 | 2 | 30 |
--| rock | no | 0 | 1 | 200 |
--| rock | se | 0 | 1 | 200 |
--| rock | NULL | 0 | 1 | 1 |
--| rock | NULL | 1 | 3 | 201 |
--| NULL | no | 0 | 1 | 90 |
--| NULL | NULL | 0 | 0 | NULL |
--| NULL | NULL | 1 | 1 | 90 |
--| NULL | NULL | 3 | 3 | 328 |
--| NULL | no | 2 | 3 | 327 |
--| NULL | se | 2 | 2 | 230 |
--| NULL | NULL | 2 | 1 | 1 |
SELECT listener, grouping(listener), count(DISTINCT listener), count(DISTINCT genre) FROM plays GROUP BY ROLLUP (listener);
--| ida | 0 | 1 | 2 |
--| jon | 0 | 1 | 2 |
--| kim | 0 | 1 | 1 |
--| NULL | 0 | 0 | 1 |
--| NULL | 1 | 3 | 3 |
SELECT at::date, country, count(DISTINCT listener) FILTER (WHERE secs > 20) FROM plays GROUP BY GROUPING SETS ((at::date), (country), (), ());
--| 2026-03-01 | NULL | 1 |
--| 2026-03-02 | NULL | 2 |
--| 2026-03-03 | NULL | 1 |
--| NULL | NULL | 3 |
--| NULL | NULL | 3 |
--| NULL | no | 3 |
--| NULL | se | 1 |
--| NULL | NULL | 0 |
SELECT level, count(DISTINCT listener) FROM badges GROUP BY ROLLUP (level) HAVING count(DISTINCT listener) > 1;
--| 1 | 2 |
--| 2 | 2 |
--| NULL | 4 |
SELECT count(DISTINCT listener), count(*) FROM (SELECT listener FROM plays GROUP BY CUBE (listener, genre)) t;
--| 3 | 17 |

-- A filter belongs to its own aggregate
SELECT sum(secs), count(*), count(DISTINCT listener) FILTER (WHERE secs > 100), max(fee) FILTER (WHERE secs < 100) FROM plays;
--| 558 | 9 | 2 | 9.00 |
SELECT genre, sum(secs), count(DISTINCT listener) FILTER (WHERE fee > 5), sum(fee) FILTER (WHERE false) FROM plays GROUP BY genre;
--| folk | 7 | 0 | NULL |
--| jazz | 60 | 0 | NULL |
--| rock | 401 | 1 | NULL |
--| NULL | 90 | 0 | NULL |
SELECT count(DISTINCT listener) FILTER (WHERE fee > 1), count(DISTINCT listener) FILTER (WHERE NOT fee > 1),
  count(DISTINCT genre) FILTER (WHERE fee IS NULL), avg(secs) FROM plays;
--| 3 | 1 | 2 | 79.7142857142857143 |
SELECT listener, count(DISTINCT listener) FILTER (WHERE genre = 'jazz'), sum(secs) FROM plays GROUP BY listener;
--| ida | 1 | 260 |
--| jon | 1 | 200 |
--| kim | 0 | 91 |
--| NULL | 0 | 7 |

-- Conditions of a WHERE meet on one row, and those of a set operation or a HAVING on one entity
SELECT count(DISTINCT listener) FROM plays WHERE genre = 'rock' AND secs = 30;
--| 0 |
SELECT count(DISTINCT listener) FROM plays WHERE genre = 'jazz' AND country = 'no' AND at >= '2026-03-02';
--| 0 |
SELECT count(DISTINCT listener) FROM plays WHERE genre = 'jazz' AND genre = 'rock';
--| 0 |
SELECT count(DISTINCT listener) FROM plays WHERE NOT genre = 'jazz';
--| 3 |
SELECT count(*) FROM (SELECT listener FROM plays WHERE genre = 'rock' INTERSECT SELECT listener FROM plays WHERE secs = 30) t;
--| 1 |
SELECT listener FROM plays WHERE country = 'no' EXCEPT SELECT listener FROM plays WHERE genre = 'jazz';
--| kim |
--| NULL |
SELECT listener FROM plays WHERE genre = 'folk' INTERSECT SELECT listener FROM plays WHERE country IS NULL;
--| NULL |
SELECT listener FROM plays GROUP BY listener HAVING bool_or(genre = 'rock') AND bool_or(secs = 30);
--| ida |

-- NOT IN, where a NULL on either side or an empty subquery decides
SELECT count(*) FROM (VALUES ('ida'), ('una'), (NULL)) t (name) WHERE name NOT IN (SELECT listener FROM plays);
--| 0 |
SELECT name, name IN (SELECT listener FROM plays), name NOT IN (SELECT listener FROM plays WHERE genre = 'jazz'),
  name NOT IN (SELECT listener FROM plays WHERE secs < 0) FROM (VALUES ('ida'), ('una'), (NULL)) t (name);
--| ida | t | f | t |
--| una | NULL | t | t |
--| NULL | NULL | NULL | t |
SELECT listener FROM plays WHERE listener NOT IN (SELECT listener FROM plays WHERE genre = 'folk');
SELECT listener FROM plays WHERE listener NOT IN (SELECT listener FROM plays WHERE genre = 'jazz');
--| kim |
--| kim |
SELECT count(*) FROM plays WHERE listener NOT IN (SELECT listener FROM plays WHERE secs < 0);
--| 9 |
SELECT listener FROM plays p WHERE listener NOT IN (SELECT listener FROM plays WHERE country = p.country AND secs < p.secs);
--| jon |
--| NULL |
--| ida |
--| NULL |
--| kim |
SELECT count(*) FROM plays p WHERE NOT EXISTS (SELECT 1 FROM plays WHERE listener = p.listener AND genre = 'jazz');
--| 4 |
SELECT count(*) FILTER (WHERE listener NOT IN ('ida', NULL)), count(*) FILTER (WHERE listener IN ('ida', NULL)),
  count(*) FILTER (WHERE listener NOT IN ('ida', 'jon')) FROM plays;
--| 0 | 3 | 2 |
SELECT listener, level FROM badges WHERE (listener, level) NOT IN (SELECT listener, level + 1 FROM badges);
--| 1 | 1 |
--| 3 | 2 |
--| -9223372036854775807 | 1 |
SELECT listener, listener <> ALL (SELECT listener FROM badges WHERE level = 2), level > ALL (SELECT level FROM badges WHERE listener = 9) FROM badges;
--| 1 | f | t |
--| 1 | f | t |
--| 2 | NULL | t |
--| NULL | NULL | t |
--| 3 | f | t |
--| -9223372036854775807 | NULL | t |

-- No rows: one group without keys, and none with them
SELECT count(*), count(secs), count(DISTINCT listener), sum(secs), sum(DISTINCT fee), avg(secs), min(at), max(genre) FROM plays WHERE genre = 'polka';
--| 0 | 0 | 0 | NULL | NULL | NULL | NULL | NULL |
SELECT count(*), count(DISTINCT listener), sum(secs) FROM plays WHERE at > '2030-01-01';
--| 0 | 0 | NULL |
SELECT count(*), count(DISTINCT listener), sum(secs) FROM plays WHERE false;
--| 0 | 0 | NULL |
SELECT count(*), count(DISTINCT listener), sum(secs) FROM plays WHERE listener = 'una';
--| 0 | 0 | NULL |
SELECT count(*), count(DISTINCT uid), sum(n) FROM nothing;
--| 0 | 0 | NULL |
SELECT genre, count(*) FROM plays WHERE genre = 'polka' GROUP BY genre;
SELECT 'all', count(*) FROM plays WHERE genre = 'polka' GROUP BY 1;
SELECT genre, count(DISTINCT listener), sum(secs) FROM plays WHERE genre = 'polka' GROUP BY ROLLUP (genre);
--| NULL | 0 | NULL |
SELECT count(*) FROM plays WHERE genre = 'polka' HAVING count(*) = 0;
--| 0 |
SELECT count(*) FROM (SELECT sum(secs) FROM plays WHERE false) t;
--| 1 |
SELECT listener, (SELECT count(*) FROM plays WHERE secs = level), (SELECT sum(secs) FROM plays WHERE secs = level) FROM badges;
--| 1 | 1 | 1 |
--| 1 | 0 | NULL |
--| 2 | 0 | NULL |
--| NULL | 0 | NULL |
--| 3 | 0 | NULL |
--| -9223372036854775807 | 1 | 1 |
SELECT count(secs), sum(secs), avg(secs) FROM plays WHERE secs IS NULL;
--| 0 | NULL | NULL |

-- A key that a filter fixes is still NULL in a subtotal
SELECT genre, count(*) FROM plays WHERE genre = 'jazz' GROUP BY GROUPING SETS ((genre), ());
--| jazz | 3 |
--| NULL | 3 |
SELECT listener, genre, count(*) FROM plays WHERE listener = 'ida' AND genre IN ('jazz') GROUP BY CUBE (listener, genre);
--| ida | jazz | 2 |
--| ida | NULL | 2 |
--| NULL | NULL | 2 |
--| NULL | jazz | 2 |
SELECT genre, upper(genre), genre IS NULL, sum(secs) FROM plays WHERE genre IS NOT NULL GROUP BY ROLLUP (genre);
--| NULL | NULL | t | 468 |
--| rock | ROCK | f | 401 |
--| folk | FOLK | f | 7 |
--| jazz | JAZZ | f | 60 |
SELECT * FROM (SELECT genre, count(*) FROM plays GROUP BY ROLLUP (genre)) t WHERE genre IS NULL;
--| NULL | 9 |
--| NULL | 2 |
SELECT * FROM (SELECT genre, country, count(*) FROM plays GROUP BY CUBE (genre, country)) t WHERE genre = 'jazz';
--| jazz | se | 2 |
--| jazz | no | 1 |
--| jazz | NULL | 3 |
SELECT genre, count(*) FROM plays GROUP BY ROLLUP (genre) HAVING genre IS DISTINCT FROM 'jazz';
--| NULL | 9 |
--| NULL | 2 |
--| rock | 3 |
--| folk | 1 |
SELECT kind, count(*) FROM (SELECT 'play' AS kind FROM plays) t GROUP BY ROLLUP (kind);
--| NULL | 9 |
--| play | 9 |
SELECT at::date, count(*) FROM plays WHERE at::date = '2026-03-01' GROUP BY ROLLUP (at::date);
--| 2026-03-01 | 5 |
--| NULL | 5 |
SELECT secs, sum(secs), count(secs) FROM plays WHERE secs = 30 GROUP BY ROLLUP (secs);
--| 30 | 60 | 2 |
--| NULL | 60 | 2 |

-- An average of integers has a fraction
SELECT avg(secs), avg(secs::smallint), avg(secs::bigint), avg(DISTINCT secs), avg(-secs), avg(fee), sum(secs) / count(secs) FROM plays;
--| 79.7142857142857143 | 79.7142857142857143 | 79.7142857142857143 | 65.6000000000000000 | -79.7142857142857143 | 2.7500000000000000 | 79 |
SELECT level, avg(level), avg(listener) FROM badges WHERE listener > 0 GROUP BY ROLLUP (level);
--| NULL | 1.6666666666666667 | 1.7500000000000000 |
--| NULL | NULL | 2.0000000000000000 |
--| 2 | 2.0000000000000000 | 2.0000000000000000 |
--| 1 | 1.00000000000000000000 | 1.00000000000000000000 |
SELECT avg(n) FROM (VALUES (9223372036854775807), (9223372036854775806), (9223372036854775805)) t (n);
--| 9223372036854775806 |
SELECT avg(n) FROM (VALUES (9007199254740993), (-9007199254740992), (2)) t (n);
--| 1.00000000000000000000 |

-- Sums outgrow their terms
SELECT sum(n), sum(-n), sum(DISTINCT n - i) FROM (VALUES (9000000000000000000, 1), (9000000000000000000, 2), (9000000000000000000, 3)) t (n, i);
--| 27000000000000000000 | -27000000000000000000 | 26999999999999999994 |
SELECT sum(n) FROM (VALUES (9223372036854775807), (1), (-9223372036854775807)) t (n);
--| 1 |
SELECT sum(n), sum(m) FROM (VALUES (2147483647, 32767::smallint), (2147483647, 32767::smallint)) t (n, m);
--| 4294967294 | 65534 |
SELECT level, sum(listener - 1), sum(9223372036854775807) FROM badges GROUP BY ROLLUP (level);
--| NULL | -9223372036854775805 | 55340232221128654842 |
--| NULL | 1 | 9223372036854775807 |
--| 2 | 2 | 27670116110564327421 |
--| 1 | -9223372036854775808 | 18446744073709551614 |
SELECT sum(999999999999999999::decimal(18, 0)), sum(9000000000000000000) FROM generate_series(1, 1000);
--| 999999999999999999000 | 9000000000000000000000 |
SELECT listener + listener FROM badges;
--! 22003

-- Both zeros are one value, and so are all NaNs, which are the greatest
CREATE TABLE readings (id INTEGER, d DOUBLE PRECISION, r REAL) WITH (entity = 'id');
INSERT INTO readings VALUES (1, '0', '-0'), (2, '-0', '0'), (3, 'NaN', 'NaN'), (4, 'NaN', 'NaN'), (5, 'Infinity', '-Infinity'), (6, NULL, NULL);
SELECT count(DISTINCT d), count(DISTINCT r), count(DISTINCT -d), count(DISTINCT d - d), count(DISTINCT (d, r)) FROM readings;
--| 3 | 3 | 3 | 2 | 4 |
SELECT abs(d), count(*) FROM readings GROUP BY d;
--| NULL | 1 |
--| 0 | 2 |
--| Infinity | 1 |
--| NaN | 2 |
SELECT a.id, b.id FROM readings a JOIN readings b ON a.d = b.r;
--| 1 | 1 |
--| 1 | 2 |
--| 2 | 1 |
--| 2 | 2 |
--| 3 | 3 |
--| 3 | 4 |
--| 4 | 3 |
--| 4 | 4 |
SELECT id FROM readings WHERE d = 0 OR d = 'NaN';
--| 1 |
--| 2 |
--| 3 |
--| 4 |
SELECT id FROM readings WHERE r IN ('-0', 'NaN', 7, 8, 9);
--| 1 |
--| 2 |
--| 3 |
--| 4 |
SELECT id FROM readings WHERE d > 'Infinity' OR d < 0;
--| 3 |
--| 4 |
SELECT id FROM readings WHERE -d IN (SELECT d FROM readings);
--| 1 |
--| 2 |
--| 3 |
--| 4 |
SELECT count(*) FROM (SELECT d FROM readings UNION SELECT -d FROM readings) t;
--| 5 |
SELECT count(*) FROM (SELECT d FROM readings EXCEPT ALL SELECT -d FROM readings) t;
--| 1 |
SELECT id FROM readings ORDER BY d DESC, id;
--| 6 |
--| 3 |
--| 4 |
--| 5 |
--| 1 |
--| 2 |
SELECT id FROM readings ORDER BY d, id LIMIT 4;
--| 1 |
--| 2 |
--| 5 |
--| 3 |
SELECT max(d), min(r), max(r), greatest(min(d), 'NaN') FROM readings;
--| NaN | -Infinity | NaN | NaN |

-- What binds to what
SELECT 1.4 + 1.6::integer, 1.6::integer + 1.4, 10 * 0.26::integer, (10 * 0.26)::integer, -1.5::integer, 7 / 2::numeric, '1' || 2::text;
--| 3.4 | 3.4 | 0 | 3 | -2 | 3.5000000000000000 | 12 |
SELECT -2147483648::bigint, - 2 ^ 2, 2 ^ 3 ^ 2, 2 * 3 % 4, 7 - 2 - 1, 1.5::integer::text || 'x';
--| -2147483648 | 4 | 64 | 2 | 4 | 2x |
SELECT -32768::smallint;
--! 22003
SELECT 'a' || 1 + 2, 'a' || 'b' = 'ab', NOT 1 = 2, NOT NULL IS NULL, 1 = 2 IS NULL, true OR false AND false, 1 + 1 BETWEEN 1 AND 2 AND true;
--| a3 | t | t | f | f | t | t |
SELECT secs + fee::integer, secs < 31 + fee::integer FROM plays WHERE fee IS NOT NULL;
--| 32 | t |
--| NULL | NULL |
--| 30 | t |
--| 10 | t |
--| 202 | f |

-- Days without a midnight, with two, and of 23 or 25 hours
SELECT date_trunc('day', t, 'America/Sao_Paulo') AT TIME ZONE 'UTC' FROM (VALUES (TIMESTAMPTZ '2017-10-15 02:59:59+00'), ('2017-10-15 03:00+00'),
  ('2017-10-15 20:00+00'), ('2018-02-18 01:30+00'), ('2018-02-18 02:30+00'), ('2018-02-18 03:00+00')) v (t);
--| 2017-10-14 03:00:00 |
--| 2017-10-15 03:00:00 |
--| 2017-10-15 03:00:00 |
--| 2018-02-17 02:00:00 |
--| 2018-02-17 02:00:00 |
--| 2018-02-18 03:00:00 |
SELECT date_trunc('day', t, 'America/Havana') AT TIME ZONE 'UTC' FROM (VALUES (TIMESTAMPTZ '2023-03-12 12:00+00'), ('2023-11-05 04:30+00'),
  ('2023-11-05 05:30+00'), ('2023-11-05 15:00+00')) v (t);
--| 2023-03-12 05:00:00 |
--| 2023-11-05 05:00:00 |
--| 2023-11-05 05:00:00 |
--| 2023-11-05 05:00:00 |
SELECT date_trunc('month', TIMESTAMPTZ '2017-10-20 12:00+00', 'America/Asuncion') AT TIME ZONE 'UTC',
  date_trunc('week', TIMESTAMPTZ '2021-03-24 12:00+00', 'Asia/Tehran') AT TIME ZONE 'UTC',
  date_trunc('hour', TIMESTAMPTZ '2026-01-01 00:10+00', 'Asia/Kathmandu') AT TIME ZONE 'UTC';
--| 2017-10-01 04:00:00 | 2021-03-21 20:30:00 | 2025-12-31 23:15:00 |
CREATE TABLE ticks (at TIMESTAMPTZ, id INTEGER) WITH (time = 'at', entity = 'id');
INSERT INTO ticks SELECT t, n % 3 FROM generate_series(TIMESTAMPTZ '2017-10-14 00:00+00', '2017-10-16 12:00+00', '4 hours') WITH ORDINALITY AS s (t, n);
SET TIME ZONE 'America/Sao_Paulo';
SELECT date_trunc('day', at), at::date, count(*), count(DISTINCT id) FROM ticks GROUP BY 1, 2;
--| 2017-10-13 00:00:00-03 | 2017-10-13 | 1 | 1 |
--| 2017-10-14 00:00:00-03 | 2017-10-14 | 6 | 3 |
--| 2017-10-15 01:00:00-02 | 2017-10-15 | 6 | 3 |
--| 2017-10-16 00:00:00-02 | 2017-10-16 | 3 | 3 |
SELECT count(*) FROM ticks WHERE at >= DATE '2017-10-15' AND at < DATE '2017-10-16';
--| 6 |
SELECT DATE '2017-10-15'::timestamptz, TIMESTAMPTZ '2017-10-14 00:00' + INTERVAL '1 day', TIMESTAMPTZ '2017-10-16' - TIMESTAMPTZ '2017-10-14';
--| 2017-10-15 01:00:00-02 | 2017-10-15 01:00:00-02 | 1 day 23:00:00 |
SET TIME ZONE 'Pacific/Apia';
SELECT t::date, date_trunc('day', t) FROM (VALUES (TIMESTAMPTZ '2011-12-30 09:59+00'), ('2011-12-30 10:00+00')) v (t);
--| 2011-12-29 | 2011-12-29 00:00:00-10 |
--| 2011-12-31 | 2011-12-31 00:00:00+14 |
SET TIME ZONE 'UTC';

-- Times before 1970 round down too
CREATE TABLE antiques (at TIMESTAMP, id INTEGER) WITH (time = 'at', entity = 'id');
INSERT INTO antiques VALUES ('1969-12-31 23:59:59.999999', 1), ('1970-01-01 00:00', 1), ('1969-12-28 23:30:30.5', 2), ('1969-12-29 00:00', 2),
  ('1970-01-04 12:00', 3), ('1900-03-01 00:00:00.25', 3), ('1582-10-10 01:02:03', 4);
SELECT at::date, date_trunc('second', at), date_trunc('minute', at), date_trunc('hour', at), date_trunc('day', at), date_trunc('week', at),
  date_trunc('month', at), date_trunc('quarter', at), date_trunc('year', at) FROM antiques;
--| 1969-12-31 | 1969-12-31 23:59:59 | 1969-12-31 23:59:00 | 1969-12-31 23:00:00 | 1969-12-31 00:00:00 | 1969-12-29 00:00:00 | 1969-12-01 00:00:00 | 1969-10-01 00:00:00 | 1969-01-01 00:00:00 |
--| 1970-01-01 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 | 1969-12-29 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 |
--| 1969-12-28 | 1969-12-28 23:30:30 | 1969-12-28 23:30:00 | 1969-12-28 23:00:00 | 1969-12-28 00:00:00 | 1969-12-22 00:00:00 | 1969-12-01 00:00:00 | 1969-10-01 00:00:00 | 1969-01-01 00:00:00 |
--| 1969-12-29 | 1969-12-29 00:00:00 | 1969-12-29 00:00:00 | 1969-12-29 00:00:00 | 1969-12-29 00:00:00 | 1969-12-29 00:00:00 | 1969-12-01 00:00:00 | 1969-10-01 00:00:00 | 1969-01-01 00:00:00 |
--| 1970-01-04 | 1970-01-04 12:00:00 | 1970-01-04 12:00:00 | 1970-01-04 12:00:00 | 1970-01-04 00:00:00 | 1969-12-29 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00 |
--| 1900-03-01 | 1900-03-01 00:00:00 | 1900-03-01 00:00:00 | 1900-03-01 00:00:00 | 1900-03-01 00:00:00 | 1900-02-26 00:00:00 | 1900-03-01 00:00:00 | 1900-01-01 00:00:00 | 1900-01-01 00:00:00 |
--| 1582-10-10 | 1582-10-10 01:02:03 | 1582-10-10 01:02:00 | 1582-10-10 01:00:00 | 1582-10-10 00:00:00 | 1582-10-04 00:00:00 | 1582-10-01 00:00:00 | 1582-10-01 00:00:00 | 1582-01-01 00:00:00 |
SELECT extract(epoch FROM at), extract(dow FROM at), extract(hour FROM at), extract(second FROM at), extract(week FROM at),
  to_char(at, 'YYYY-MM-DD HH24:MI:SS.MS') FROM antiques;
--| -0.000001 | 3 | 23 | 59.999999 | 1 | 1969-12-31 23:59:59.999 |
--| 0.000000 | 4 | 0 | 0.000000 | 1 | 1970-01-01 00:00:00.000 |
--| -260969.500000 | 0 | 23 | 30.500000 | 52 | 1969-12-28 23:30:30.500 |
--| -259200.000000 | 1 | 0 | 0.000000 | 1 | 1969-12-29 00:00:00.000 |
--| 302400.000000 | 0 | 12 | 0.000000 | 1 | 1970-01-04 12:00:00.000 |
--| -2203891199.750000 | 4 | 0 | 0.250000 | 9 | 1900-03-01 00:00:00.250 |
--| -12219721077.000000 | 0 | 1 | 3.000000 | 40 | 1582-10-10 01:02:03.000 |
SELECT date_trunc('week', at), count(*), count(DISTINCT id) FROM antiques GROUP BY 1;
--| 1582-10-04 00:00:00 | 1 | 1 |
--| 1900-02-26 00:00:00 | 1 | 1 |
--| 1969-12-22 00:00:00 | 1 | 1 |
--| 1969-12-29 00:00:00 | 4 | 3 |
SELECT id FROM antiques WHERE at::date = '1969-12-31';
--| 1 |
SELECT date_bin('7 hours', at, TIMESTAMP '2000-01-01') FROM antiques;
--| 1969-12-31 23:00:00 |
--| 1969-12-31 23:00:00 |
--| 1969-12-28 18:00:00 |
--| 1969-12-28 18:00:00 |
--| 1970-01-04 11:00:00 |
--| 1900-02-28 23:00:00 |
--| 1582-10-09 21:00:00 |
SELECT to_timestamp(-0.5), DATE '1969-12-31' - DATE '1970-01-02', date_trunc('day', TIMESTAMPTZ '1969-12-31 20:00+00', 'Asia/Tokyo');
--| 1969-12-31 23:59:59.5+00 | -2 | 1969-12-31 15:00:00+00 |
DROP TABLE plays, badges, readings, ticks, antiques;
