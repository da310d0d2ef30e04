-- Window functions.

CREATE TABLE steps (id INTEGER, who VARCHAR, at TIMESTAMP, n INTEGER, price DECIMAL(6, 2), x DOUBLE PRECISION, tag VARCHAR)
  WITH (time = 'at', entity = 'who');
INSERT INTO steps VALUES
  (1, 'a', '2026-01-30 23:00', 1, 1.50, 0.5, 'p'), (2, 'a', '2026-01-31 01:00', 1, NULL, 'NaN', NULL),
  (3, 'a', '2026-02-28 12:00', 3, 2.25, -1, 'q'), (4, 'a', NULL, NULL, 4.00, NULL, NULL),
  (5, 'b', '2026-01-31 01:00', 2, 1.50, 'Infinity', 'p'), (6, 'b', '2026-01-31 01:20', 5, 0.10, 2, 'r'),
  (7, NULL, '2026-01-01 00:00', 5, NULL, 2.5, NULL), (8, NULL, '2026-03-01 00:00', NULL, 9.00, '-0', 'p');
INSERT INTO steps VALUES
  (9, 'a', '2026-01-31 01:10', 4, 1.00, 0, 'q'), (10, 'c', '2026-02-01 00:00', 2147483647, -3.00, '-Infinity', ''),
  (11, 'b', '2026-01-31 01:20', 5, 7.77, 2, NULL);

-- Ranks.
SELECT id, row_number() OVER (ORDER BY n, id), rank() OVER (ORDER BY n), dense_rank() OVER (ORDER BY n) FROM steps;
--| 1 | 1 | 1 | 1 |
--| 2 | 2 | 1 | 1 |
--| 5 | 3 | 3 | 2 |
--| 3 | 4 | 4 | 3 |
--| 9 | 5 | 5 | 4 |
--| 6 | 6 | 6 | 5 |
--| 7 | 7 | 6 | 5 |
--| 11 | 8 | 6 | 5 |
--| 10 | 9 | 9 | 6 |
--| 4 | 10 | 10 | 7 |
--| 8 | 11 | 10 | 7 |
SELECT id, rank() OVER w, dense_rank() OVER w, percent_rank() OVER w, cume_dist() OVER w FROM steps
WINDOW w AS (PARTITION BY who ORDER BY n DESC);
--| 4 | 1 | 1 | 0 | 0.2 |
--| 9 | 2 | 2 | 0.25 | 0.4 |
--| 3 | 3 | 3 | 0.5 | 0.6 |
--| 2 | 4 | 4 | 0.75 | 1 |
--| 1 | 4 | 4 | 0.75 | 1 |
--| 11 | 1 | 1 | 0 | 0.6666666666666666 |
--| 6 | 1 | 1 | 0 | 0.6666666666666666 |
--| 5 | 3 | 2 | 1 | 1 |
--| 10 | 1 | 1 | 0 | 1 |
--| 8 | 1 | 1 | 0 | 0.5 |
--| 7 | 2 | 2 | 1 | 1 |
SELECT id, rank() OVER (), percent_rank() OVER (PARTITION BY who), cume_dist() OVER (PARTITION BY tag) FROM steps;
--| 9 | 1 | 0 | 1 |
--| 2 | 1 | 0 | 1 |
--| 4 | 1 | 0 | 1 |
--| 1 | 1 | 0 | 1 |
--| 3 | 1 | 0 | 1 |
--| 11 | 1 | 0 | 1 |
--| 5 | 1 | 0 | 1 |
--| 6 | 1 | 0 | 1 |
--| 10 | 1 | 0 | 1 |
--| 7 | 1 | 0 | 1 |
--| 8 | 1 | 0 | 1 |
SELECT id, rank() OVER (ORDER BY x), rank() OVER (ORDER BY tag DESC NULLS LAST, price NULLS FIRST) FROM steps;
--| 10 | 1 | 7 |
--| 3 | 2 | 3 |
--| 8 | 3 | 6 |
--| 9 | 3 | 2 |
--| 1 | 5 | 4 |
--| 11 | 6 | 11 |
--| 6 | 6 | 1 |
--| 7 | 8 | 8 |
--| 5 | 9 | 4 |
--| 2 | 10 | 8 |
--| 4 | 11 | 10 |
SELECT id, ntile(4) OVER (ORDER BY id), ntile(20) OVER (ORDER BY id), ntile(NULL) OVER (),
  ntile(2) OVER (PARTITION BY who ORDER BY id), ntile(id) OVER (PARTITION BY who ORDER BY id DESC) FROM steps;
--| 1 | 1 | 1 | NULL | 1 | 5 |
--| 2 | 1 | 2 | NULL | 1 | 4 |
--| 3 | 1 | 3 | NULL | 1 | 3 |
--| 4 | 2 | 4 | NULL | 2 | 2 |
--| 5 | 2 | 5 | NULL | 1 | 3 |
--| 6 | 2 | 6 | NULL | 1 | 2 |
--| 7 | 3 | 7 | NULL | 1 | 2 |
--| 8 | 3 | 8 | NULL | 2 | 1 |
--| 9 | 3 | 9 | NULL | 2 | 1 |
--| 10 | 4 | 10 | NULL | 1 | 1 |
--| 11 | 4 | 11 | NULL | 2 | 1 |
SELECT ntile(0) OVER () FROM steps;
--! 22014
SELECT id, row_number() OVER () FROM (SELECT id FROM steps ORDER BY price, id) t;
--| 10 | 1 |
--| 6 | 2 |
--| 9 | 3 |
--| 1 | 4 |
--| 5 | 5 |
--| 3 | 6 |
--| 4 | 7 |
--| 11 | 8 |
--| 8 | 9 |
--| 2 | 10 |
--| 7 | 11 |
SELECT row_number() OVER (), count(*) OVER (), sum(2) OVER (PARTITION BY 1 ORDER BY 1);
--| 1 | 1 | 2 |
SELECT uid, row_number() OVER (PARTITION BY uid), sum(n) OVER () FROM nothing;
SELECT id, rank() OVER (PARTITION BY who ORDER BY who DESC, id), rank() OVER (ORDER BY who DESC) FROM steps;
--| 7 | 1 | 1 |
--| 8 | 2 | 1 |
--| 10 | 1 | 3 |
--| 5 | 1 | 4 |
--| 6 | 2 | 4 |
--| 11 | 3 | 4 |
--| 1 | 1 | 7 |
--| 2 | 2 | 7 |
--| 3 | 3 | 7 |
--| 4 | 4 | 7 |
--| 9 | 5 | 7 |

-- Other rows' values.
SELECT id, lag(id) OVER w, lead(tag) OVER w, lag(price, 2) OVER w, lead(who, 0) OVER w, lag(id, -1) OVER w FROM steps
WINDOW w AS (PARTITION BY who ORDER BY at, id);
--| 1 | NULL | NULL | NULL | a | 2 |
--| 2 | 1 | q | NULL | a | 9 |
--| 9 | 2 | q | 1.50 | a | 3 |
--| 3 | 9 | NULL | NULL | a | 4 |
--| 4 | 3 | NULL | 1.00 | a | NULL |
--| 5 | NULL | r | NULL | b | 6 |
--| 6 | 5 | NULL | NULL | b | 11 |
--| 11 | 6 | NULL | 1.50 | b | NULL |
--| 10 | NULL | NULL | NULL | c | NULL |
--| 7 | NULL | p | NULL | NULL | 8 |
--| 8 | 7 | NULL | NULL | NULL | NULL |
SELECT id, lag(tag, 1, 'none') OVER w, lead(n, 2, id) OVER w, lag(n, 1, 0.5) OVER w, lag(id, NULL, 0) OVER w,
  lag(id, n, -id) OVER w, lead(at, 1, '2030-01-01') OVER w FROM steps WINDOW w AS (ORDER BY id);
--| 1 | none | 3 | 0.5 | NULL | -1 | 2026-01-31 01:00:00 |
--| 2 | p | NULL | 1 | NULL | 1 | 2026-02-28 12:00:00 |
--| 3 | NULL | 2 | 1 | NULL | -3 | NULL |
--| 4 | q | 5 | 3 | NULL | NULL | 2026-01-31 01:00:00 |
--| 5 | NULL | 5 | NULL | NULL | 3 | 2026-01-31 01:20:00 |
--| 6 | p | NULL | 2 | NULL | 1 | 2026-01-01 00:00:00 |
--| 7 | r | 4 | 5 | NULL | 2 | 2026-03-01 00:00:00 |
--| 8 | NULL | 2147483647 | 5 | NULL | NULL | 2026-01-31 01:10:00 |
--| 9 | p | 5 | NULL | NULL | 5 | 2026-02-01 00:00:00 |
--| 10 | q | 10 | 4 | NULL | -10 | 2026-01-31 01:20:00 |
--| 11 |  | 11 | 2147483647 | NULL | 6 | 2030-01-01 00:00:00 |
SELECT id, first_value(tag) OVER w, last_value(n) OVER w, nth_value(id, 2) OVER w, nth_value(id, n) OVER w FROM steps
WINDOW w AS (PARTITION BY who ORDER BY id);
--| 1 | p | 1 | NULL | 1 |
--| 2 | p | 1 | 2 | 1 |
--| 3 | p | 3 | 2 | 3 |
--| 4 | p | NULL | 2 | NULL |
--| 9 | p | 4 | 2 | 4 |
--| 5 | p | 2 | NULL | NULL |
--| 6 | p | 5 | 6 | NULL |
--| 11 | p | 5 | 6 | NULL |
--| 10 |  | 2147483647 | NULL | NULL |
--| 7 | NULL | 5 | NULL | NULL |
--| 8 | NULL | NULL | 8 | NULL |
SELECT id, first_value(id) OVER w, last_value(id) OVER w, nth_value(id, 3) OVER w FROM steps
WINDOW w AS (ORDER BY id ROWS BETWEEN 2 PRECEDING AND 1 FOLLOWING EXCLUDE CURRENT ROW);
--| 1 | 2 | 2 | NULL |
--| 2 | 1 | 3 | NULL |
--| 3 | 1 | 4 | 4 |
--| 4 | 2 | 5 | 5 |
--| 5 | 3 | 6 | 6 |
--| 6 | 4 | 7 | 7 |
--| 7 | 5 | 8 | 8 |
--| 8 | 6 | 9 | 9 |
--| 9 | 7 | 10 | 10 |
--| 10 | 8 | 11 | 11 |
--| 11 | 9 | 10 | NULL |
SELECT id, first_value(n) OVER w, last_value(n) OVER w, nth_value(n, 2) OVER w FROM steps
WINDOW w AS (ORDER BY n GROUPS BETWEEN CURRENT ROW AND 1 FOLLOWING EXCLUDE TIES);
--| 2 | 1 | 2 | 2 |
--| 1 | 1 | 2 | 2 |
--| 5 | 2 | 3 | 3 |
--| 3 | 3 | 4 | 4 |
--| 9 | 4 | 5 | 5 |
--| 11 | 5 | 2147483647 | 2147483647 |
--| 6 | 5 | 2147483647 | 2147483647 |
--| 7 | 5 | 2147483647 | 2147483647 |
--| 10 | 2147483647 | NULL | NULL |
--| 8 | NULL | NULL | NULL |
--| 4 | NULL | NULL | NULL |
SELECT nth_value(id, 0) OVER () FROM steps;
--! 22016
-- postgres: SELECT id, (SELECT tag FROM steps b WHERE b.id < a.id AND tag IS NOT NULL ORDER BY id DESC LIMIT 1), coalesce((SELECT tag FROM steps b WHERE b.id > a.id AND tag IS NOT NULL ORDER BY id LIMIT 1 OFFSET 1), '-'), lag(tag) OVER (ORDER BY id) FROM steps a
SELECT id, lag(tag IGNORE NULLS) OVER w, lead(tag, 2, '-') IGNORE NULLS OVER w, lag(tag RESPECT NULLS) OVER w FROM steps
WINDOW w AS (ORDER BY id);
--| 1 | NULL | p | NULL |
--| 2 | p | p | p |
--| 3 | p | r | NULL |
--| 4 | q | r | q |
--| 5 | q | p | NULL |
--| 6 | p | q | p |
--| 7 | r | q | r |
--| 8 | r |  | NULL |
--| 9 | p | - | p |
--| 10 | q | - | q |
--| 11 |  | - |  |
-- postgres: SELECT id, v[cardinality(v)], v[1], v[2] FROM (SELECT id, array_agg(tag) FILTER (WHERE tag IS NOT NULL) OVER (PARTITION BY who ORDER BY id DESC) v FROM steps) t
SELECT id, last_value(tag IGNORE NULLS) OVER w, first_value(tag IGNORE NULLS) OVER w, nth_value(tag, 2 IGNORE NULLS) OVER w
FROM steps WINDOW w AS (PARTITION BY who ORDER BY id DESC);
--| 9 | q | q | NULL |
--| 4 | q | q | NULL |
--| 3 | q | q | q |
--| 2 | q | q | q |
--| 1 | p | q | q |
--| 11 | NULL | NULL | NULL |
--| 6 | r | r | NULL |
--| 5 | p | r | p |
--| 10 |  |  | NULL |
--| 8 | p | p | NULL |
--| 7 | p | p | NULL |

-- Aggregates and frames.
SELECT id, count(*) OVER w, count(tag) OVER w, sum(n) OVER w, avg(price) OVER w, min(tag) OVER w, max(at) OVER w FROM steps
WINDOW w AS (PARTITION BY who ORDER BY n);
--| 1 | 2 | 1 | 2 | 1.50000000000000000000 | p | 2026-01-31 01:00:00 |
--| 2 | 2 | 1 | 2 | 1.50000000000000000000 | p | 2026-01-31 01:00:00 |
--| 3 | 3 | 2 | 5 | 1.8750000000000000 | p | 2026-02-28 12:00:00 |
--| 9 | 4 | 3 | 9 | 1.5833333333333333 | p | 2026-02-28 12:00:00 |
--| 4 | 5 | 3 | 9 | 2.1875000000000000 | p | 2026-02-28 12:00:00 |
--| 5 | 1 | 1 | 2 | 1.50000000000000000000 | p | 2026-01-31 01:00:00 |
--| 11 | 3 | 2 | 12 | 3.1233333333333333 | p | 2026-01-31 01:20:00 |
--| 6 | 3 | 2 | 12 | 3.1233333333333333 | p | 2026-01-31 01:20:00 |
--| 10 | 1 | 1 | 2147483647 | -3.0000000000000000 |  | 2026-02-01 00:00:00 |
--| 7 | 1 | 0 | 5 | NULL | NULL | 2026-01-01 00:00:00 |
--| 8 | 2 | 1 | 5 | 9.0000000000000000 | p | 2026-03-01 00:00:00 |
SELECT id, sum(price) OVER (), sum(price) OVER (PARTITION BY tag), max(who) OVER (PARTITION BY who, tag) FROM steps;
--| 10 | 24.12 | -3.00 | c |
--| 1 | 24.12 | 12.00 | a |
--| 5 | 24.12 | 12.00 | b |
--| 8 | 24.12 | 12.00 | NULL |
--| 9 | 24.12 | 3.25 | a |
--| 3 | 24.12 | 3.25 | a |
--| 6 | 24.12 | 0.10 | b |
--| 2 | 24.12 | 11.77 | a |
--| 11 | 24.12 | 11.77 | b |
--| 7 | 24.12 | 11.77 | NULL |
--| 4 | 24.12 | 11.77 | a |
SELECT id, sum(id) OVER (ORDER BY id ROWS 2 PRECEDING), sum(id) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 3 FOLLOWING),
  count(*) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 3 PRECEDING),
  sum(id) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING),
  sum(id) OVER (ORDER BY id ROWS BETWEEN 9223372036854775806 PRECEDING AND 1 + 1 PRECEDING) FROM steps;
--| 1 | 1 | 9 | 0 | 66 | NULL |
--| 2 | 3 | 12 | 0 | 65 | NULL |
--| 3 | 6 | 15 | 0 | 63 | 1 |
--| 4 | 9 | 18 | 0 | 60 | 3 |
--| 5 | 12 | 21 | 0 | 56 | 6 |
--| 6 | 15 | 24 | 0 | 51 | 10 |
--| 7 | 18 | 27 | 0 | 45 | 15 |
--| 8 | 21 | 30 | 0 | 38 | 21 |
--| 9 | 24 | 21 | 0 | 30 | 28 |
--| 10 | 27 | 11 | 0 | 21 | 36 |
--| 11 | 30 | NULL | 0 | 11 | 45 |
SELECT id, sum(id) OVER (ORDER BY n RANGE 1 PRECEDING), sum(id) OVER (ORDER BY n DESC RANGE BETWEEN 1 FOLLOWING AND 2 FOLLOWING),
  sum(id) OVER (ORDER BY n NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING),
  sum(id) OVER (ORDER BY n RANGE BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING),
  sum(id) OVER (ORDER BY CAST(n AS BIGINT) RANGE BETWEEN CURRENT ROW AND 9223372036854775807 FOLLOWING) FROM steps;
--| 2 | 3 | NULL | 12 | 63 | 54 |
--| 1 | 3 | NULL | 12 | 63 | 54 |
--| 5 | 8 | 3 | 15 | 58 | 51 |
--| 3 | 8 | 8 | 20 | 55 | 46 |
--| 9 | 12 | 8 | 23 | 46 | 43 |
--| 6 | 33 | 12 | 32 | 22 | 34 |
--| 11 | 33 | 12 | 32 | 22 | 34 |
--| 7 | 33 | 12 | 32 | 22 | 34 |
--| 10 | 10 | NULL | 56 | 12 | 10 |
--| 8 | 12 | 12 | 12 | 12 | 12 |
--| 4 | 12 | 12 | 12 | 12 | 12 |
SELECT id, sum(id) OVER (ORDER BY price RANGE BETWEEN 0.5 PRECEDING AND '0.755' FOLLOWING),
  sum(id) OVER (ORDER BY x RANGE BETWEEN 1 PRECEDING AND 0.5 FOLLOWING),
  sum(id) OVER (ORDER BY x DESC RANGE 2 PRECEDING) FROM steps;
--| 10 | 10 | 10 | 10 |
--| 6 | 6 | 24 | 24 |
--| 9 | 15 | 21 | 35 |
--| 5 | 18 | 5 | 5 |
--| 1 | 18 | 18 | 25 |
--| 3 | 3 | 3 | 21 |
--| 4 | 4 | 4 | 4 |
--| 11 | 11 | 24 | 24 |
--| 8 | 8 | 21 | 35 |
--| 7 | 9 | 24 | 7 |
--| 2 | 9 | 2 | 2 |
SELECT id, sum(id) OVER (PARTITION BY who ORDER BY at RANGE INTERVAL '10 minutes' PRECEDING),
  sum(id) OVER (ORDER BY CAST(at AS DATE) RANGE BETWEEN '1 day' PRECEDING AND '1 month' FOLLOWING),
  sum(id) OVER (ORDER BY at DESC RANGE INTERVAL '28 days' PRECEDING),
  sum(id) OVER (ORDER BY at - TIMESTAMP '2026-01-31' RANGE INTERVAL '2 hours' PRECEDING) FROM steps;
--| 4 | 4 | 4 | 4 | 4 |
--| 8 | 8 | 11 | 8 | 8 |
--| 3 | 3 | 11 | 11 | 3 |
--| 10 | 10 | 54 | 21 | 10 |
--| 6 | 17 | 47 | 27 | 33 |
--| 11 | 17 | 47 | 27 | 33 |
--| 9 | 11 | 47 | 36 | 16 |
--| 5 | 5 | 47 | 43 | 8 |
--| 2 | 2 | 47 | 43 | 8 |
--| 1 | 1 | 47 | 44 | 1 |
--| 7 | 7 | 51 | 7 | 7 |
-- A month after 31 January is earlier than a month after the evening before.
-- postgres: SELECT id, (SELECT sum(id) FROM steps b WHERE b.at BETWEEN a.at AND a.at + INTERVAL '1 month') FROM steps a WHERE at IS NOT NULL
SELECT id, sum(id) OVER (ORDER BY at RANGE BETWEEN CURRENT ROW AND INTERVAL '1 month' FOLLOWING) FROM steps WHERE at IS NOT NULL;
--| 1 | 47 |
--| 2 | 43 |
--| 3 | 11 |
--| 5 | 43 |
--| 6 | 27 |
--| 7 | 51 |
--| 8 | 8 |
--| 9 | 36 |
--| 10 | 21 |
--| 11 | 27 |
SELECT id, sum(id) OVER (ORDER BY n GROUPS 1 PRECEDING), sum(id) OVER (ORDER BY n GROUPS BETWEEN 3 PRECEDING AND 2 PRECEDING),
  sum(id) OVER (PARTITION BY who ORDER BY tag, n GROUPS BETWEEN 1 FOLLOWING AND 100 FOLLOWING) FROM steps;
--| 2 | 3 | NULL | 4 |
--| 1 | 3 | NULL | 18 |
--| 5 | 8 | NULL | 17 |
--| 3 | 8 | 3 | 15 |
--| 9 | 12 | 8 | 6 |
--| 11 | 33 | 8 | NULL |
--| 7 | 33 | 8 | NULL |
--| 6 | 33 | 8 | 11 |
--| 10 | 34 | 12 | NULL |
--| 8 | 22 | 33 | 7 |
--| 4 | 22 | 33 | NULL |
SELECT id, sum(id) OVER (w RANGE UNBOUNDED PRECEDING EXCLUDE CURRENT ROW), sum(id) OVER (w GROUPS 1 PRECEDING EXCLUDE GROUP),
  sum(id) OVER (w RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE TIES), sum(id) OVER (w RANGE CURRENT ROW EXCLUDE NO OTHERS),
  count(*) OVER (w GROUPS BETWEEN 1 FOLLOWING AND 1 FOLLOWING EXCLUDE TIES) FROM steps WINDOW w AS (ORDER BY n);
--| 2 | 1 | NULL | 7 | 3 | 1 |
--| 1 | 2 | NULL | 6 | 3 | 1 |
--| 5 | 3 | 3 | 11 | 5 | 1 |
--| 3 | 8 | 5 | 17 | 3 | 1 |
--| 9 | 11 | 3 | 36 | 9 | 3 |
--| 11 | 33 | 9 | 20 | 24 | 1 |
--| 6 | 38 | 9 | 15 | 24 | 1 |
--| 7 | 37 | 9 | 16 | 24 | 1 |
--| 10 | 44 | 24 | 10 | 10 | 2 |
--| 8 | 58 | 10 | 8 | 12 | 0 |
--| 4 | 62 | 10 | 4 | 12 | 0 |
SELECT id, count(*) FILTER (WHERE tag = 'p') OVER w, sum(12 / (n - 1)) FILTER (WHERE n <> 1) OVER w FROM steps
WINDOW w AS (ORDER BY id ROWS 3 PRECEDING);
--| 1 | 1 | NULL |
--| 2 | 1 | NULL |
--| 3 | 1 | 6 |
--| 4 | 1 | 6 |
--| 5 | 1 | 18 |
--| 6 | 1 | 21 |
--| 7 | 1 | 18 |
--| 8 | 2 | 18 |
--| 9 | 1 | 10 |
--| 10 | 1 | 7 |
--| 11 | 1 | 7 |
-- An infinity that has left the frame leaves no trace.
SELECT id, sum(x) OVER (ORDER BY id ROWS 1 PRECEDING) FROM steps;
--| 1 | 0.5 |
--| 2 | NaN |
--| 3 | NaN |
--| 4 | -1 |
--| 5 | Infinity |
--| 6 | Infinity |
--| 7 | 4.5 |
--| 8 | 2.5 |
--| 9 | 0 |
--| 10 | -Infinity |
--| 11 | -Infinity |
-- postgres: SELECT id, (SELECT count(DISTINCT who) FROM steps b WHERE b.id <= a.id), (SELECT sum(DISTINCT n) FROM steps b WHERE b.id BETWEEN a.id - 3 AND a.id + 1 AND b.id <> 6), (SELECT count(DISTINCT tag) FROM steps b WHERE b.who IS NOT DISTINCT FROM a.who) FROM steps a
SELECT id, count(DISTINCT who) OVER (ORDER BY id),
  sum(DISTINCT n) FILTER (WHERE id <> 6) OVER (ORDER BY id ROWS BETWEEN 3 PRECEDING AND 1 FOLLOWING),
  count(DISTINCT tag) OVER (PARTITION BY who) FROM steps;
--| 1 | 1 | 1 | 2 |
--| 2 | 1 | 4 | 2 |
--| 3 | 1 | 4 | 2 |
--| 4 | 1 | 6 | 2 |
--| 5 | 2 | 6 | 2 |
--| 6 | 2 | 10 | 2 |
--| 7 | 2 | 7 | 1 |
--| 8 | 2 | 11 | 1 |
--| 9 | 2 | 2147483656 | 2 |
--| 10 | 3 | 2147483656 | 1 |
--| 11 | 3 | 2147483656 | 2 |
-- postgres: SELECT id, (SELECT count(DISTINCT tag) FROM steps b WHERE abs(b.id - a.id) IN (1, 2)), (SELECT string_agg(DISTINCT tag, '+') FROM steps b WHERE b.id <= a.id) FROM steps a
SELECT id, count(DISTINCT tag) OVER (ORDER BY id ROWS BETWEEN 2 PRECEDING AND 2 FOLLOWING EXCLUDE CURRENT ROW),
  string_agg(DISTINCT tag, '+') OVER (ORDER BY id) FROM steps;
--| 1 | 1 | p |
--| 2 | 2 | p |
--| 3 | 1 | p+q |
--| 4 | 3 | p+q |
--| 5 | 2 | p+q |
--| 6 | 1 | p+q+r |
--| 7 | 3 | p+q+r |
--| 8 | 3 | p+q+r |
--| 9 | 2 | p+q+r |
--| 10 | 2 | +p+q+r |
--| 11 | 2 | +p+q+r |
SELECT id, string_agg(CAST(id AS TEXT), '-') OVER (w ROWS BETWEEN 3 PRECEDING AND 2 FOLLOWING), string_agg(tag, who) OVER w,
  string_agg(CAST(id AS TEXT), '-') OVER (w ROWS BETWEEN 2 PRECEDING AND UNBOUNDED FOLLOWING EXCLUDE CURRENT ROW)
FROM steps WINDOW w AS (ORDER BY id DESC);
--| 11 | 11-10-9 | NULL | 10-9-8-7-6-5-4-3-2-1 |
--| 10 | 11-10-9-8 |  | 11-9-8-7-6-5-4-3-2-1 |
--| 9 | 11-10-9-8-7 | aq | 11-10-8-7-6-5-4-3-2-1 |
--| 8 | 11-10-9-8-7-6 | aqp | 10-9-7-6-5-4-3-2-1 |
--| 7 | 10-9-8-7-6-5 | aqp | 9-8-6-5-4-3-2-1 |
--| 6 | 9-8-7-6-5-4 | aqpbr | 8-7-5-4-3-2-1 |
--| 5 | 8-7-6-5-4-3 | aqpbrbp | 7-6-4-3-2-1 |
--| 4 | 7-6-5-4-3-2 | aqpbrbp | 6-5-3-2-1 |
--| 3 | 6-5-4-3-2-1 | aqpbrbpaq | 5-4-2-1 |
--| 2 | 5-4-3-2-1 | aqpbrbpaq | 4-3-1 |
--| 1 | 4-3-2-1 | aqpbrbpaqap | 3-2 |
SELECT id, stddev(id) OVER w, corr(id, price) OVER w, bool_and(n > 1) OVER w, bit_xor(id) OVER w, sum(at - TIMESTAMP '2026-01-01') OVER w
FROM steps WINDOW w AS (ORDER BY id ROWS 3 PRECEDING);
--| 1 | NULL | NULL | f | 1 | 29 days 23:00:00 |
--| 2 | 0.70710678118654752440 | NULL | f | 3 | 59 days 24:00:00 |
--| 3 | 1.00000000000000000000 | 1 | f | 0 | 117 days 36:00:00 |
--| 4 | 1.2909944487358056 | 0.9142729994595089 | f | 4 | 117 days 36:00:00 |
--| 5 | 1.2909944487358056 | -0.2923064111077339 | f | 0 | 118 days 14:00:00 |
--| 6 | 1.2909944487358056 | -0.7112645170618529 | t | 4 | 118 days 14:20:00 |
--| 7 | 1.2909944487358056 | -0.9869991784743983 | t | 0 | 60 days 02:20:00 |
--| 8 | 1.2909944487358056 | 0.8868713213238612 | t | 12 | 119 days 02:20:00 |
--| 9 | 1.2909944487358056 | 0.27837779587192496 | t | 0 | 119 days 02:30:00 |
--| 10 | 1.2909944487358056 | -0.9819805060619659 | t | 12 | 120 days 01:10:00 |
--| 11 | 1.2909944487358056 | -0.17474143276517995 | t | 0 | 150 days 02:30:00 |
-- postgres: SELECT a.id, percentile_cont(0.5) WITHIN GROUP (ORDER BY b.n), mode() WITHIN GROUP (ORDER BY b.tag), (array_agg(b.id ORDER BY b.price DESC NULLS LAST, b.id))[1], min(b.id) FROM steps a JOIN steps b ON b.id BETWEEN a.id - 4 AND a.id GROUP BY 1
SELECT id, median(n) OVER w, mode(tag) OVER w, arg_max(id, price) OVER w, first(id) OVER w FROM steps
WINDOW w AS (ORDER BY id ROWS 4 PRECEDING);
--| 1 | 1 | p | 1 | 1 |
--| 2 | 1 | p | 1 | 1 |
--| 3 | 1 | p | 3 | 1 |
--| 4 | 1 | p | 4 | 1 |
--| 5 | 1.5 | p | 4 | 1 |
--| 6 | 2.5 | p | 4 | 2 |
--| 7 | 4 | p | 4 | 3 |
--| 8 | 5 | p | 8 | 4 |
--| 9 | 4.5 | p | 8 | 5 |
--| 10 | 5 |  | 8 | 6 |
--| 11 | 5 |  | 8 | 7 |

-- In the rest of a query.
SELECT who, sum(n), sum(sum(n)) OVER (ORDER BY who), rank() OVER (ORDER BY count(*) DESC) FROM steps GROUP BY who HAVING count(*) > 1;
--| a | 9 | 9 | 1 |
--| b | 12 | 21 | 2 |
--| NULL | 5 | 26 | 3 |
SELECT sum(count(*)) OVER (), rank() OVER (ORDER BY max(id)) FROM steps;
--| 11 | 1 |
SELECT who, tag, count(*), rank() OVER (PARTITION BY grouping(who, tag) ORDER BY count(*)) FROM steps GROUP BY ROLLUP (who, tag);
--| NULL | p | 1 | 1 |
--| NULL | NULL | 1 | 1 |
--| b | r | 1 | 1 |
--| c |  | 1 | 1 |
--| b | p | 1 | 1 |
--| b | NULL | 1 | 1 |
--| a | p | 1 | 1 |
--| a | q | 2 | 8 |
--| a | NULL | 2 | 8 |
--| c | NULL | 1 | 1 |
--| NULL | NULL | 2 | 2 |
--| b | NULL | 3 | 3 |
--| a | NULL | 5 | 4 |
--| NULL | NULL | 11 | 1 |
SELECT n % 2, lag(n % 2) OVER (ORDER BY n % 2) FROM steps GROUP BY 1;
--| 0 | NULL |
--| 1 | 0 |
--| NULL | 1 |
SELECT id FROM steps ORDER BY row_number() OVER (PARTITION BY who ORDER BY id), id LIMIT 6;
--| 1 |
--| 5 |
--| 7 |
--| 10 |
--| 2 |
--| 6 |
SELECT id FROM steps WINDOW v AS (PARTITION BY who), w AS (v ORDER BY id DESC) ORDER BY sum(id) OVER w, count(*) OVER v, id;
--| 8 |
--| 9 |
--| 10 |
--| 11 |
--| 4 |
--| 7 |
--| 3 |
--| 6 |
--| 2 |
--| 1 |
--| 5 |
SELECT DISTINCT who, count(*) OVER (PARTITION BY who) FROM steps ORDER BY count(*) OVER (PARTITION BY who), who;
--| c | 1 |
--| NULL | 2 |
--| b | 3 |
--| a | 5 |
SELECT id, sum(id) OVER w, max(id) OVER w FROM steps WINDOW w AS (PARTITION BY (SELECT max(age) FROM people) > 10.0 * n);
--| 11 | 34 | 11 |
--| 6 | 34 | 11 |
--| 7 | 34 | 11 |
--| 10 | 34 | 11 |
--| 3 | 20 | 9 |
--| 9 | 20 | 9 |
--| 1 | 20 | 9 |
--| 5 | 20 | 9 |
--| 2 | 20 | 9 |
--| 8 | 12 | 8 |
--| 4 | 12 | 8 |
SELECT id, (SELECT max(ms) FROM hits) - sum(id) OVER (ORDER BY id), rank() OVER (ORDER BY id) IN (SELECT n FROM steps) FROM steps;
--| 1 | 699 | t |
--| 2 | 697 | t |
--| 3 | 694 | t |
--| 4 | 690 | t |
--| 5 | 685 | t |
--| 6 | 679 | NULL |
--| 7 | 672 | NULL |
--| 8 | 664 | NULL |
--| 9 | 655 | NULL |
--| 10 | 645 | NULL |
--| 11 | 634 | NULL |
SELECT who, count(*), count(DISTINCT session) FROM (
  SELECT who, sum(fresh) OVER (PARTITION BY who ORDER BY at, id) AS session FROM (
    SELECT *, CASE WHEN at - lag(at) OVER (PARTITION BY who ORDER BY at, id) <= INTERVAL '30 minutes' THEN 0 ELSE 1 END AS fresh
    FROM steps) t) s GROUP BY who;
--| a | 5 | 4 |
--| b | 3 | 1 |
--| c | 1 | 1 |
--| NULL | 2 | 2 |
SELECT id, total FROM (SELECT id, who, sum(id) OVER (PARTITION BY who) AS total FROM steps) t WHERE who = 'b' AND id > 5;
--| 6 | 22 |
--| 11 | 22 |
SELECT id, a, b FROM (SELECT id, who, count(*) OVER (PARTITION BY who) AS a, count(*) OVER () AS b FROM steps) t WHERE who = 'b';
--| 11 | 3 | 11 |
--| 5 | 3 | 11 |
--| 6 | 3 | 11 |
SELECT count(DISTINCT who), count(DISTINCT before) FROM (SELECT who, lag(who) OVER (PARTITION BY who ORDER BY id) AS before FROM steps) t;
--| 3 | 2 |
SELECT a.id, b.id, rank() OVER (PARTITION BY b.who ORDER BY a.id), rank() OVER (PARTITION BY a.who ORDER BY b.who, a.id)
FROM steps a LEFT JOIN steps b ON a.who = b.who AND b.id = a.id + 1;
--| 1 | 2 | 1 | 1 |
--| 2 | 3 | 2 | 2 |
--| 3 | 4 | 3 | 3 |
--| 5 | 6 | 1 | 1 |
--| 4 | NULL | 1 | 4 |
--| 6 | NULL | 2 | 2 |
--| 7 | NULL | 3 | 1 |
--| 8 | NULL | 4 | 2 |
--| 9 | NULL | 5 | 5 |
--| 10 | NULL | 6 | 1 |
--| 11 | NULL | 7 | 3 |
SELECT id FROM steps WHERE id IN (SELECT row_number() OVER (PARTITION BY who) FROM steps);
--| 1 |
--| 2 |
--| 3 |
--| 4 |
--| 5 |

-- The first rows of each partition.
SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY who ORDER BY at DESC, id) AS r FROM steps) t WHERE r = 1;
--| 4 |
--| 6 |
--| 10 |
--| 8 |
SELECT id, r FROM (SELECT id, rank() OVER (PARTITION BY tag ORDER BY n DESC NULLS LAST) AS r FROM steps) t WHERE 3 > r;
--| 10 | 1 |
--| 5 | 1 |
--| 1 | 2 |
--| 9 | 1 |
--| 3 | 2 |
--| 6 | 1 |
--| 7 | 1 |
--| 11 | 1 |
SELECT id, r, c FROM (SELECT id, rank() OVER w AS r, lead(id) OVER w AS c FROM steps WINDOW w AS (ORDER BY id)) t WHERE r = 2;
--| 2 | 2 | 3 |
SELECT id FROM (SELECT id, dense_rank() OVER (ORDER BY n) AS r FROM steps) t WHERE r <= 2;
--| 2 |
--| 1 |
--| 5 |
SELECT who, r FROM (SELECT who, row_number() OVER (PARTITION BY who) AS r FROM steps) t WHERE r <= 2;
--| a | 1 |
--| a | 2 |
--| b | 1 |
--| b | 2 |
--| c | 1 |
--| NULL | 1 |
--| NULL | 2 |
SELECT count(*) FROM (SELECT rank() OVER (PARTITION BY who) AS r FROM steps) t WHERE r = 1;
--| 11 |
-- postgres: SELECT DISTINCT ON (who) who, id FROM steps ORDER BY who, id DESC
SELECT who, id FROM steps QUALIFY row_number() OVER (PARTITION BY who ORDER BY id DESC) = 1 ORDER BY who;
--| a | 9 |
--| b | 11 |
--| c | 10 |
--| NULL | 8 |
-- postgres: SELECT * FROM (SELECT who, count(*), rank() OVER (ORDER BY sum(id)) r FROM steps GROUP BY who) t WHERE r > 1 AND count > 1
SELECT who, count(*), rank() OVER w AS r FROM steps GROUP BY who WINDOW w AS (ORDER BY sum(id)) QUALIFY r > 1 AND count(*) > 1;
--| NULL | 2 | 2 |
--| a | 5 | 3 |
--| b | 3 | 4 |
-- postgres: SELECT DISTINCT -n FROM (SELECT n, count(*) OVER (PARTITION BY n) c FROM steps) t WHERE c > 1 AND n > 0
SELECT DISTINCT -n AS n FROM steps QUALIFY count(*) OVER w > 1 AND n > 0 WINDOW w AS (PARTITION BY n);
--| -5 |
--| -1 |

-- Mistakes.
SELECT id FROM steps WHERE row_number() OVER () = 1;
--! 42P20
SELECT row_number() OVER () FROM steps GROUP BY 1;
--! 42P20
SELECT who FROM steps GROUP BY who HAVING rank() OVER (ORDER BY who) = 1;
--! 42P20
SELECT 1 FROM steps a JOIN steps b ON a.id = row_number() OVER ();
--! 42P20
SELECT sum(row_number() OVER ()) FROM steps;
--! 42803
SELECT sum(row_number() OVER ()) OVER () FROM steps;
--! 42P20
SELECT rank() OVER (ORDER BY rank() OVER ()) FROM steps;
--! 42P20
SELECT who, sum(n) OVER () FROM steps GROUP BY who;
--! 42803
SELECT who, rank() OVER (ORDER BY n) FROM steps GROUP BY who;
--! 42803
SELECT row_number() FROM steps;
--! 42809
SELECT upper(tag) OVER () FROM steps;
--! 42809
SELECT row_number(1) OVER () FROM steps;
--! 42883
SELECT lag(id, tag) OVER () FROM steps;
--! 42883
SELECT sum(tag) OVER () FROM steps;
--! 42883
SELECT rank() FILTER (WHERE true) OVER () FROM steps;
--! 0A000
SELECT rank() OVER w FROM steps;
--! 42704
SELECT (SELECT rank() OVER w) FROM steps WINDOW w AS ();
--! 42704
SELECT 1 FROM steps WINDOW w AS (), w AS ();
--! 42P20
SELECT rank() OVER (w PARTITION BY n) FROM steps WINDOW w AS (ORDER BY id);
--! 42P20
SELECT rank() OVER (w ORDER BY n) FROM steps WINDOW w AS (ORDER BY id);
--! 42P20
SELECT rank() OVER (w) FROM steps WINDOW w AS (ROWS CURRENT ROW);
--! 42P20
SELECT sum(n) OVER (ROWS 1 FOLLOWING) FROM steps;
--! 42P20
SELECT sum(n) OVER (ROWS BETWEEN CURRENT ROW AND 1 PRECEDING) FROM steps;
--! 42P20
SELECT sum(n) OVER (ROWS BETWEEN UNBOUNDED FOLLOWING AND UNBOUNDED FOLLOWING) FROM steps;
--! 42P20
SELECT sum(n) OVER (ORDER BY n, id RANGE 1 PRECEDING) FROM steps;
--! 42P20
SELECT sum(n) OVER (GROUPS 1 PRECEDING) FROM steps;
--! 42P20
SELECT sum(n) OVER (ORDER BY tag RANGE 1 PRECEDING) FROM steps;
--! 0A000
SELECT sum(n) OVER (ORDER BY at RANGE 1 PRECEDING) FROM steps;
--! 0A000
SELECT sum(n) OVER (ROWS n PRECEDING) FROM steps;
--! 42P10
SELECT sum(n) OVER (ROWS true PRECEDING) FROM steps;
--! 42804
SELECT sum(n) OVER (ROWS -1 PRECEDING) FROM nothing;
--! 22013
SELECT sum(n) OVER (ROWS NULL PRECEDING) FROM steps;
--! 22004
SELECT sum(n) OVER (ORDER BY at RANGE INTERVAL '-1 day' PRECEDING) FROM steps;
--! 22013
