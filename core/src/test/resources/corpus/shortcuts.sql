-- Ways that the engine takes only for many groups, or for many rows on few distinct values.
CREATE TABLE tunes (genre VARCHAR, land VARCHAR, digits VARCHAR, tags VARCHAR[], doc JSONB, day DATE);
INSERT INTO tunes VALUES
  ('pop', 'de', '1', '{a,b}', '[1, 2]', '2026-01-01'), ('pop', NULL, '2', '{}', '[]', '2026-01-02'),
  (NULL, 'fr', '3', NULL, NULL, NULL), ('', 'de', 'x', '{b,NULL,b}', '{"a": 1}', '2026-01-09'),
  ('rock', 'ü', '5', '{c}', '["a", null]', '2026-01-04'), ('pop', 'de', '1', '{a,b}', '[1, 2]', '2026-01-01');
CREATE VIEW tune_plays AS SELECT * FROM tunes, generate_series(1, 40) g (n);

-- Groups that hardly repeat
SELECT count(*), sum(c * c), sum(s), count(a), count(b), sum(a * c), max(m), sum(f)
FROM (SELECT nullif(i % 331, 0) AS a, nullif(i * 7 % 5, 0) - 1 AS b, count(*) AS c, sum(i) AS s, min('t' || i) AS m, count(*) FILTER (WHERE i % 3 = 0) AS f
  FROM generate_series(1, 2000) g (i) GROUP BY 1, 2) q;
--| 1655 | 2690 | 2001000 | 1650 | 1324 | 327795 | t999 | 666 |
SELECT genre, count(*), sum(c * k), max(l) FROM (SELECT genre, land, n * 1000000007::bigint AS k, count(*) AS c, string_agg(digits, '' ORDER BY digits) AS l
  FROM tune_plays GROUP BY 1, 2, 3) q GROUP BY 1;
--|  | 40 | 820000005740 | x |
--| pop | 80 | 2460000017220 | 2 |
--| rock | 40 | 820000005740 | 5 |
--| NULL | 40 | 820000005740 | 3 |
SELECT count(*), max(c), sum(k) FROM (SELECT CASE WHEN i > 200 AND i % 4 > 0 THEN 0 ELSE i * 1000003::bigint END AS k, count(*) AS c
  FROM generate_series(1, 1500) g (i) GROUP BY 1) q;
--| 526 | 975 | 297000891000 |

-- Once for each entry of a dictionary
SELECT genre || '/' || land, concat(genre, '-', land), genre < land, count(*) FROM tune_plays GROUP BY 1, 2, 3;
--| rock/ü | rock-ü | t | 40 |
--| NULL | -fr | NULL | 40 |
--| pop/de | pop-de | f | 80 |
--| /de | -de | t | 40 |
--| NULL | pop- | NULL | 40 |
SELECT (digits || replace(land, land, '0'))::int, count(*) FROM tune_plays WHERE genre <> '' GROUP BY 1;
--| NULL | 40 |
--| 10 | 80 |
--| 50 | 40 |
SELECT t, i, count(*) FROM tune_plays LEFT JOIN LATERAL unnest(tags) WITH ORDINALITY u (t, i) ON true GROUP BY 1, 2;
--| NULL | NULL | 80 |
--| b | 2 | 80 |
--| c | 1 | 40 |
--| b | 3 | 40 |
--| NULL | 2 | 40 |
--| a | 1 | 80 |
--| b | 1 | 40 |
SELECT e, count(*) FROM (SELECT jsonb_array_elements_text(doc) AS e FROM tune_plays WHERE digits <> 'x') q GROUP BY 1;
--| NULL | 40 |
--| 2 | 80 |
--| a | 40 |
--| 1 | 80 |
SELECT n % 2, min(genre), max(genre), min(land), max(land) FILTER (WHERE genre IS NULL) FROM tune_plays GROUP BY 1;
--| 0 |  | rock | de | fr |
--| 1 |  | rock | de | fr |

-- Joins without keys
SELECT lo, name, count(*), count(genre) FROM tune_plays LEFT JOIN (VALUES (1, 9, 'a'), (5, 20, NULL), (NULL, 30, 'c'), (50, 60, 'd')) b (lo, hi, name) ON n BETWEEN lo AND hi GROUP BY 1, 2;
--| NULL | NULL | 120 | 100 |
--| 1 | a | 54 | 45 |
--| 5 | NULL | 96 | 80 |
SELECT d, count(DISTINCT genre), count(*) FROM tune_plays JOIN generate_series(1, 10) s (d) ON extract(day FROM day) > d - 3 AND extract(day FROM day) <= d GROUP BY 1;
--| 1 | 1 | 80 |
--| 2 | 1 | 120 |
--| 3 | 1 | 120 |
--| 4 | 2 | 80 |
--| 5 | 1 | 40 |
--| 6 | 1 | 40 |
--| 9 | 1 | 40 |
--| 10 | 1 | 40 |

-- Regular expressions that are only tested
SELECT length(t), t ~ '^.$', t ~* 'Ü', t ~ '(?i)É\d?$', t ~ '^[^a]+$', t SIMILAR TO '_b%', t ~ '', t ~ 'b|^$'
FROM (VALUES ('ü'), ('é1'), ('😀'), (E'a\nb'), (''), ('üb')) v (t);
--| 1 | t | t | f | t | f | t | f |
--| 2 | f | f | t | t | f | t | f |
--| 1 | t | f | f | t | f | t | f |
--| 3 | f | f | f | f | f | t | t |
--| 0 | f | f | f | f | f | t | t |
--| 2 | f | t | f | t | t | t | t |
