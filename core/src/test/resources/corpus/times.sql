-- Dates, times and intervals, in UTC.

CREATE TABLE times (t TIMESTAMP, span INTERVAL) WITH (time = 't');
INSERT INTO times VALUES ('2024-02-29 13:45:56.789123', '1 year'), ('2026-01-31 00:00:00', '1 mon 1 day 01:00:00'),
  ('2021-01-03 23:59:59.999999', '-36 hours'), ('1969-12-31 23:59:59.5', '14 mons -3 days 00:02:03.5'),
  ('2000-12-31 12:00:00', NULL), ('1600-03-01 06:07:08', '0'), (NULL, '1 day');

SELECT date_trunc('millisecond', t), date_trunc('second', t), date_trunc('minute', t), date_trunc('HOUR', t), date_trunc('day', t) FROM times;
--| 2024-02-29 13:45:56.789 | 2024-02-29 13:45:56 | 2024-02-29 13:45:00 | 2024-02-29 13:00:00 | 2024-02-29 00:00:00 |
--| 2026-01-31 00:00:00 | 2026-01-31 00:00:00 | 2026-01-31 00:00:00 | 2026-01-31 00:00:00 | 2026-01-31 00:00:00 |
--| 2021-01-03 23:59:59.999 | 2021-01-03 23:59:59 | 2021-01-03 23:59:00 | 2021-01-03 23:00:00 | 2021-01-03 00:00:00 |
--| 1969-12-31 23:59:59.5 | 1969-12-31 23:59:59 | 1969-12-31 23:59:00 | 1969-12-31 23:00:00 | 1969-12-31 00:00:00 |
--| 2000-12-31 12:00:00 | 2000-12-31 12:00:00 | 2000-12-31 12:00:00 | 2000-12-31 12:00:00 | 2000-12-31 00:00:00 |
--| 1600-03-01 06:07:08 | 1600-03-01 06:07:08 | 1600-03-01 06:07:00 | 1600-03-01 06:00:00 | 1600-03-01 00:00:00 |
--| NULL | NULL | NULL | NULL | NULL |
SELECT date_trunc('week', t), date_trunc('month', t), date_trunc('quarter', t), date_trunc('years', t) FROM times;
--| 2024-02-26 00:00:00 | 2024-02-01 00:00:00 | 2024-01-01 00:00:00 | 2024-01-01 00:00:00 |
--| 2026-01-26 00:00:00 | 2026-01-01 00:00:00 | 2026-01-01 00:00:00 | 2026-01-01 00:00:00 |
--| 2020-12-28 00:00:00 | 2021-01-01 00:00:00 | 2021-01-01 00:00:00 | 2021-01-01 00:00:00 |
--| 1969-12-29 00:00:00 | 1969-12-01 00:00:00 | 1969-10-01 00:00:00 | 1969-01-01 00:00:00 |
--| 2000-12-25 00:00:00 | 2000-12-01 00:00:00 | 2000-10-01 00:00:00 | 2000-01-01 00:00:00 |
--| 1600-02-28 00:00:00 | 1600-03-01 00:00:00 | 1600-01-01 00:00:00 | 1600-01-01 00:00:00 |
--| NULL | NULL | NULL | NULL |
SELECT date_trunc('decade', t), date_trunc('century', t), date_trunc('millennium', t) FROM times;
--| 2020-01-01 00:00:00 | 2001-01-01 00:00:00 | 2001-01-01 00:00:00 |
--| 2020-01-01 00:00:00 | 2001-01-01 00:00:00 | 2001-01-01 00:00:00 |
--| 2020-01-01 00:00:00 | 2001-01-01 00:00:00 | 2001-01-01 00:00:00 |
--| 1960-01-01 00:00:00 | 1901-01-01 00:00:00 | 1001-01-01 00:00:00 |
--| 2000-01-01 00:00:00 | 1901-01-01 00:00:00 | 1001-01-01 00:00:00 |
--| 1600-01-01 00:00:00 | 1501-01-01 00:00:00 | 1001-01-01 00:00:00 |
--| NULL | NULL | NULL |
-- postgres: SELECT date_trunc('month', t::date::timestamp) FROM times
SELECT date_trunc('month', t::date) FROM times;
--| 2024-02-01 00:00:00 |
--| 2026-01-01 00:00:00 |
--| 2021-01-01 00:00:00 |
--| 1969-12-01 00:00:00 |
--| 2000-12-01 00:00:00 |
--| 1600-03-01 00:00:00 |
--| NULL |
SELECT u, date_trunc(u, t), date_part(u, t) FROM times, (VALUES ('hour'), ('year'), (NULL)) v (u) WHERE t > '2024-01-01';
--| hour | 2024-02-29 13:00:00 | 13 |
--| year | 2024-01-01 00:00:00 | 2024 |
--| NULL | NULL | NULL |
--| hour | 2026-01-31 00:00:00 | 0 |
--| year | 2026-01-01 00:00:00 | 2026 |
--| NULL | NULL | NULL |
SELECT date_bin('15 minutes', t, '2001-01-01'), date_bin(INTERVAL '3 days', t, TIMESTAMP '2030-01-01 06:00') FROM times;
--| 2024-02-29 13:45:00 | 2024-02-29 06:00:00 |
--| 2026-01-31 00:00:00 | 2026-01-28 06:00:00 |
--| 2021-01-03 23:45:00 | 2021-01-03 06:00:00 |
--| 1969-12-31 23:45:00 | 1969-12-29 06:00:00 |
--| 2000-12-31 12:00:00 | 2000-12-31 06:00:00 |
--| 1600-03-01 06:00:00 | 1600-02-29 06:00:00 |
--| NULL | NULL |
SELECT extract(year FROM t), extract(quarter FROM t), extract(month FROM t), extract(week FROM t), extract(isoyear FROM t),
  extract(day FROM t), extract(dow FROM t), extract(isodow FROM t), extract(doy FROM t) FROM times;
--| 2024 | 1 | 2 | 9 | 2024 | 29 | 4 | 4 | 60 |
--| 2026 | 1 | 1 | 5 | 2026 | 31 | 6 | 6 | 31 |
--| 2021 | 1 | 1 | 53 | 2020 | 3 | 0 | 7 | 3 |
--| 1969 | 4 | 12 | 1 | 1970 | 31 | 3 | 3 | 365 |
--| 2000 | 4 | 12 | 52 | 2000 | 31 | 0 | 7 | 366 |
--| 1600 | 1 | 3 | 9 | 1600 | 1 | 3 | 3 | 61 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT extract(hour FROM t), extract(minute FROM t), extract(second FROM t), extract(milliseconds FROM t), extract(microseconds FROM t),
  extract(epoch FROM t), extract(decade FROM t), extract(century FROM t), extract(millennium FROM t) FROM times;
--| 13 | 45 | 56.789123 | 56789.123 | 56789123 | 1709214356.789123 | 202 | 21 | 3 |
--| 0 | 0 | 0.000000 | 0.000 | 0 | 1769817600.000000 | 202 | 21 | 3 |
--| 23 | 59 | 59.999999 | 59999.999 | 59999999 | 1609718399.999999 | 202 | 21 | 3 |
--| 23 | 59 | 59.500000 | 59500.000 | 59500000 | -0.500000 | 196 | 20 | 2 |
--| 12 | 0 | 0.000000 | 0.000 | 0 | 978264000.000000 | 200 | 20 | 2 |
--| 6 | 7 | 8.000000 | 8000.000 | 8000000 | -11670889972.000000 | 160 | 16 | 2 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT date_part('year', t::date), extract(epoch FROM t::date), extract(minute FROM t) / 30, extract(hour FROM t) % 2 FROM times;
--| 2024 | 1709164800 | 1.5000000000000000 | 1 |
--| 2026 | 1769817600 | 0.00000000000000000000 | 0 |
--| 2021 | 1609632000 | 1.9666666666666667 | 1 |
--| 1969 | -86400 | 1.9666666666666667 | 1 |
--| 2000 | 978220800 | 0.00000000000000000000 | 0 |
--| 1600 | -11670912000 | 0.23333333333333333333 | 0 |
--| NULL | NULL | NULL | NULL |
SELECT extract(year FROM DATE '0001-12-31 BC'), extract(century FROM DATE '0101-01-01 BC'), DATE '0001-01-01' - 1;
--| -1 | -2 | 0001-12-31 BC |
SELECT extract(epoch FROM span), extract(year FROM span), extract(month FROM span), extract(day FROM span), extract(hour FROM span),
  extract(minute FROM span), extract(second FROM span) FROM times;
--| 31557600.000000 | 1 | 0 | 0 | 0 | 0 | 0.000000 |
--| 2682000.000000 | 0 | 1 | 1 | 1 | 0 | 0.000000 |
--| -129600.000000 | 0 | 0 | 0 | -36 | 0 | 0.000000 |
--| 36482523.500000 | 1 | 2 | -3 | 0 | 2 | 3.500000 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 0.000000 | 0 | 0 | 0 | 0 | 0 | 0.000000 |
--| 86400.000000 | 0 | 0 | 1 | 0 | 0 | 0.000000 |
-- postgres: SELECT extract(year FROM t), extract(quarter FROM t), extract(month FROM t), extract(week FROM t), extract(day FROM t), extract(hour FROM t), extract(minute FROM t) FROM times
SELECT year(t), quarter(t), month(t), week(t), day(t::date), hour(t), minute(t) FROM times;
--| 2024 | 1 | 2 | 9 | 29 | 13 | 45 |
--| 2026 | 1 | 1 | 5 | 31 | 0 | 0 |
--| 2021 | 1 | 1 | 53 | 3 | 23 | 59 |
--| 1969 | 4 | 12 | 1 | 31 | 23 | 59 |
--| 2000 | 4 | 12 | 52 | 31 | 12 | 0 |
--| 1600 | 1 | 3 | 9 | 1 | 6 | 7 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT date_trunc('fortnight', t) FROM times;
--! 22023
SELECT extract(fortnight FROM t) FROM times;
--! 22023
SELECT extract(dow FROM span) FROM times;
--! 0A000
SELECT date_bin('1 month', t, '2001-01-01') FROM times;
--! 0A000

SELECT t + span, span + t, t - span, t::date + span FROM times;
--| 2025-02-28 13:45:56.789123 | 2025-02-28 13:45:56.789123 | 2023-02-28 13:45:56.789123 | 2025-02-28 00:00:00 |
--| 2026-03-01 01:00:00 | 2026-03-01 01:00:00 | 2025-12-29 23:00:00 | 2026-03-01 01:00:00 |
--| 2021-01-02 11:59:59.999999 | 2021-01-02 11:59:59.999999 | 2021-01-05 11:59:59.999999 | 2021-01-01 12:00:00 |
--| 1971-02-26 00:02:03 | 1971-02-26 00:02:03 | 1968-11-03 23:57:56 | 1971-02-25 00:02:03.5 |
--| NULL | NULL | NULL | NULL |
--| 1600-03-01 06:07:08 | 1600-03-01 06:07:08 | 1600-03-01 06:07:08 | 1600-03-01 00:00:00 |
--| NULL | NULL | NULL | NULL |
SELECT t + INTERVAL '1 month', t - INTERVAL '1 year 1 day', t + '90 minutes', t - INTERVAL '7' DAY FROM times;
--| 2024-03-29 13:45:56.789123 | 2023-02-27 13:45:56.789123 | 2024-02-29 15:15:56.789123 | 2024-02-22 13:45:56.789123 |
--| 2026-02-28 00:00:00 | 2025-01-30 00:00:00 | 2026-01-31 01:30:00 | 2026-01-24 00:00:00 |
--| 2021-02-03 23:59:59.999999 | 2020-01-02 23:59:59.999999 | 2021-01-04 01:29:59.999999 | 2020-12-27 23:59:59.999999 |
--| 1970-01-31 23:59:59.5 | 1968-12-30 23:59:59.5 | 1970-01-01 01:29:59.5 | 1969-12-24 23:59:59.5 |
--| 2001-01-31 12:00:00 | 1999-12-30 12:00:00 | 2000-12-31 13:30:00 | 2000-12-24 12:00:00 |
--| 1600-04-01 06:07:08 | 1599-02-28 06:07:08 | 1600-03-01 07:37:08 | 1600-02-23 06:07:08 |
--| NULL | NULL | NULL | NULL |
SELECT t::date + 1, 30 + t::date, t::date - 366, t::date - DATE '2000-01-01', t - TIMESTAMP '2021-01-01 12:00', t - t::date FROM times;
--| 2024-03-01 | 2024-03-30 | 2023-02-28 | 8825 | 1154 days 01:45:56.789123 | 13:45:56.789123 |
--| 2026-02-01 | 2026-03-02 | 2025-01-30 | 9527 | 1855 days 12:00:00 | 00:00:00 |
--| 2021-01-04 | 2021-02-02 | 2020-01-03 | 7673 | 2 days 11:59:59.999999 | 23:59:59.999999 |
--| 1970-01-01 | 1970-01-30 | 1968-12-30 | -10958 | -18628 days -12:00:00.5 | 23:59:59.5 |
--| 2001-01-01 | 2001-01-30 | 1999-12-31 | 365 | -7306 days | 12:00:00 |
--| 1600-03-02 | 1600-03-31 | 1599-03-01 | -146037 | -153708 days -05:52:52 | 06:07:08 |
--| NULL | NULL | NULL | NULL | NULL | NULL |
SELECT span + span, span - INTERVAL '1 day 1 second', -span, span * 2, 1.5 * span, span / 7, span > '1 day' FROM times;
--| 2 years | 1 year -1 days -00:00:01 | -1 years | 2 years | 1 year 6 mons | 1 mon 21 days 10:17:08.5344 | t |
--| 2 mons 2 days 02:00:00 | 1 mon 00:59:59 | -1 mons -1 days -01:00:00 | 2 mons 2 days 02:00:00 | 1 mon 16 days 13:30:00 | 4 days 10:25:42.832457 | t |
--| -72:00:00 | -1 days -36:00:01 | 36:00:00 | -72:00:00 | -54:00:00 | -05:08:34.285714 | f |
--| 2 years 4 mons -6 days +00:04:07 | 1 year 2 mons -4 days +00:02:02.5 | -1 years -2 mons +3 days -00:02:03.5 | 2 years 4 mons -6 days +00:04:07 | 1 year 9 mons -4 days -11:56:54.75 | 2 mons -10:16:50.928572 | t |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 00:00:00 | -1 days -00:00:01 | 00:00:00 | 00:00:00 | 00:00:00 | 00:00:00 | f |
--| 2 days | -00:00:01 | -1 days | 2 days | 1 day 12:00:00 | 03:25:42.857143 | f |
SELECT span / 0 FROM times;
--! 22012
SELECT t + INTERVAL '290000 years' + INTERVAL '290000 years' FROM times;
--! 22008
SELECT t::date + 2147483647 FROM times;
--! 22008

SELECT make_date(2024, 2, 29), make_date(-44, 3, 15), to_timestamp(0), to_timestamp(1767225600.25), to_timestamp(-0.5);
--| 2024-02-29 | 0044-03-15 BC | 1970-01-01 00:00:00+00 | 2026-01-01 00:00:00.25+00 | 1969-12-31 23:59:59.5+00 |
SELECT make_date(2026, 2, 29);
--! 22008
SELECT to_timestamp(1e18);
--! 22008
SELECT to_char(t, 'YYYY-MM-DD HH24:MI:SS.US'), to_char(t, 'Dy, FMDD Mon YY, HH12:MI am'), to_char(t, 'IYYY-"W"IW-ID'), to_char(t::date, 'YYYY"Q"Q') FROM times;
--| 2024-02-29 13:45:56.789123 | Thu, 29 Feb 24, 01:45 pm | 2024-W09-4 | 2024Q1 |
--| 2026-01-31 00:00:00.000000 | Sat, 31 Jan 26, 12:00 am | 2026-W05-6 | 2026Q1 |
--| 2021-01-03 23:59:59.999999 | Sun, 3 Jan 21, 11:59 pm | 2020-W53-7 | 2021Q1 |
--| 1969-12-31 23:59:59.500000 | Wed, 31 Dec 69, 11:59 pm | 1970-W01-3 | 1969Q4 |
--| 2000-12-31 12:00:00.000000 | Sun, 31 Dec 00, 12:00 pm | 2000-W52-7 | 2000Q4 |
--| 1600-03-01 06:07:08.000000 | Wed, 1 Mar 00, 06:07 am | 1600-W09-3 | 1600Q1 |
--| NULL | NULL | NULL | NULL |
SELECT to_char(t, 'Month|DAY|FMmonth|FMDay|DDD|D|WW|W|MS|FMDDth|J|SSSS'), to_char(t, 'yyyy/mm/dd hh24'), to_char(t, 'YYYY年MM月'), to_char(t, '') FROM times;
--| February |THURSDAY |february|Thursday|060|5|09|5|789|29th|2460370|49556 | 2024/02/29 13 | 2024年02月 | NULL |
--| January  |SATURDAY |january|Saturday|031|7|05|5|000|31st|2461072|0 | 2026/01/31 00 | 2026年01月 | NULL |
--| January  |SUNDAY   |january|Sunday|003|1|01|1|999|3rd|2459218|86399 | 2021/01/03 23 | 2021年01月 | NULL |
--| December |WEDNESDAY|december|Wednesday|365|4|53|5|500|31st|2440587|86399 | 1969/12/31 23 | 1969年12月 | NULL |
--| December |SUNDAY   |december|Sunday|366|1|53|5|000|31st|2451910|43200 | 2000/12/31 12 | 2000年12月 | NULL |
--| March    |WEDNESDAY|march|Wednesday|061|4|09|1|000|1st|2305508|22028 | 1600/03/01 06 | 1600年03月 | NULL |
--| NULL | NULL | NULL | NULL |
SELECT to_char(ts, 'YYYY-MM'), count(*) FROM hits GROUP BY 1;
--| NULL | 1 |
--| 2026-01 | 11 |
--| 2026-02 | 1 |
SELECT now() > '2024-01-01', now() = current_timestamp, current_date = now()::date, localtimestamp = now()::timestamp;
--| t | t | t | t |

-- A whole field is an integer, but its quotient keeps the fraction.
SELECT extract(hour FROM t) / 8, ceil(extract(month FROM t) / 3), (extract(day FROM t) - 1) / 4, extract(hour FROM t)::int / 8 FROM times;
--| 1.6250000000000000 | 1 | 7.0000000000000000 | 1 |
--| 0.00000000000000000000 | 1 | 7.5000000000000000 | 0 |
--| 2.8750000000000000 | 1 | 0.50000000000000000000 | 2 |
--| 2.8750000000000000 | 4 | 7.5000000000000000 | 2 |
--| 1.5000000000000000 | 4 | 7.5000000000000000 | 1 |
--| 0.75000000000000000000 | 1 | 0.00000000000000000000 | 0 |
--| NULL | NULL | NULL | NULL |
SELECT max(extract(hour FROM t)) / 2, 3 / max(extract(month FROM t)), count(extract(hour FROM t)) / 4 FROM times;
--| 11.5000000000000000 | 0.25000000000000000000 | 1 |
SELECT extract(hour FROM t) / 2, extract(second FROM min(t)) / 2 FROM times GROUP BY extract(hour FROM t);
--| NULL | NULL |
--| 11.5000000000000000 | 29.7500000000000000 |
--| 6.5000000000000000 | 28.3945615000000000 |
--| 3.0000000000000000 | 4.0000000000000000 |
--| 6.0000000000000000 | 0.00000000000000000000 |
--| 0.00000000000000000000 | 0.00000000000000000000 |

SELECT to_date('05/01/2026', 'DD/MM/YYYY'), to_date('20260105', 'YYYYMMDD'), to_date('5 jan 26', 'DD Mon YY'), to_date('Monday, March 3, 1975', 'Day, Month DD, YYYY');
--| 2026-01-05 | 2026-01-05 | 2026-01-05 | 1975-03-03 |
SELECT to_date('2026-1', 'yyyy-mm-dd'), to_date('2026.01.05 10:00', 'YYYY-MM-DD'), to_date('2024 060', 'YYYY DDD'), to_date('1/2/70', 'FMMM/FMDD/YY'), to_date('2026年1月5日', 'YYYY"年"MM"月"DD"日"');
--| 2026-01-01 | 2026-01-05 | 2024-02-29 | 1970-01-02 | 2026-01-05 |
SELECT to_timestamp('1/5/2026 12:07 am', 'MM/DD/YYYY HH12:MI AM'), to_timestamp('2026-01-05T23:59:58.3', 'YYYY-MM-DD"T"HH24:MI:SS.MS'), to_timestamp('20260105  01:02:03.00045 PM', 'YYYYMMDD HH:MI:SS.US PM');
--| 2026-01-05 00:07:00+00 | 2026-01-05 23:59:58.3+00 | 2026-01-05 13:02:03.00045+00 |
SELECT to_timestamp('2026-01-05 10:00 -05:30', 'YYYY-MM-DD HH24:MI TZH:TZM'), to_timestamp('2026-01-05 10:00+08', 'YYYY-MM-DD HH24:MI TZH');
--| 2026-01-05 15:30:00+00 | 2026-01-05 02:00:00+00 |
SELECT to_timestamp(to_char(t, 'DD Month YYYY HH24MISS US'), 'DD Month YYYY HH24MISS US') FROM times;
--| 2024-02-29 13:45:56.789123+00 |
--| 2026-01-31 00:00:00+00 |
--| 2021-01-03 23:59:59.999999+00 |
--| 1969-12-31 23:59:59.5+00 |
--| 2000-12-31 12:00:00+00 |
--| 1600-03-01 06:07:08+00 |
--| NULL |
SELECT to_date('2026-02-30', 'YYYY-MM-DD');
--! 22008
SELECT to_date('2026-xx-01', 'YYYY-MM-DD');
--! 22007
SELECT to_date('1 Foo 2026', 'DD Mon YYYY');
--! 22007
SELECT to_timestamp('2026-01-05 10:30', 'yyyy-MM-dd HH:mm');
--! 22007
SELECT to_timestamp('2026-01-05 13:30', 'YYYY-MM-DD HH:MI');
--! 22007
SELECT make_timestamp(2026, 1, 5, 23, 59, 58.25), make_timestamp(2024, 2, 28, 24, 0, 0);
--| 2026-01-05 23:59:58.25 | 2024-02-29 00:00:00 |
SELECT make_timestamp(2026, 1, 5, 23, 60, 0);
--! 22008
SELECT make_timestamp(2026, 2, 30, 0, 0, 0);
--! 22008
SELECT age(t, TIMESTAMP '2024-01-31 18:00'), age(TIMESTAMP '2024-03-30 01:00', t), age(t::timestamptz, TIMESTAMPTZ '2000-02-29 00:00+00') FROM times;
--| 28 days 19:45:56.789123 | 1 mon 11:14:03.210877 | 24 years 13:45:56.789123 |
--| 1 year 11 mons 30 days 06:00:00 | -1 years -10 mons -23:00:00 | 25 years 11 mons 2 days |
--| -3 years -27 days -18:00:00.000001 | 3 years 2 mons 26 days 01:00:00.000001 | 20 years 10 mons 3 days 23:59:59.999999 |
--| -54 years -30 days -18:00:00.5 | 54 years 2 mons 29 days 01:00:00.5 | -30 years -1 mons -28 days -00:00:00.5 |
--| -23 years -1 mons -06:00:00 | 23 years 2 mons 29 days 13:00:00 | 10 mons 2 days 12:00:00 |
--| -423 years -10 mons -30 days -11:52:52 | 424 years 28 days 18:52:52 | -399 years -11 mons -27 days -17:52:52 |
--| NULL | NULL | NULL |
SELECT age(DATE '2026-03-01', DATE '2026-01-31'), age(current_date - 1), extract(year FROM age(DATE '2026-01-04', DATE '1990-01-05'));
--| 1 mon 1 day | 1 day | 35 |
-- postgres: SELECT round(n / 1000.0), round(n / 1000.0) FROM (VALUES (499), (500), (1500), (-499), (-500), (-1500)) t (n)
SELECT epoch_ms(TIMESTAMP '1970-01-01' + n * INTERVAL '1 microsecond'), epoch_ms(TIMESTAMPTZ '1970-01-01 00:00Z' + n * INTERVAL '1 microsecond') FROM (VALUES (499), (500), (1500), (-499), (-500), (-1500)) t (n);
--| 0 | 0 |
--| 1 | 1 |
--| 2 | 2 |
--| 0 | 0 |
--| -1 | -1 |
--| -2 | -2 |
-- A field of a time keeps its fraction in a division, wherever in the query it was taken.
SELECT h, ceil(h / 6), h / 4 > 2 FROM (SELECT DISTINCT extract(hour FROM ts) AS h FROM hits) t;
--| NULL | NULL | NULL |
--| 18 | 3 | t |
--| 23 | 4 | t |
--| 9 | 2 | t |
--| 10 | 2 | t |
--| 8 | 2 | f |
--| 7 | 2 | f |
--| 11 | 2 | t |
--| 12 | 2 | t |
--| 0 | 0 | f |
WITH a AS (SELECT extract(hour FROM ts) AS h, ms FROM hits), b (x, n) AS (SELECT max(h) + 1, count(ms) FROM a) SELECT (x / 16)::float8, n / 5 FROM b;
--| 1.5 | 2 |
SELECT ceil(h / 4), count(*) FROM (SELECT 1 AS h UNION ALL SELECT * FROM (SELECT extract(hour FROM ts) FROM hits) a) t GROUP BY ceil(h / 4);
--| NULL | 1 |
--| 3 | 5 |
--| 1 | 1 |
--| 6 | 1 |
--| 2 | 4 |
--| 0 | 1 |
--| 5 | 1 |
SELECT (CASE WHEN ms > 0 THEN 1 ELSE extract(hour FROM ts) END / 4)::float8, (first_value(extract(hour FROM ts)) OVER () / 4)::float8, CASE WHEN extract(hour FROM ts) > 1 THEN 1 END / 2 FROM hits WHERE uid = 'eve';
--| 4.5 | 4.5 | 0 |
SELECT ((SELECT max(extract(hour FROM ts)) FROM hits) / 2)::float8;
--| 11.5 |
SELECT count(*) FROM (SELECT extract(hour FROM ts) AS h FROM hits) t JOIN people ON h / 2 = 4;
--| 12 |
