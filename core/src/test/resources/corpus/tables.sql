-- Making, filling and dropping tables, and every type at its ends.

CREATE TABLE every (id BIGINT, b BOOLEAN, s SMALLINT, i INTEGER, r REAL, d DOUBLE PRECISION, n DECIMAL(18, 4),
  w DECIMAL(38, 10), v VARCHAR, day DATE, ts TIMESTAMP, tz TIMESTAMPTZ, span INTERVAL) WITH (time = 'tz', entity = 'id');
INSERT INTO every VALUES
  (9223372036854775807, true, 32767, 2147483647, 3.4e38, 1.7976931348623157e308, 99999999999999.9999,
   9999999999999999999999999999.9999999999, '北京 😀', '9999-12-31', '9999-12-31 23:59:59.999999', '2026-06-01 12:00:00+08', '1 year 2 mons 3 days 04:05:06.7'),
  (-9223372036854775808, false, -32768, -2147483648, -0.1, 1e-300, -99999999999999.9999,
   -9999999999999999999999999999.9999999999, '', '0001-01-01', '1969-12-31 23:59:59.999999', '1901-01-01 00:00:00+00', '-1 day +00:00:01'),
  (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
SELECT * FROM every;
--| 9223372036854775807 | t | 32767 | 2147483647 | 3.4e+38 | 1.7976931348623157e+308 | 99999999999999.9999 | 9999999999999999999999999999.9999999999 | 北京 😀 | 9999-12-31 | 9999-12-31 23:59:59.999999 | 2026-06-01 04:00:00+00 | 1 year 2 mons 3 days 04:05:06.7 |
--| -9223372036854775808 | f | -32768 | -2147483648 | -0.1 | 1e-300 | -99999999999999.9999 | -9999999999999999999999999999.9999999999 |  | 0001-01-01 | 1969-12-31 23:59:59.999999 | 1901-01-01 00:00:00+00 | -1 days +00:00:01 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT min(id), max(id), sum(id), sum(s), sum(i), sum(n), sum(w), max(w), min(day), max(ts), min(tz), max(span), min(span) FROM every;
--| -9223372036854775808 | 9223372036854775807 | -1 | -1 | -1 | 0.0000 | 0.0000000000 | 9999999999999999999999999999.9999999999 | 0001-01-01 | 9999-12-31 23:59:59.999999 | 1901-01-01 00:00:00+00 | 1 year 2 mons 3 days 04:05:06.7 | -1 days +00:00:01 |
SELECT count(DISTINCT id), count(DISTINCT b), count(DISTINCT r), count(DISTINCT w), count(DISTINCT v), count(DISTINCT span) FROM every;
--| 2 | 2 | 2 | 2 | 2 | 2 |
SELECT s FROM every WHERE id = -9223372036854775808;
--| -32768 |
SELECT s FROM every WHERE id > 0 AND w > 1 AND span > '1 year' AND v <> '' AND b AND r > 1 AND day > '2000-01-01';
--| 32767 |
SELECT count(*) FROM every a JOIN every b ON a.w = b.w AND a.span = b.span AND a.d = b.d AND a.b = b.b;
--| 2 |

-- A value is converted for its column, and a failed INSERT adds no row.
INSERT INTO every (n, s, id) VALUES (1.00005, 2.5, '7');
INSERT INTO every (s) VALUES (1), (32768);
--! 22003
INSERT INTO every (n) VALUES (1e14);
--! 22003
INSERT INTO every (i) VALUES ('many');
--! 22P02
INSERT INTO every (day) VALUES (5);
--! 42804
INSERT INTO every (s) SELECT 100 / (ms - 1) FROM hits;
--! 22012
INSERT INTO every (s, i) VALUES (1);
--! 42601
INSERT INTO every (absent) VALUES (1);
--! 42703
INSERT INTO every (s, s) VALUES (1, 1);
--! 42701
SELECT id, s, n, v FROM every;
--| 9223372036854775807 | 32767 | 99999999999999.9999 | 北京 😀 |
--| -9223372036854775808 | -32768 | -99999999999999.9999 |  |
--| NULL | NULL | NULL | NULL |
--| 7 | 3 | 1.0001 | NULL |
INSERT INTO every SELECT * FROM every;
SELECT id, count(*) FROM every GROUP BY id;
--| NULL | 2 |
--| -9223372036854775808 | 2 |
--| 7 | 2 |
--| 9223372036854775807 | 2 |
CREATE TABLE every (x INTEGER);
--! 42P07
CREATE TABLE IF NOT EXISTS every (x INTEGER);
DROP TABLE every;
SELECT * FROM every;
--! 42P01
DROP TABLE every;
--! 42P01
DROP TABLE IF EXISTS every;
CREATE TABLE every (x INTEGER, x INTEGER);
--! 42701
CREATE TABLE every (x NUMBERISH);
--! 42704

CREATE TABLE every AS SELECT uid, ts::date AS day, count(*) AS n, sum(paid) AS paid FROM hits GROUP BY 1, 2;
SELECT day, count(DISTINCT uid), sum(n), sum(paid) FROM every GROUP BY day;
--| 2026-01-01 | 3 | 6 | 9.99 |
--| 2026-01-02 | 2 | 3 | 20.01 |
--| 2026-01-09 | 1 | 2 | 19.98 |
--| 2026-02-01 | 1 | 1 | -3.50 |
--| NULL | 1 | 1 | NULL |
SELECT count(*) FROM every e JOIN hits h ON e.uid = h.uid AND e.day = h.ts::date;
--| 10 |
CREATE TABLE unfilled AS SELECT * FROM hits WHERE false;
SELECT count(*), max(paid) FROM unfilled;
--| 0 | NULL |

-- Everyday words are column names.
CREATE TABLE words ("user" VARCHAR, time TIMESTAMP, date DATE, value INTEGER, count INTEGER, language VARCHAR, year INTEGER, "Two Words" INTEGER);
INSERT INTO words VALUES ('u', '2026-01-01 10:00', '2026-01-02', 1, 2, 'en', 3, 4);
SELECT words.user, time, date, value + count, language, year, "Two Words" FROM words;
--| u | 2026-01-01 10:00:00 | 2026-01-02 | 3 | en | 3 | 4 |
-- postgres: SELECT "user", value, "Two Words" FROM words
SELECT user, VALUE, "two words" FROM Words;
--| u | 1 | 4 |
