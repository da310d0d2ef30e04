-- Aggregates beyond count, sum and the extremes.

-- Percentiles and modes
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY ms), percentile_cont(0.9) WITHIN GROUP (ORDER BY ms), percentile_cont(0.9) WITHIN GROUP (ORDER BY ms DESC), percentile_cont(0) WITHIN GROUP (ORDER BY paid), percentile_cont(1) WITHIN GROUP (ORDER BY paid) FROM hits;
--| 100 | 680 | 1.8999999999999968 | -3.5 | 20 |
SELECT os, percentile_disc(0.5) WITHIN GROUP (ORDER BY ms), percentile_disc(0.5) WITHIN GROUP (ORDER BY ms DESC), percentile_disc(0.3) WITHIN GROUP (ORDER BY page), percentile_disc(0.3) WITHIN GROUP (ORDER BY uid DESC), percentile_disc(1) WITHIN GROUP (ORDER BY ts), percentile_disc(0) WITHIN GROUP (ORDER BY paid::decimal(30, 2)) FROM hits GROUP BY os;
--| ios | 300 | 300 | pay | bob | 2026-02-01 18:00:00 | -3.50 |
--| tv | 1 | 40 | home | cy | 2026-01-01 12:00:00 | NULL |
--| web | 80 | 80 | cart | bob | 2026-01-02 00:00:00 | NULL |
--| NULL | 10 | 500 | pay | dee | 2026-01-02 08:30:00 | 0.01 |
SELECT uid, percentile_cont(1.0 / 4) WITHIN GROUP (ORDER BY ms) FILTER (WHERE page <> 'pay'), percentile_cont('0.75') WITHIN GROUP (ORDER BY ms * 2) FROM hits GROUP BY ROLLUP (uid);
--| ann | 120 | 420 |
--| bob | 80 | 1400 |
--| cy | 1 | 2 |
--| dee | NULL | 1000 |
--| eve | NULL | -10 |
--| NULL | 40 | 65 |
--| NULL | 50 | 700 |
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY took), percentile_disc(0.5) WITHIN GROUP (ORDER BY took) FROM (SELECT max(ts) - min(ts) AS took FROM hits WHERE uid <> 'eve' GROUP BY uid) t;
--| 07:30:00 | 00:00:00 |
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY n), percentile_disc(0.5) WITHIN GROUP (ORDER BY uid), mode() WITHIN GROUP (ORDER BY n) FROM nothing;
--| NULL | NULL | NULL |
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY x::float8), percentile_disc(1) WITHIN GROUP (ORDER BY x::float8), percentile_cont(0) WITHIN GROUP (ORDER BY x::float8) FROM (VALUES ('1'), ('NaN'), ('-Infinity'), ('2')) t (x);
--| 1.5 | NaN | -Infinity |
-- postgres: SELECT os, percentile_cont(0.5) WITHIN GROUP (ORDER BY ms), percentile_cont(0.5) WITHIN GROUP (ORDER BY paid), percentile_cont(0.2) WITHIN GROUP (ORDER BY ms), percentile_disc(0.7) WITHIN GROUP (ORDER BY ms), percentile_disc(0.7) WITHIN GROUP (ORDER BY page), mode() WITHIN GROUP (ORDER BY page) FROM hits GROUP BY os
SELECT os, median(ms), median(paid), quantile_cont(ms, 0.2), quantile_disc(ms, 0.7), quantile(page, 0.7), mode(page) FROM hits GROUP BY os;
--| ios | 300 | 9.99 | 95 | 700 | pay | pay |
--| tv | 20.5 | NULL | 8.8 | 40 | home | home |
--| web | 80 | NULL | 80 | 120 | home | cart |
--| NULL | 255 | 10.004999999999999 | 108 | 500 | pay | pay |
-- postgres: SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY ms), percentile_cont(0.25) WITHIN GROUP (ORDER BY ms) FROM (SELECT DISTINCT ms FROM hits) t
SELECT median(DISTINCT ms), quantile_cont(DISTINCT ms, 0.25) FROM hits;
--| 80 | 10 |
-- postgres: SELECT TIMESTAMP '2026-01-01' + percentile_cont(0.5) WITHIN GROUP (ORDER BY ts - TIMESTAMP '2026-01-01') FROM hits
SELECT median(ts) FROM hits;
--| 2026-01-01 23:59:59.999999 |
SELECT os, mode() WITHIN GROUP (ORDER BY ms), mode() WITHIN GROUP (ORDER BY ms DESC), mode() WITHIN GROUP (ORDER BY uid), mode() WITHIN GROUP (ORDER BY page DESC), mode() WITHIN GROUP (ORDER BY ms > 100) FROM hits GROUP BY os;
--| ios | 700 | 700 | ann | pay | t |
--| tv | 1 | 40 | cy | home | f |
--| web | 80 | 80 | bob | home | f |
--| NULL | 10 | 500 | dee | pay | f |
SELECT percentile_cont(1.5) WITHIN GROUP (ORDER BY ms) FROM hits;
--! 22003
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY page) FROM hits;
--! 42883
SELECT count(*) WITHIN GROUP (ORDER BY ms) FROM hits;
--! 42809

-- Variance, correlation and regression
SELECT os, variance(ms), var_samp(paid), var_pop(ms), stddev(ms), stddev_samp(ms::float8), stddev_pop(paid) FROM hits GROUP BY ROLLUP (os);
--| NULL | 70898.454545454545 | 70.3170666666666667 | 64990.250000000000 | 266.267637059885 | 266.2676370598848 | 7.6549040200093662 |
--| NULL | 120050.000000000000 | 199.8000500000000000 | 60025.000000000000 | 346.482322781408 | 346.4823227814083 | 9.9950000000000000 |
--| tv | 760.5000000000000000 | NULL | 380.2500000000000000 | 27.5771644662753535 | 27.577164466275352 | NULL |
--| web | 533.3333333333333333 | NULL | 355.5555555555555556 | 23.0940107675850306 | 23.094010767585033 | NULL |
--| ios | 106395.000000000000 | 45.4950250000000000 | 85116.000000000000 | 326.182464274216 | 326.1824642742157 | 5.8413413485260387 |
SELECT uid, stddev(DISTINCT ms), var_pop(ms) FILTER (WHERE page = 'home') FROM hits GROUP BY uid;
--| ann | 127.279220613579 | 0 |
--| bob | 438.406204335659 | 0 |
--| cy | NULL | 0 |
--| dee | NULL | NULL |
--| eve | NULL | NULL |
--| NULL | 21.2132034355964257 | 0 |
SELECT variance(ms + 1000000000000), stddev_pop(ms + 1000000000000), variance(0.1), stddev(paid * 0 + 0.3) FROM hits;
--| 70898.454545454545 | 254.931853639360 | 0 | 0 |
SELECT variance(n), stddev_pop(n), corr(n, n), regr_count(n, n), regr_avgx(n, n) FROM nothing;
--| NULL | NULL | NULL | 0 | NULL |
SELECT var_pop(x::float8), stddev(x::float8) FROM (VALUES ('1'), ('Infinity')) t (x);
--| NaN | NaN |
SELECT var_pop(x::float8) FROM (VALUES ('1'), ('NaN'), ('1')) t (x);
--| NaN |
SELECT variance(x) FROM (VALUES (1e300::float8), (-1e300)) t (x);
--! 22003
SELECT corr(ms, paid), covar_pop(ms, paid), covar_samp(ms, paid), regr_slope(ms, paid), regr_intercept(ms, paid), regr_r2(ms, paid), regr_count(ms, paid), regr_avgx(ms, paid), regr_avgy(ms, paid), regr_sxx(ms, paid), regr_syy(ms, paid), regr_sxy(ms, paid) FROM hits;
--| 0.7409120889098265 | 1653.2 | 1983.8400000000001 | 28.212780965455522 | 148.94499012093786 | 0.5489507234927228 | 6 | 7.746666666666667 | 367.5 | 351.5853333333333 | 509787.5 | 9919.2 |
SELECT page, corr(ms, extract(hour FROM ts)), covar_samp(ms, length(os)), regr_r2(7, ms), regr_r2(ms, 7), regr_slope(ms, 7), corr(DISTINCT ms, length(os)) FROM hits GROUP BY page;
--| cart | NULL | NULL | NULL | NULL | NULL | NULL |
--| home | -0.7041614798103483 | 25.85 | 1 | NULL | NULL | 0.8955366277268724 |
--| pay | -0.6711546866236093 | 0 | 1 | NULL | NULL | NULL |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT uid, (SELECT regr_count(ms, paid) FROM hits h WHERE h.uid = p.uid), (SELECT stddev(ms) FROM hits h WHERE h.uid = p.uid) FROM people p;
--| zed | 0 | NULL |
--| bob | 2 | 357.957166897568 |
--| ann | 1 | 103.9230484541326376 |
--| NULL | 0 | NULL |
--| dee | 1 | NULL |
--| dee | 1 | NULL |

-- Conditions, bits and intervals
SELECT os, bool_and(ms > 50), every(paid > 0), bool_or(page = 'pay'), bit_and(ms), bit_or(ms::bigint), bit_xor(ms::smallint), bit_xor(DISTINCT ms) FROM hits GROUP BY os;
--| ios | f | f | t | 40 | -1 | -337 | -1005 |
--| tv | f | NULL | f | 0 | 41 | 41 | 41 |
--| web | t | NULL | f | 80 | 120 | 120 | 40 |
--| NULL | f | t | t | 0 | 510 | 510 | 510 |
SELECT bool_and(ms) FROM hits;
--! 42883
-- postgres: SELECT uid, count(*) FILTER (WHERE ms > 100), count(*) FILTER (WHERE paid > 0), count(*) FILTER (WHERE os = 'web'), 0 FROM hits GROUP BY uid
SELECT uid, count_if(ms > 100), countif(paid > 0), count_if(os = 'web'), count_if(NULL) FROM hits GROUP BY uid;
--| NULL | 0 | 1 | 0 | 0 |
--| dee | 1 | 1 | 0 | 0 |
--| bob | 2 | 2 | 2 | 0 |
--| ann | 3 | 1 | 1 | 0 |
--| cy | 0 | 0 | 1 | 0 |
--| eve | 0 | 0 | 0 | 0 |
SELECT os, sum(ts - TIMESTAMP '2026-01-02'), avg(ts - TIMESTAMP '2026-01-02'), avg(ms * INTERVAL '1 month 1 second') FROM hits WHERE page <> 'cart' GROUP BY os;
--| NULL | 16:30:00 | 08:15:00 | 21 years 3 mons 00:04:15 |
--| tv | -12:00:00 | -12:00:00 | 1 year 8 mons 15 days 00:00:20.5 |
--| web | -14:00:00 | -07:00:00 | 8 years 4 mons 00:01:40 |
--| ios | 14 days -15:55:00 | 3 days 08:01:15 | 37 years 11 mons 00:07:35 |

-- Order within a call
SELECT string_agg(page, ',' ORDER BY page), string_agg(page, '>' ORDER BY ts, page), string_agg(page, '>' ORDER BY ts DESC, page), string_agg(uid, '' ORDER BY ms DESC NULLS LAST, uid) FROM hits;
--| cart,cart,home,home,home,home,home,pay,pay,pay,pay,pay | home>pay>home>cart>home>cart>home>pay>pay>pay>pay>home | home>pay>pay>pay>pay>home>cart>home>cart>home>pay>home | bobbobdeeannannannbobbobcyevecy |
SELECT uid, string_agg(page, ' > ' ORDER BY ts NULLS FIRST), string_agg(DISTINCT os, '+' ORDER BY os DESC), string_agg(DISTINCT page, '+') FILTER (WHERE ms > 100) FROM hits GROUP BY uid;
--| ann | home > pay > home | web+ios | home+pay |
--| bob | home > cart > pay > pay | web+ios | pay |
--| cy | home > cart | web+tv | NULL |
--| dee | pay | NULL | pay |
--| eve | NULL | ios | NULL |
--| NULL | home > pay | tv | NULL |
SELECT os, string_agg(DISTINCT uid, ','), string_agg(uid, page ORDER BY uid, page), string_agg(DISTINCT uid, page ORDER BY uid, page) FROM hits GROUP BY ROLLUP (os);
--| ios | ann,bob,eve | annpayannpaybobpaybobeve | annpayannpaybobeve |
--| tv | cy | cy | cy |
--| web | ann,bob,cy | anncartbobhomebobcartcy | anncartbobhomebobcartcy |
--| NULL | dee | dee | dee |
--| NULL | ann,bob,cy,dee,eve | annhomeannpayanncartbobhomebobpaybobpaybobcartcyhomecypaydeeeve | annpayanncartbobhomebobpaybobcartcyhomecypaydeeeve |
SELECT string_agg('x', '-'), string_agg(DISTINCT 'x', '-'), string_agg(NULL::text, ','), string_agg('', NULL), string_agg(os, NULL ORDER BY os) FROM hits;
--| x-x-x-x-x-x-x-x-x-x-x-x-x | x | NULL |  | iosiosiosiosiostvtvwebwebwebweb |
SELECT string_agg(x, ',' ORDER BY x DESC), string_agg(x, ',' ORDER BY length(x) * 1e0 DESC, x) FROM (VALUES ('a'), (''), ('ab'), ('北京'), ('b')) t (x);
--| 北京,b,ab,a, | ab,北京,a,b, |
SELECT string_agg(uid, ',') FROM (SELECT uid FROM people ORDER BY age DESC) t;
--| dee,zed,dee,bob,ann |
SELECT string_agg(uid, ',') FROM (SELECT uid FROM people ORDER BY age LIMIT 3) t;
--| ann,bob |
SELECT string_agg(uid, ',') FROM nothing;
--| NULL |
SELECT sum(ms ORDER BY ts), count(uid ORDER BY ms), min(page ORDER BY ms DESC) FROM hits;
--| 2646 | 11 | cart |
SELECT os FROM hits GROUP BY os HAVING string_agg(page, '' ORDER BY ts) LIKE 'home%' ORDER BY string_agg(page, '' ORDER BY ts DESC);
--| web |
--| tv |
--| ios |
SELECT city, (SELECT string_agg(page, ',' ORDER BY ms * p.age, page) FROM hits h WHERE h.uid = p.uid) FROM people p;
--| Oslo | NULL |
--| Lima | cart,home,pay,pay |
--| Oslo | home,home,pay |
--| Rome | NULL |
--| NULL | pay |
--| Lima | pay |
-- postgres: SELECT string_agg(os, ',' ORDER BY os), string_agg(os, ';' ORDER BY maker, os), string_agg(length(os)::text, '' ORDER BY length(os) DESC) FROM systems
SELECT string_agg(os), listagg(os, ';') WITHIN GROUP (ORDER BY maker), string_agg(DISTINCT length(os), '' ORDER BY length(os) DESC) || '3' FROM systems;
--| android,ios,web | ios;android;web | 733 |
SELECT string_agg(DISTINCT page, ',' ORDER BY ms) FROM hits;
--! 42P10
SELECT string_agg(page, ',' ORDER BY max(ms)) FROM hits;
--! 42803

-- One row's value
-- postgres: SELECT uid, (array_agg(page ORDER BY ts, page) FILTER (WHERE page IS NOT NULL AND ts IS NOT NULL))[1], (array_agg(page ORDER BY ts DESC, page) FILTER (WHERE page IS NOT NULL AND ts IS NOT NULL))[1], (array_agg(ms ORDER BY os, ms) FILTER (WHERE ms IS NOT NULL AND os IS NOT NULL))[1], (array_agg(paid ORDER BY os DESC, paid) FILTER (WHERE paid IS NOT NULL AND os IS NOT NULL))[1] FROM hits GROUP BY uid
SELECT uid, arg_min(page, ts), arg_max(page, ts), min_by(ms, os), max_by(paid, os) FROM hits GROUP BY uid;
--| ann | home | home | 120 | 9.99 |
--| bob | home | pay | 700 | 9.99 |
--| cy | cart | cart | 1 | NULL |
--| dee | pay | pay | NULL | NULL |
--| eve | NULL | NULL | -5 | -3.50 |
--| NULL | home | pay | 40 | NULL |
-- postgres: SELECT (array_agg(uid ORDER BY ms, uid))[1], (array_agg(ts ORDER BY ms DESC NULLS LAST, ts))[1], min(page), min(ms) FROM hits
SELECT argmin(uid, ms * 1e0), argmax(ts, ms::decimal(30, 0)), any_value(page), arbitrary(ms) FROM hits;
--| eve | 2026-01-09 07:00:00 | cart | -5 |
-- postgres: SELECT os, (array_agg(paid ORDER BY ts, paid))[1], (array_agg(page ORDER BY ts DESC, page DESC))[1], (array_agg(paid ORDER BY ts DESC, paid) FILTER (WHERE paid IS NOT NULL))[1], (array_agg(ms ORDER BY uid DESC, ms))[1] FROM hits GROUP BY os
SELECT os, first(paid ORDER BY ts), last(page ORDER BY ts), any_value(paid ORDER BY ts DESC), first(ms ORDER BY uid DESC) FROM hits GROUP BY os;
--| ios | NULL | NULL | -3.50 | -5 |
--| tv | NULL | home | NULL | 40 |
--| web | NULL | home | NULL | NULL |
--| NULL | 20.00 | pay | 0.01 | 10 |

-- Sketches are exact while they are small
-- postgres: SELECT os, count(DISTINCT uid), count(DISTINCT ms), count(DISTINCT substr(page, 4)), count(DISTINCT paid), percentile_disc(0.5) WITHIN GROUP (ORDER BY ms), percentile_disc(0.9) WITHIN GROUP (ORDER BY paid) FROM hits GROUP BY ROLLUP (os)
SELECT os, approx_count_distinct(uid), approx_distinct(ms * 1e0), approx_distinct(substr(page, 4)), approx_distinct(paid::decimal(30, 2)), approx_percentile(ms, 0.5), approx_quantile(paid, 0.9) FROM hits GROUP BY ROLLUP (os);
--| ios | 3 | 4 | 2 | 2 | 300 | 9.99 |
--| tv | 1 | 2 | 1 | 0 | 1 | NULL |
--| web | 3 | 2 | 2 | 0 | 80 | NULL |
--| NULL | 1 | 2 | 1 | 2 | 10 | 20.00 |
--| NULL | 5 | 9 | 3 | 4 | 80 | 20.00 |
-- postgres: SELECT count(*) FILTER (WHERE a), count(*) FILTER (WHERE a OR b), count(*) FILTER (WHERE a AND b), count(*) FILTER (WHERE a AND NOT b), 0, count(*) FILTER (WHERE a) FROM (SELECT bool_or(os IS NOT DISTINCT FROM 'ios') a, bool_or(os IS NOT DISTINCT FROM 'web') b FROM hits WHERE uid IS NOT NULL GROUP BY uid) t
SELECT theta_estimate(a), theta_estimate(theta_union(a, b)), theta_estimate(theta_intersection(a, b)), theta_estimate(theta_difference(a, b)), theta_estimate(theta_intersection(a, b, c)), theta_estimate(theta_union(a, c))
FROM (SELECT theta_sketch(uid) FILTER (WHERE os = 'ios') a, theta_sketch(uid, 64) FILTER (WHERE os = 'web') b, theta_sketch(uid) FILTER (WHERE os = 'none') c FROM hits) t;
--| 3 | 4 | 2 | 1 | 0 | 3 |
-- postgres: SELECT count(DISTINCT uid) FROM hits
SELECT theta_estimate(theta_union_agg(s)) FROM (SELECT theta_sketch(uid) s FROM hits GROUP BY ts::date) t;
--| 5 |
-- postgres: SELECT uid, (SELECT count(DISTINCT page) FROM hits h WHERE h.uid = p.uid), (SELECT count(DISTINCT page) FROM hits h WHERE h.uid = p.uid) FROM people p
SELECT uid, (SELECT theta_estimate(theta_sketch(page)) FROM hits h WHERE h.uid = p.uid), (SELECT approx_distinct(page) FROM hits h WHERE h.uid = p.uid) FROM people p;
--| zed | 0 | 0 |
--| bob | 3 | 3 |
--| ann | 2 | 2 |
--| NULL | 0 | 0 |
--| dee | 1 | 1 |
--| dee | 1 | 1 |
-- postgres: SELECT page::int FROM hits
SELECT theta_estimate(page) FROM hits;
--! 22P02

-- Enough rows for repeats to be dropped on the way
SELECT n % 2, md5(string_agg(DISTINCT (n % 150)::text, (n % 4)::text ORDER BY (n % 150)::text, (n % 4)::text)) FROM generate_series(1, 1500) n GROUP BY 1;
--| 0 | 9063f16780f16eb9b6a64a05f1f1c716 |
--| 1 | 18a42b71733de3751463c955016c44a2 |
-- Several percentiles at once.
SELECT os, percentile_cont(ARRAY[0.25, 0.5, 1]) WITHIN GROUP (ORDER BY ms), percentile_disc(ARRAY[0.9, 0]) WITHIN GROUP (ORDER BY paid DESC) FROM hits GROUP BY os;
--| ios | {120,300,700} | {-3.50,9.99} |
--| tv | {10.75,20.5,40} | NULL |
--| web | {80,80,120} | NULL |
--| NULL | {132.5,255,500} | {0.01,20.00} |
SELECT percentile_disc(ARRAY[0.1, 0.5]) WITHIN GROUP (ORDER BY page), percentile_disc(ARRAY[0.5]) WITHIN GROUP (ORDER BY ts), percentile_disc('{}'::float8[]) WITHIN GROUP (ORDER BY ms) FROM hits;
--| {cart,home} | {"2026-01-01 23:59:59.999999"} | {} |
SELECT percentile_cont(ARRAY[0.5]) WITHIN GROUP (ORDER BY n) FROM nothing;
--| NULL |
SELECT percentile_cont(ARRAY[0.5, 2]) WITHIN GROUP (ORDER BY ms) FROM hits;
--! 22003
-- postgres: SELECT percentile_disc(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY ms) FROM hits
SELECT approx_percentile(ms, ARRAY[0.5, 0.9]) FROM hits;
--| {80,700} |
