-- A join's keys filter the scans below it, and only some of the time where they keep most rows. A group that they
-- reject must not show its partial results to any expression.
CREATE TABLE ledger AS SELECT k % 200 AS account, CASE WHEN k < 200 THEN 1 ELSE 0 END AS part
FROM generate_series(0, 799) AS s (k);
CREATE TABLE audited AS SELECT k AS account FROM generate_series(0, 179) AS s (k);
SELECT count(*) FROM (SELECT account FROM ledger GROUP BY 1 HAVING 1 / sum(part) > 0) g
WHERE account IN (SELECT account FROM audited);
--| 180 |
SELECT count(*) FROM (SELECT account FROM ledger GROUP BY 1 HAVING 1 / sum(part) > 0) g
WHERE account IN (SELECT account FROM audited WHERE account < 20);
--| 20 |
-- Keys at the ends of BIGINT.
CREATE TABLE extremes AS SELECT 9223372036854775807 - k AS high, -9223372036854775807 - 1 + k AS low
FROM generate_series(0, 99) AS s (k);
SELECT count(*), count(DISTINCT x) FROM (SELECT high FROM extremes UNION ALL SELECT low FROM extremes) u (x)
WHERE x IN (SELECT high FROM extremes WHERE high % 2 = 1);
--| 50 | 50 |
SELECT count(*) FROM (SELECT high FROM extremes UNION ALL SELECT low FROM extremes) u (x)
JOIN extremes ON x = low;
--| 100 |
