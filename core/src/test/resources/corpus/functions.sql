-- The less everyday functions on numbers, text and times, and those of DuckDB and Presto.

CREATE TABLE samples (n INTEGER, x DOUBLE PRECISION, d DECIMAL(10, 3), s VARCHAR);
INSERT INTO samples VALUES (0, 0, 0, ''), (12, 0.5, 0.125, 'abc abd'), (-18, -1, -1234.5, 'O''Neil \ 北京'), (1001, 0.001, 99999.995, 'a1b22c333'), (NULL, NULL, NULL, NULL);

-- Numbers
SELECT sin(x), cos(x), tan(x), cot(x), asin(x), acos(x), atan(n), atan2(x, n), degrees(x), radians(n), cbrt(n) FROM samples;
SELECT sinh(x), cosh(x), tanh(x), asinh(n), acosh(abs(n) + 1), atanh(x), sinh(1000) FROM samples;
SELECT sind(a), cosd(a), tand(a), sind(a) = 0.5, cosd(a) = 0.5, tand(a) = 1 FROM (VALUES (0), (30), (45), (60), (90), (150), (180), (-90), (270), (400), (-300)) t (a);
SELECT asind(x), acosd(x), atand(x), atan2d(x, 0.5), asind(x) = 30, acosd(x) = 60 FROM samples;
SELECT asin(2);
SELECT sin('Infinity'::float8);
SELECT acosh(0.5);
SELECT gcd(n, 30), lcm(n, 30), gcd(n::bigint, 0), div(n, 5), div(d, 0.3), factorial(abs(n) % 34), to_hex(n), to_hex(n::bigint) FROM samples;
SELECT gcd(-2147483647 - 1, 0);
SELECT lcm(2147483647, 2);
SELECT div(1, 0);
SELECT width_bucket(n, 0, 100, 10), width_bucket(x, 1, 0, 4), width_bucket(d, 0, 1, 8), width_bucket(0.3, 0, 1, 10), width_bucket(100, 0, 100, 5) FROM samples;
SELECT width_bucket(1, 2, 2, 3);
SELECT n & 10, n | 3, n # 5, ~n, n << 2, n >> 1, n::bigint << 40, 1 << 31, 1 + 2 & 6, n & 4 = 4 FROM samples;
-- postgres: SELECT 3, 6, true, false, true, true, false, true, 1.2
SELECT log2(8), xor(5, 3), isnan('NaN'::float8), is_nan(1), isinf('-Infinity'::float8), is_infinite('Infinity'::float8), isfinite('NaN'::float8), is_finite(2.5), truncate(1.29, 1);
SELECT p, to_char(v, p) || '|' FROM (VALUES (0), (0.004), (0.5), (-0.25), (7), (-12), (1234.567), (-100000)) a (v), (VALUES ('999'), ('9,999.99'), ('FM9,999.99'), ('FM9G990D00'), ('0000'), ('9990.9090'), ('S9999'), ('9999.9S'), ('MI9999'), ('FM9999MI'), ('SG9999'), ('PL9999'), ('9999PR'), ('FM9999th'), ('99V99'), ('"n = "FM999990.0%'), ('.99'), ('9.99EEEE')) b (p);
SELECT to_char(n, '99999'), to_char(x, '990.99'), to_char(2.675::float8, '9.99'), to_char(9007199254740993, 'FM9,999,999,999,999,999'), to_char(1 / 3::float8, '0.99999999999999999999'), to_char(n, '') FROM samples;
SELECT to_char(1, '9.9.9');
SELECT to_number('12,454.8-', '99G999D9S'), to_number('$1,234.567', 'L9,999.99'), to_number('<5>', '9PR'), to_number(' 42', '999');
SELECT to_number('abc', '999');

-- Text
SELECT overlay(s PLACING 'XY' FROM 2), overlay(s PLACING '' FROM 3 FOR 2), overlay(s PLACING '京' FROM 20), overlay(s, '-', 2, 0), bit_length(s), quote_ident(s), quote_literal(s), quote_literal(n), quote_ident('select'), quote_ident('a_1') FROM samples;
SELECT overlay('abc' PLACING 'x' FROM 0);
SELECT format('%s of %L, 100%%', n, s), format('%2$s|%1$5s|%-4s|', n, d), format('%I', coalesce(s, 'Null')), format(NULL, 1), format('plain') FROM samples;
SELECT format('%s %s', 1);
SELECT format('%d', 1);
SELECT format('%I', NULL);
SELECT normalize(E'e\u0301') = E'\u00e9', num_nulls(n, s, NULL, 1), num_nonnulls(n, s, NULL, 1) FROM samples;
SELECT regexp_count(s, '[a-c]'), regexp_count(s, 'B', 3, 'i'), regexp_count(s, 'x*'), regexp_count(s, '', 50), regexp_substr(s, '\d+', 1, 2), regexp_substr(s, '([a-z])(\d+)', 3, 1, '', 2), regexp_substr(s, '.$'), regexp_instr(s, 'ab.', 1, 2), regexp_instr(s, '京'), regexp_instr(s, '(\d)(\d+)', 1, 1, 1, '', 1) FROM samples;
SELECT regexp_replace(s, '\d+', '#', 1, 2), regexp_replace(s, 'B', '[\&]', 3, 0, 'i'), regexp_replace(s, 'a', '_', 2), regexp_replace(s, '^a', '_', 2) FROM samples;
SELECT regexp_count('a', 'a', 0);
SELECT s SIMILAR TO '%(b|d)', s NOT SIMILAR TO '_([0-9]+[a-z]?)+', s SIMILAR TO 'abc.abd', s SIMILAR TO 'a#%%' ESCAPE '#', 'a%_' SIMILAR TO 'a[%]\_' FROM samples;
-- postgres: SELECT length(s), lower(s), upper(s), strpos(s, 'b'), starts_with(s, 'ab'), s LIKE '%京', s LIKE '%33', s LIKE '%b%', ascii(s), coalesce(substring(s FROM '[a-z](\d\d)'), left(s, 0)), coalesce(substring(s FROM 'a'), left(s, 0)) FROM samples
SELECT len(s), lcase(s), ucase(s), instr(s, 'b'), prefix(s, 'ab'), ends_with(s, '京'), suffix(s, '33'), contains(s, 'b'), codepoint(s), regexp_extract(s, '[a-z](\d\d)', 1), regexp_extract(s, 'a|ab') FROM samples;
-- postgres: SELECT 'a9993e364706816aba3e25717850c26c9cd0d89d', encode(sha256('北京'), 'hex'), encode(sha512(''), 'hex'), 3, 1, 4
SELECT sha1('abc'), sha256('北京'), sha512(''), levenshtein('kitten', 'sitting'), levenshtein_distance('北京', '南京'), levenshtein('', 'four');
-- postgres: VALUES ('https', 'example.com', '/a b', 'q=x+%26y&e&q=2', 'top?', 'x &y', '', NULL), ('', '', '/only', 'q=100%', '', '100%', NULL, NULL), ('http', '[::1]', '', '', '', NULL, NULL, NULL)
SELECT url_extract_protocol(u), url_extract_host(u), url_extract_path(u), url_extract_query(u), url_extract_fragment(u), url_extract_parameter(u, 'q'), url_extract_parameter(u, 'e'), url_extract_parameter(u, 'x') FROM (VALUES ('https://me:pw@example.com:8080/a b?q=x+%26y&e&q=2#top?'), ('/only?q=100%'), ('http://[::1]:80')) t (u);
-- postgres: SELECT 'a+%26%E4%BA%AC', s FROM samples
SELECT url_encode('a &京'), url_decode(url_encode(s)) FROM samples;

-- Choices and casts
-- postgres: SELECT CASE WHEN n > 0 THEN s ELSE 'no' END, CASE WHEN n <> 0 THEN 10 / n END, coalesce(n, -1), coalesce(s, '?'), 'DECIMAL(10, 3)' FROM samples
SELECT if(n > 0, s, 'no'), iff(n <> 0, 10 / n), ifnull(n, -1), nvl(s, '?'), typeof(d) FROM samples;
-- postgres: VALUES ('12', 12, 12.0, NULL), (' 7 ', 7, 7.0, NULL), ('x', NULL, NULL, NULL), ('99999999999', NULL, NULL, NULL), ('2026-02-28', NULL, NULL, DATE '2026-02-28'), ('2026-02-30', NULL, NULL, NULL), (NULL, NULL, NULL, NULL)
SELECT s, try_cast(s AS INTEGER), TRY_CAST(s AS DECIMAL(4, 1)), try_cast(s AS DATE) FROM (VALUES ('12'), (' 7 '), ('x'), ('99999999999'), ('2026-02-28'), ('2026-02-30'), (NULL)) t (s);
-- postgres: SELECT CASE WHEN abs(d) < 32767 THEN d::smallint END, CASE WHEN n < 1000 THEN n::decimal(3, 0) END, n::text, NULL FROM samples
SELECT try_cast(d AS SMALLINT), try_cast(n AS DECIMAL(3, 0)), try_cast(n AS VARCHAR), try_cast('oops' AS INT) FROM samples;

-- Intervals and patterns
SELECT make_interval(1, 2, 3, 4, 5, 6, 7.5), make_interval(days => n), make_interval(0, n, secs => x, hours => 2), make_interval() FROM samples;
SELECT make_interval(minutes => 1);
SELECT justify_hours(i), justify_days(i), justify_interval(i), date_trunc('hour', i), date_trunc('day', i), date_trunc('year', i), date_trunc('quarter', i) FROM (VALUES (INTERVAL '27 hours 5 minutes'), ('35 days'), ('1 mon -1 hour'), ('-17 mons 40 days -100:30:15.5'), ('2 days -1 hour')) t (i);
SELECT to_char(i, 'HH24:MI:SS'), to_char(i, 'YYYY MM DD "days" FMHH24"h" MS US SSSS'), to_char(i, 'HH12') FROM (VALUES (INTERVAL '27 hours 5 minutes 3.25 seconds'), ('1 year 2 mons 3 days'), ('-03:04:05')) t (i);
SELECT to_char(t, 'FF1 FF3 FF6 SSSSS a.m. P.M. BC a.d. CC IDDD TZH:TZM') FROM (VALUES (TIMESTAMPTZ '2026-01-01 13:04:05.678912+00'), ('0044-03-15 01:00+00 BC')) v (t);
SELECT make_timestamptz(2026, 3, 8, 2, 30, 0), make_timestamptz(2026, 3, 8, 2, 30, 1.5, 'America/New_York'), make_timestamptz(2026, 1, 1, 0, 0, 0, '+08'), transaction_timestamp() = now(), statement_timestamp() >= now();
-- postgres: SELECT n * INTERVAL '1 day', (n + 1) * INTERVAL '1 hour', current_date = current_date FROM samples
SELECT INTERVAL (n) DAY, INTERVAL (n + 1) HOURS, today() = current_date FROM samples;

-- Times as DuckDB and Presto spell them
-- postgres: SELECT ts::date - DATE '2026-01-01', extract(epoch FROM date_trunc('hour', ts) - TIMESTAMP '2026-01-01 09:00') / 3600, (date_trunc('week', ts)::date - DATE '2025-12-29') / 7, extract(month FROM ts), 1, extract(day FROM ts - TIMESTAMP '2026-01-01 23:00'), extract(month FROM age(ts, '2025-12-01 12:00')) FROM hits WHERE ts IS NOT NULL
SELECT date_diff('day', TIMESTAMP '2026-01-01 23:00', ts), datediff(hour, TIMESTAMP '2026-01-01 09:59', ts), date_diff('week', DATE '2026-01-04', ts), date_diff('months', '2025-12-31', ts), date_diff('year', '2025-12-31', ts), date_sub('day', '2026-01-01 23:00', ts), datesub('month', '2025-12-01 12:00', ts) FROM hits WHERE ts IS NOT NULL;
-- postgres: SELECT ts + ms * INTERVAL '1 minute', ts - INTERVAL '2 months', ts::date + 14, ts + INTERVAL '1 day', ts - INTERVAL '1 day', date_bin('7 days', ts, '2000-01-03'), date_bin('5 hours', ts, '2026-01-01'), date_trunc('day', ts), date_part('hour', ts) FROM hits
SELECT date_add('minute', ms, ts), dateadd(month, -2, ts), date_add('week', 2, ts::date), date_add(ts, INTERVAL '1 day'), date_subtract(ts, INTERVAL '1 day'), time_bucket(INTERVAL '7 days', ts), time_bucket('5 hours', ts, '2026-01-01'), datetrunc('day', ts), datepart('hour', ts) FROM hits;
-- postgres: SELECT (date_trunc('month', ts) + INTERVAL '1 month -1 day')::date, DATE '2024-02-29', to_char(ts, 'FMDay'), to_char(ts, 'FMMonth'), 2 * extract(day FROM ts), 2 * extract(doy FROM ts), extract(dow FROM ts), 2 * extract(isodow FROM ts), 2 * extract(week FROM ts), floor(extract(second FROM ts)) FROM hits
SELECT last_day(ts), last_day_of_month(DATE '2024-02-01'), dayname(ts), monthname(ts), dayofmonth(ts) + day_of_month(ts), dayofyear(ts) + day_of_year(ts), dayofweek(ts), isodow(ts) + day_of_week(ts), weekofyear(ts) + week_of_year(ts), second(ts) FROM hits;
-- postgres: SELECT extract(epoch FROM ts), 90, to_timestamp(ms), floor(extract(epoch FROM ts) * 1000), TIMESTAMP '1970-01-01' + ms * INTERVAL '1 ms' FROM hits
SELECT epoch(ts), to_unixtime(INTERVAL '90 seconds'), from_unixtime(ms), epoch_ms(ts), epoch_ms(ms) FROM hits;
-- postgres: SELECT to_char(ts, 'YYYY-MM-DD"T"HH24:MI:SS.US'), to_char(ts, 'FMDay, FMDD Mon YY "at" HH12 AM, 100%'), to_char(ts, 'DD""DD "\"Day\""'), to_char(ts, 'FMMonth FMDDth, HH24:MI:SS') FROM hits
SELECT strftime(ts, '%Y-%m-%dT%H:%M:%S.%f'), strftime(ts, '%A, %-d %b %y at %I %p, 100%%'), strftime(ts, '%d%d "Day"'), date_format(ts, '%M %D, %H:%i:%s') FROM hits;
-- postgres: SELECT TIMESTAMP '2026-01-31 13:05', TIMESTAMP '2026-03-04', TIMESTAMP '2026-02-01 00:30:01.25', TIMESTAMP '1900-01-01 07:00'
SELECT strptime('31/01/2026 1:05 PM', '%d/%m/%Y %I:%M %p'), strptime('20260304', '%Y%m%d'), date_parse('February 1, 2026T00:30:01.25', '%M %e, %YT%H:%i:%s.%f'), strptime('7', '%H');
-- postgres: SELECT 'x'::date
SELECT strptime('2026-01-31 10:00', '%Y-%m-%d');
-- postgres: SELECT 'x'::date
SELECT strptime('2026-01', '%Y-%m-%d');
