-- Lists, chains and CASEs that are long enough to be looked up rather than walked
SELECT ms, ms IN (40, 80, 120, 300, -5, 1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012,
  1013, 1014), ms NOT IN (NULL, 40, 80, 120, 300, -5, 1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010,
  1011, 1012, 1013, 1014) FROM hits;
--| 120 | t | f |
--| 300 | t | f |
--| 80 | t | f |
--| NULL | NULL | NULL |
--| 40 | t | f |
--| 120 | t | f |
--| 500 | f | NULL |
--| 10 | f | NULL |
--| 80 | t | f |
--| 700 | f | NULL |
--| 700 | f | NULL |
--| -5 | t | f |
--| 1 | f | NULL |
SELECT ms, ms = 40 OR ms = 80 OR ms = 120 OR ms = 300 OR ms = -5 OR ms = 1000 OR ms = 1001 OR ms = 1002 OR ms = 1003
  OR ms = 1004 OR ms = 1005 OR ms = 1006 OR ms = 1007 OR ms = 1008 OR ms = 1009 OR ms = 1010 OR ms = 1011 OR ms = 1012
  OR ms = 1013 OR ms = 1014 FROM hits;
--| 120 | t |
--| 300 | t |
--| 80 | t |
--| NULL | NULL |
--| 40 | t |
--| 120 | t |
--| 500 | f |
--| 10 | f |
--| 80 | t |
--| 700 | f |
--| 700 | f |
--| -5 | t |
--| 1 | f |
SELECT ms FROM hits WHERE os = 'tv' OR ms = 80 OR ms = 120 OR ms = 300 OR ms = -5 OR ms = 1000 OR ms = 1001 OR ms =
  1002 OR ms = 1003 OR ms = 1004 OR ms = 1005 OR ms = 1006 OR ms = 1007 OR ms = 1008 OR ms = 1009 OR ms = 1010 OR ms =
  1011 OR ms = 1012 OR ms = 1013 OR ms = 1014 OR ms = 700.0 OR ms = 5e2;
--| 120 |
--| 300 |
--| 80 |
--| 40 |
--| 120 |
--| 500 |
--| 80 |
--| 700 |
--| 700 |
--| -5 |
--| 1 |
SELECT ms, ms <> 40 AND ms <> 80 AND ms <> 120 AND ms <> 300 AND ms <> -5 AND ms <> 1000 AND ms <> 1001 AND ms <> 1002
  AND ms <> 1003 AND ms <> 1004 AND ms <> 1005 AND ms <> 1006 AND ms <> 1007 AND ms <> 1008 AND ms <> 1009 AND ms <>
  1010 AND ms <> 1011 AND ms <> 1012 AND ms <> 1013 AND ms <> 1014 AND os <> 'web' FROM hits;
--| 120 | f |
--| 300 | f |
--| 80 | f |
--| NULL | f |
--| 40 | f |
--| 120 | f |
--| 500 | NULL |
--| 10 | NULL |
--| 80 | f |
--| 700 | t |
--| 700 | t |
--| -5 | f |
--| 1 | t |
SELECT count(*) FROM hits WHERE ts::date IN ('2026-01-02', '2026-01-03', '2026-01-04', '2026-01-05', '2026-01-06',
  '2026-01-07', '2026-01-08', '2026-01-09', '2026-01-10', '2026-01-11', '2026-01-12', '2026-01-13', '2026-01-14',
  '2026-01-15', '2026-01-16', '2026-01-17', '2026-01-18', '2026-01-19', '2026-01-20', '2026-01-21');
--| 5 |
SELECT count(*) FROM hits WHERE ms IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 'many');
--! 22P02
SELECT ms, os, (ms, os) IN ((40, 'tv'), (80, 'web'), (120, 'ios'), (300, 'tv'), (-5, 'ios'), (1000, 'x'), (1001, 'x'),
  (1002, 'x'), (1003, 'x'), (1004, 'x'), (1005, 'x'), (1006, 'x'), (1007, 'x'), (1008, 'x'), (1009, 'x'), (1010, 'x'),
  (1011, 'x'), (1012, 'x'), (1013, 'x'), (1014, 'x'), (120, 'web'), (500, 'tv')) FROM hits;
--| 120 | ios | t |
--| 300 | ios | f |
--| 80 | web | t |
--| NULL | web | NULL |
--| 40 | tv | t |
--| 120 | web | t |
--| 500 | NULL | NULL |
--| 10 | NULL | f |
--| 80 | web | t |
--| 700 | ios | f |
--| 700 | ios | f |
--| -5 | ios | t |
--| 1 | tv | f |
SELECT ms, os FROM hits WHERE (ms, os) NOT IN ((40, 'tv'), (80, 'web'), (120, 'ios'), (300, 'tv'), (-5, 'ios'), (1000,
  'x'), (1001, 'x'), (1002, 'x'), (1003, 'x'), (1004, 'x'), (1005, 'x'), (1006, 'x'), (1007, 'x'), (1008, 'x'), (1009,
  'x'), (1010, 'x'), (1011, 'x'), (1012, 'x'), (1013, 'x'), (1014, 'x'));
--| 300 | ios |
--| 120 | web |
--| 500 | NULL |
--| 10 | NULL |
--| 700 | ios |
--| 700 | ios |
--| 1 | tv |
SELECT ms, os, ms = 40 AND 1000 / (ms - 500) < 0 OR ms = 80 AND 1000 / (ms - 500) < -1 OR ms = 120 AND 1000 / (ms -
  500) < -2 OR ms = 300 AND 1000 / (ms - 500) < -3 OR ms = -5 AND 1000 / (ms - 500) < -4 OR ms = 1000 AND 1000 / (ms -
  500) < -5 OR ms = 1001 AND 1000 / (ms - 500) < -6 OR ms = 1002 AND 1000 / (ms - 500) < -7 OR ms = 1003 AND 1000 / (ms
  - 500) < -8 OR ms = 1004 AND 1000 / (ms - 500) < -9 OR ms = 1005 AND 1000 / (ms - 500) < -10 OR ms = 1006 AND 1000 /
  (ms - 500) < -11 OR ms = 1007 AND 1000 / (ms - 500) < -12 OR ms = 1008 AND 1000 / (ms - 500) < -13 OR ms = 1009 AND
  1000 / (ms - 500) < -14 OR ms = 1010 AND 1000 / (ms - 500) < -15 OR ms = 1011 AND 1000 / (ms - 500) < -16 OR ms = 1012
  AND 1000 / (ms - 500) < -17 OR ms = 1013 AND 1000 / (ms - 500) < -18 OR ms = 1014 AND 1000 / (ms - 500) < -19 OR ms =
  1 FROM hits;
--| 120 | ios | f |
--| 300 | ios | t |
--| 80 | web | t |
--| NULL | web | NULL |
--| 40 | tv | t |
--| 120 | web | f |
--| 500 | NULL | f |
--| 10 | NULL | f |
--| 80 | web | t |
--| 700 | ios | f |
--| 700 | ios | f |
--| -5 | ios | f |
--| 1 | tv | t |
SELECT ms, CASE ms WHEN 40 THEN 'n40' WHEN 80 THEN 'n80' WHEN 120 THEN 'n120' WHEN 300 THEN 'n300' WHEN -5 THEN 'n-5'
  WHEN 1000 THEN 'n1000' WHEN 1001 THEN 'n1001' WHEN 1002 THEN 'n1002' WHEN 1003 THEN 'n1003' WHEN 1004 THEN 'n1004'
  WHEN 1005 THEN 'n1005' WHEN 1006 THEN 'n1006' WHEN 1007 THEN 'n1007' WHEN 1008 THEN 'n1008' WHEN 1009 THEN 'n1009'
  WHEN 1010 THEN 'n1010' WHEN 1011 THEN 'n1011' WHEN 1012 THEN 'n1012' WHEN 1013 THEN 'n1013' WHEN 1014 THEN 'n1014'
  WHEN 40 THEN 'again' ELSE 'other' END FROM hits;
--| 120 | n120 |
--| 300 | n300 |
--| 80 | n80 |
--| NULL | other |
--| 40 | n40 |
--| 120 | n120 |
--| 500 | other |
--| 10 | other |
--| 80 | n80 |
--| 700 | other |
--| 700 | other |
--| -5 | n-5 |
--| 1 | other |
SELECT ms, CASE ms WHEN 40 THEN paid + 1000 / (ms - 500) + 0 WHEN 80 THEN paid + 1000 / (ms - 500) + 1 WHEN 120 THEN
  paid + 1000 / (ms - 500) + 2 WHEN 300 THEN paid + 1000 / (ms - 500) + 3 WHEN -5 THEN paid + 1000 / (ms - 500) + 4 WHEN
  1000 THEN paid + 1000 / (ms - 500) + 5 WHEN 1001 THEN paid + 1000 / (ms - 500) + 6 WHEN 1002 THEN paid + 1000 / (ms -
  500) + 7 WHEN 1003 THEN paid + 1000 / (ms - 500) + 8 WHEN 1004 THEN paid + 1000 / (ms - 500) + 9 WHEN 1005 THEN paid +
  1000 / (ms - 500) + 10 WHEN 1006 THEN paid + 1000 / (ms - 500) + 11 WHEN 1007 THEN paid + 1000 / (ms - 500) + 12 WHEN
  1008 THEN paid + 1000 / (ms - 500) + 13 WHEN 1009 THEN paid + 1000 / (ms - 500) + 14 WHEN 1010 THEN paid + 1000 / (ms
  - 500) + 15 WHEN 1011 THEN paid + 1000 / (ms - 500) + 16 WHEN 1012 THEN paid + 1000 / (ms - 500) + 17 WHEN 1013 THEN
  paid + 1000 / (ms - 500) + 18 WHEN 1014 THEN paid + 1000 / (ms - 500) + 19 END FROM hits;
--| 120 | NULL |
--| 300 | 7.99 |
--| 80 | NULL |
--| NULL | NULL |
--| 40 | NULL |
--| 120 | NULL |
--| 500 | NULL |
--| 10 | NULL |
--| 80 | NULL |
--| 700 | NULL |
--| 700 | NULL |
--| -5 | -0.50 |
--| 1 | NULL |
SELECT CASE WHEN uid = 'u1' THEN 'x' WHEN uid = 'u2' THEN 'x' WHEN uid = 'u3' THEN 'x' WHEN uid = 'u4' THEN 'x' WHEN
  uid = 'u5' THEN 'x' WHEN uid = 'u6' THEN 'x' WHEN uid = 'u7' THEN 'x' WHEN uid = 'u8' THEN 'x' WHEN uid = 'u9' THEN
  'x' WHEN uid = 'u10' THEN 'x' WHEN uid = 'u11' THEN 'x' WHEN uid = 'u12' THEN 'x' WHEN uid = 'u13' THEN 'x' WHEN uid =
  'u14' THEN 'x' WHEN uid = 'u15' THEN 'x' WHEN uid = 'u16' THEN 'x' WHEN uid = 'u17' THEN 'x' WHEN uid = 'u18' THEN 'x'
  WHEN uid = 'u19' THEN 'x' WHEN uid = 'u20' THEN 'x' WHEN uid = 'bob' THEN page WHEN uid = 'ann' THEN os ELSE uid END,
  count(*) FROM hits GROUP BY 1;
--| NULL | 2 |
--| dee | 1 |
--| web | 1 |
--| home | 1 |
--| ios | 2 |
--| pay | 2 |
--| cy | 2 |
--| eve | 1 |
--| cart | 1 |
SELECT CASE d WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 3 WHEN 4 THEN 4 WHEN 5 THEN 5 WHEN 6 THEN 6 WHEN 7 THEN 7 WHEN 8
  THEN 8 WHEN 9 THEN 9 WHEN 10 THEN 10 WHEN 11 THEN 11 WHEN 12 THEN 12 WHEN 13 THEN 13 WHEN 14 THEN 14 WHEN 15 THEN 15
  WHEN 16 THEN 16 WHEN 17 THEN 17 WHEN 18 THEN 18 WHEN 19 THEN 19 WHEN 20 THEN 20 WHEN 'NaN' THEN -1 WHEN 0 THEN 0 END
  FROM (VALUES ('-0'::float8), ('NaN'), (2), (NULL), (2.5)) t (d);
--| 0 |
--| -1 |
--| 2 |
--| NULL |
--| NULL |
SELECT 1 UNION ALL SELECT 1 UNION SELECT 2 UNION ALL SELECT 2 UNION SELECT 3 UNION ALL SELECT 3 UNION ALL SELECT 1;
--| 1 |
--| 3 |
--| 2 |
--| 3 |
--| 1 |
SELECT 1 UNION SELECT 2 EXCEPT SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 1;
--| 2 |
--| 2 |
--| 1 |
