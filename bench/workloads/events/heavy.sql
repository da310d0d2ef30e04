-- The queries of bench/drill. Each needs several times its budget, on keys other than the entity.

-- name: group/two-keys
SELECT count(*), sum(n * n), max(n), min(latest)
FROM (SELECT url, duration_ms, count(*) AS n, max(ts) AS latest FROM events GROUP BY 1, 2) AS pairs;

-- name: group/medians
SELECT app, percentile_disc(0.5) WITHIN GROUP (ORDER BY duration_ms), max(ts) FROM events GROUP BY 1 ORDER BY 1;

-- name: sort/deep-page
SELECT url, duration_ms, ts, event FROM events ORDER BY url DESC, duration_ms, ts, event LIMIT 100 OFFSET 12000000;

-- name: distinct/three-columns
SELECT count(DISTINCT ts), count(DISTINCT url), count(DISTINCT user_id) FROM events;

-- name: distinct/by-group
SELECT province, count(DISTINCT ts), count(DISTINCT url) FROM events GROUP BY 1 ORDER BY 1;

-- name: window/running-sum
SELECT sum(place * (duration_ms % 7)), sum(so_far % 1000), max(so_far)
FROM (SELECT duration_ms, rank() OVER visits AS place, sum(duration_ms) OVER visits AS so_far
      FROM events WINDOW visits AS (PARTITION BY url ORDER BY ts)) AS ranked;

-- name: join/same-moment
SELECT count(*), sum(abs(a.duration_ms - b.duration_ms)), count(*) FILTER (WHERE a.app = b.app)
FROM events a JOIN events b ON a.ts = b.ts;

-- name: join/outer-on-text
SELECT count(*), count(b.ts), sum(b.duration_ms)
FROM events a LEFT JOIN events b ON b.url = a.url AND b.ts = a.ts + INTERVAL '20 seconds';
