-- Casts, and the text of each type.

SELECT x::integer, x::bigint, x::decimal(4, 0), x::float8, x::float8::integer, x::real::smallint
FROM (VALUES (0.5), (1.5), (2.5), (-2.5), (-0.4), (NULL)) t (x);
--| 1 | 1 | 1 | 0.5 | 0 | 0 |
--| 2 | 2 | 2 | 1.5 | 2 | 2 |
--| 3 | 3 | 3 | 2.5 | 2 | 2 |
--| -3 | -3 | -3 | -2.5 | -2 | -2 |
--| 0 | 0 | 0 | -0.4 | 0 | 0 |
--| NULL | NULL | NULL | NULL | NULL | NULL |
SELECT s::float8::decimal(20, 2), s::real::decimal(30, 8) FROM (VALUES ('2.675'), ('1.005'), ('-0.125'), ('1e15'), ('0.1')) t (s);
--| 2.68 | 2.67500000 |
--| 1.01 | 1.00500000 |
--| -0.13 | -0.12500000 |
--| 1000000000000000.00 | 1000000000000000.00000000 |
--| 0.10 | 0.10000000 |
SELECT s::float8::varchar, s::real::varchar
FROM (VALUES ('1'), ('-0'), ('100000'), ('1e6'), ('123456789012345'), ('1e15'), ('0.0001'), ('1.5e-5'), (' 1.25 '), ('-Infinity'), ('nan')) t (s);
--| 1 | 1 |
--| -0 | -0 |
--| 100000 | 100000 |
--| 1000000 | 1e+06 |
--| 123456789012345 | 1.2345679e+14 |
--| 1e+15 | 1e+15 |
--| 0.0001 | 0.0001 |
--| 1.5e-05 | 1.5e-05 |
--| 1.25 | 1.25 |
--| -Infinity | -Infinity |
--| NaN | NaN |
SELECT s::decimal(6, 2)::varchar FROM (VALUES ('1'), ('+1.005'), ('-.994'), ('1e2'), ('12345e-5'), ('-0.001'), ('0009999.994'), ('5.')) t (s);
--| 1.00 |
--| 1.01 |
--| -0.99 |
--| 100.00 |
--| 0.12 |
--| 0.00 |
--| 9999.99 |
--| 5.00 |
SELECT s::bigint FROM (VALUES (' 12 '), ('+7'), ('-0'), ('00501'), ('9223372036854775807'), ('-9223372036854775808')) t (s);
--| 12 |
--| 7 |
--| 0 |
--| 501 |
--| 9223372036854775807 |
--| -9223372036854775808 |
SELECT s::boolean, s::boolean::varchar, s::boolean::integer FROM (VALUES ('t'), ('FALSE'), (' yes '), ('off'), ('1')) t (s);
--| t | true | 1 |
--| f | false | 0 |
--| t | true | 1 |
--| f | false | 0 |
--| t | true | 1 |
SELECT 2::boolean, 0::boolean, CAST(NULL AS DATE), CAST(12 AS TEXT) || '!', 9007199254740993::float8::bigint, 16777217::real;
--| t | f | NULL | 12! | 9007199254740992 | 1.6777216e+07 |
SELECT 32768::smallint;
--! 22003
SELECT 2147483647.5::integer;
--! 22003
SELECT 9223372036854775807::float8::bigint;
--! 22003
SELECT 'NaN'::float8::integer;
--! 22003
SELECT 99.995::decimal(4, 2);
--! 22003
SELECT 1e39::float8::real;
--! 22003
SELECT '9223372036854775808'::bigint;
--! 22003
SELECT '1e400'::float8;
--! 22003
SELECT '1.5'::integer;
--! 22P02
SELECT ''::integer;
--! 22P02
SELECT '1 2'::decimal(5, 2);
--! 22P02
SELECT '1.5d'::float8;
--! 22P02
SELECT '.'::float8;
--! 22P02
SELECT 'maybe'::boolean;
--! 22P02
SELECT os::integer FROM hits;
--! 22P02

SELECT s::date, s::timestamp, s::timestamptz
FROM (VALUES ('2024-02-29'), ('2026-1-2 3:04'), ('2026/01/02 03:04:05.678'), ('2026-01-02T03:04:05Z'), ('20260102'),
  ('2026-01-02 23:30:00-05:30'), ('2026-01-02 03:04:05 +0800'), ('2026-07-02 03:04:05 Europe/Paris'), ('2026-01-02 03:04 PST'),
  ('2026-01-02 12:04 am'), ('2026-01-02 03:04 PM'), ('2026-01-02 24:00:00'), ('2026-01-02 00:00:59.9999999'), ('0044-03-15 BC'), ('12026-01-02')) t (s);
--| 2024-02-29 | 2024-02-29 00:00:00 | 2024-02-29 00:00:00+00 |
--| 2026-01-02 | 2026-01-02 03:04:00 | 2026-01-02 03:04:00+00 |
--| 2026-01-02 | 2026-01-02 03:04:05.678 | 2026-01-02 03:04:05.678+00 |
--| 2026-01-02 | 2026-01-02 03:04:05 | 2026-01-02 03:04:05+00 |
--| 2026-01-02 | 2026-01-02 00:00:00 | 2026-01-02 00:00:00+00 |
--| 2026-01-02 | 2026-01-02 23:30:00 | 2026-01-03 05:00:00+00 |
--| 2026-01-02 | 2026-01-02 03:04:05 | 2026-01-01 19:04:05+00 |
--| 2026-07-02 | 2026-07-02 03:04:05 | 2026-07-02 01:04:05+00 |
--| 2026-01-02 | 2026-01-02 03:04:00 | 2026-01-02 11:04:00+00 |
--| 2026-01-02 | 2026-01-02 00:04:00 | 2026-01-02 00:04:00+00 |
--| 2026-01-02 | 2026-01-02 15:04:00 | 2026-01-02 15:04:00+00 |
--| 2026-01-02 | 2026-01-03 00:00:00 | 2026-01-03 00:00:00+00 |
--| 2026-01-02 | 2026-01-02 00:01:00 | 2026-01-02 00:01:00+00 |
--| 0044-03-15 BC | 0044-03-15 00:00:00 BC | 0044-03-15 00:00:00+00 BC |
--| 12026-01-02 | 12026-01-02 00:00:00 | 12026-01-02 00:00:00+00 |
SELECT t::date, t::varchar, t::date::timestamp FROM (VALUES (TIMESTAMP '1969-12-31 23:59:59.5'), ('1900-03-01 00:00:00.000001')) v (t);
--| 1969-12-31 | 1969-12-31 23:59:59.5 | 1969-12-31 00:00:00 |
--| 1900-03-01 | 1900-03-01 00:00:00.000001 | 1900-03-01 00:00:00 |
SELECT date(ts), date('2026-01-05') FROM hits WHERE uid = 'cy';
--| 2026-01-01 | 2026-01-05 |
--| NULL | 2026-01-05 |
SELECT '2026-02-29'::date;
--! 22008
SELECT '2026-13-01'::date;
--! 22008
SELECT '0000-01-01'::date;
--! 22008
SELECT '2026-01-01 25:00'::timestamp;
--! 22008
SELECT '2026-01-01 10:61'::timestamp;
--! 22008
SELECT '2026-01'::date;
--! 22007
SELECT '2026-01-01 10:00 garbage'::timestamp;
--! 22007

SELECT s::interval FROM (VALUES ('1 day'), ('2 hours 30 minutes'), ('1.5 years'), ('1.75 months'), ('1.5 weeks'), ('-1.5 days'),
  ('90 min'), ('1d 2h'), ('3 days ago'), ('@ 1 mon'), ('1-2'), ('3 04:05:06.5'), ('-04:05'), ('100:00:00'), ('45'), ('0'), ('250 ms'),
  ('-1 year +2 days -3 hours'), ('1 mon -1 day'), ('P1Y2M3DT4H5M6.5S'), ('PT36H'), ('P2W'), ('1 decade 2 centuries')) t (s);
--| 1 day |
--| 02:30:00 |
--| 1 year 6 mons |
--| 1 mon 22 days 12:00:00 |
--| 10 days 12:00:00 |
--| -1 days -12:00:00 |
--| 01:30:00 |
--| 1 day 02:00:00 |
--| -3 days |
--| 1 mon |
--| 1 year 2 mons |
--| 3 days 04:05:06.5 |
--| -04:05:00 |
--| 100:00:00 |
--| 00:00:45 |
--| 00:00:00 |
--| 00:00:00.25 |
--| -1 years +2 days -03:00:00 |
--| 1 mon -1 days |
--| 1 year 2 mons 3 days 04:05:06.5 |
--| 36:00:00 |
--| 14 days |
--| 210 years |
SELECT INTERVAL '1' DAY, INTERVAL '90' MINUTE, INTERVAL '2' YEAR, INTERVAL '1 day' = INTERVAL '24 hours', INTERVAL '1 day'::varchar;
--| 1 day | 01:30:00 | 2 years | t | 1 day |
SELECT '1 fortnight'::interval;
--! 22007
SELECT ''::interval;
--! 22007
-- A size in a cast cuts a text and rounds a time.
SELECT 'abcdef'::varchar(3), CAST(12345 AS character varying(2)), 'Zürich'::varchar(2), NULL::varchar(1);
--| abc | 12 | Zü | NULL |
SELECT page::varchar(2), count(*) FROM hits GROUP BY 1;
--| NULL | 1 |
--| pa | 5 |
--| ca | 2 |
--| ho | 5 |
-- postgres: SELECT ts::varchar(7) FROM hits WHERE uid = 'eve'
SELECT try_cast(ts AS varchar(7)) FROM hits WHERE uid = 'eve';
--| 2026-02 |
SELECT ts::timestamp(0), ts::timestamp(3) with time zone, ts::timestamp(6) FROM hits WHERE uid = 'cy';
--| 2026-01-02 00:00:00 | 2026-01-02 00:00:00+00 | 2026-01-01 23:59:59.999999 |
--| NULL | NULL | NULL |
SELECT '2026-01-01 10:00:00.7895'::timestamp(3), '1960-01-01 10:00:00.26'::timestamptz(1), '2026-01-01'::date::timestamp(0);
--| 2026-01-01 10:00:00.79 | 1960-01-01 10:00:00.3+00 | 2026-01-01 00:00:00 |
