-- Arrays. Enough rows repeat their elements for a segment to index them.
CREATE TABLE posts (id INTEGER, author VARCHAR, tags TEXT[], scores INTEGER[], prices DECIMAL(6, 2)[])
  WITH (entity = 'author');
INSERT INTO posts VALUES
  (1, 'ann', '{a,b}', '{1,2,3}', '{1.50,2}'),
  (2, 'ann', '{b,a}', '{3,-300,70000}', '{}'),
  (3, 'bob', '{a,NULL}', '{NULL,1}', '{NULL}'),
  (4, 'bob', '{}', '{}', '{-0.25}'),
  (5, 'cy', NULL, NULL, NULL),
  (6, NULL, ARRAY['a', 'a', 'c d'], ARRAY[1, 1], ARRAY[1.5]),
  (7, 'cy', '{a,b}', '{1,2,3}', '{1.5,2.00}'),
  (8, 'dee', '{"",ab,北京}', '{2}', '{1.23}'),
  (9, 'dee', '{b}', '{1,2}', '{1.5,1.23}'),
  (10, 'ann', '{NULL}', '{3,2,1}', '{2}'),
  (11, 'eve', '{a,b,"c d"}', '{0,-1}', '{2,2}');
SELECT * FROM posts ORDER BY id;
--| 1 | ann | {a,b} | {1,2,3} | {1.50,2.00} |
--| 2 | ann | {b,a} | {3,-300,70000} | {} |
--| 3 | bob | {a,NULL} | {NULL,1} | {NULL} |
--| 4 | bob | {} | {} | {-0.25} |
--| 5 | cy | NULL | NULL | NULL |
--| 6 | NULL | {a,a,"c d"} | {1,1} | {1.50} |
--| 7 | cy | {a,b} | {1,2,3} | {1.50,2.00} |
--| 8 | dee | {"",ab,北京} | {2} | {1.23} |
--| 9 | dee | {b} | {1,2} | {1.50,1.23} |
--| 10 | ann | {NULL} | {3,2,1} | {2.00} |
--| 11 | eve | {a,b,"c d"} | {0,-1} | {2.00,2.00} |

-- Text
SELECT '{ a , "b c" ,NULL,"NULL",nul\l, x y ,"q\"\\"}'::text[], '{}'::int[], ' { } '::text[], ARRAY['', '{', ',', 'null'];
--| {a,"b c",NULL,"NULL","null","x y","q\"\\"} | {} | {} | {"","{",",","null"} |
SELECT ARRAY[true, false, NULL], ARRAY[1.5e0::float8, 'NaN', '-Infinity'], ARRAY[0.1::real], ARRAY[DATE '2026-01-02'];
--| {t,f,NULL} | {1.5,NaN,-Infinity} | {0.1} | {2026-01-02} |
SELECT ARRAY[TIMESTAMP '2026-01-02 03:04:05.5'], ARRAY[TIMESTAMPTZ '2026-01-02 03:04+02'], ARRAY[-9223372036854775807, 256, -257];
--| {"2026-01-02 03:04:05.5"} | {"2026-01-02 01:04:00+00"} | {-9223372036854775807,256,-257} |
SELECT ARRAY[123456789012345678901234567890.5, -1.5], '{a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11}'::uuid[], ARRAY[]::date[];
--| {123456789012345678901234567890.5,-1.5} | {a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11} | {} |
SELECT '{1.25,3.50}'::numeric[], CAST('{1}' AS integer ARRAY), '{7}'::int[3];
--| {1.25,3.50} | {1} | {7} |
SELECT 'a'::text[];
--! 22P02
SELECT '{a,}'::text[];
--! 22P02
SELECT '{a"b}'::text[];
--! 22P02
SELECT '{"a}'::text[];
--! 22P02
SELECT '{a} x'::text[];
--! 22P02
SELECT '{x}'::int[];
--! 22P02
SELECT '{99999}'::smallint[];
--! 22003
SELECT id, scores::text, scores::bigint[], scores::text[], prices::int[], prices::float8[], tags::text::text[] FROM posts ORDER BY id;
--| 1 | {1,2,3} | {1,2,3} | {1,2,3} | {2,2} | {1.5,2} | {a,b} |
--| 2 | {3,-300,70000} | {3,-300,70000} | {3,-300,70000} | {} | {} | {b,a} |
--| 3 | {NULL,1} | {NULL,1} | {NULL,1} | {NULL} | {NULL} | {a,NULL} |
--| 4 | {} | {} | {} | {0} | {-0.25} | {} |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | {1,1} | {1,1} | {1,1} | {2} | {1.5} | {a,a,"c d"} |
--| 7 | {1,2,3} | {1,2,3} | {1,2,3} | {2,2} | {1.5,2} | {a,b} |
--| 8 | {2} | {2} | {2} | {1} | {1.23} | {"",ab,北京} |
--| 9 | {1,2} | {1,2} | {1,2} | {2,1} | {1.5,1.23} | {b} |
--| 10 | {3,2,1} | {3,2,1} | {3,2,1} | {2} | {2} | {NULL} |
--| 11 | {0,-1} | {0,-1} | {0,-1} | {2,2} | {2,2} | {a,b,"c d"} |
SELECT scores::smallint[] FROM posts;
--! 22003
SELECT tags::int FROM posts;
--! 42846

-- Making and taking apart
SELECT id, ARRAY[id, NULL, scores[1]], ARRAY[author, 'x'], ARRAY[id, 3000000000] FROM posts ORDER BY id;
--| 1 | {1,NULL,1} | {ann,x} | {1,3000000000} |
--| 2 | {2,NULL,3} | {ann,x} | {2,3000000000} |
--| 3 | {3,NULL,NULL} | {bob,x} | {3,3000000000} |
--| 4 | {4,NULL,NULL} | {bob,x} | {4,3000000000} |
--| 5 | {5,NULL,NULL} | {cy,x} | {5,3000000000} |
--| 6 | {6,NULL,1} | {NULL,x} | {6,3000000000} |
--| 7 | {7,NULL,1} | {cy,x} | {7,3000000000} |
--| 8 | {8,NULL,2} | {dee,x} | {8,3000000000} |
--| 9 | {9,NULL,1} | {dee,x} | {9,3000000000} |
--| 10 | {10,NULL,3} | {ann,x} | {10,3000000000} |
--| 11 | {11,NULL,0} | {eve,x} | {11,3000000000} |
SELECT id, tags[1], tags[0], tags[-1], tags[9], tags[NULL], scores[id % 3], prices[2] FROM posts ORDER BY id;
--| 1 | a | NULL | NULL | NULL | NULL | 1 | 2.00 |
--| 2 | b | NULL | NULL | NULL | NULL | -300 | NULL |
--| 3 | a | NULL | NULL | NULL | NULL | NULL | NULL |
--| 4 | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | a | NULL | NULL | NULL | NULL | NULL | NULL |
--| 7 | a | NULL | NULL | NULL | NULL | 1 | 2.00 |
--| 8 |  | NULL | NULL | NULL | NULL | NULL | NULL |
--| 9 | b | NULL | NULL | NULL | NULL | NULL | 1.23 |
--| 10 | NULL | NULL | NULL | NULL | NULL | 3 | NULL |
--| 11 | a | NULL | NULL | NULL | NULL | -1 | 2.00 |
SELECT id, scores[2:3], scores[:2], scores[2:], (scores)[:], scores[0:1], scores[3:2], scores[-5:-1], scores[1:NULL], (scores[2:])[1] FROM posts ORDER BY id;
--| 1 | {2,3} | {1,2} | {2,3} | {1,2,3} | {1} | {} | {} | NULL | 2 |
--| 2 | {-300,70000} | {3,-300} | {-300,70000} | {3,-300,70000} | {3} | {} | {} | NULL | -300 |
--| 3 | {1} | {NULL,1} | {1} | {NULL,1} | {NULL} | {} | {} | NULL | 1 |
--| 4 | {} | {} | {} | {} | {} | {} | {} | NULL | NULL |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | {1} | {1,1} | {1} | {1,1} | {1} | {} | {} | NULL | 1 |
--| 7 | {2,3} | {1,2} | {2,3} | {1,2,3} | {1} | {} | {} | NULL | 2 |
--| 8 | {} | {2} | {} | {2} | {2} | {} | {} | NULL | NULL |
--| 9 | {2} | {1,2} | {2} | {1,2} | {1} | {} | {} | NULL | 2 |
--| 10 | {2,1} | {3,2} | {2,1} | {3,2,1} | {3} | {} | {} | NULL | 2 |
--| 11 | {-1} | {0,-1} | {-1} | {0,-1} | {0} | {} | {} | NULL | -1 |
SELECT (ARRAY[10, 20])[2], -(ARRAY[10, 20])[1], ('{1,2}'::int[])[2]::text || 'x';
--| 20 | -10 | 2x |
SELECT id, tags || 'z'::text, author || tags, tags || '{y}', scores || scores, 0 || scores, scores || NULL FROM posts ORDER BY id;
--| 1 | {a,b,z} | {ann,a,b} | {a,b,y} | {1,2,3,1,2,3} | {0,1,2,3} | {1,2,3} |
--| 2 | {b,a,z} | {ann,b,a} | {b,a,y} | {3,-300,70000,3,-300,70000} | {0,3,-300,70000} | {3,-300,70000} |
--| 3 | {a,NULL,z} | {bob,a,NULL} | {a,NULL,y} | {NULL,1,NULL,1} | {0,NULL,1} | {NULL,1} |
--| 4 | {z} | {bob} | {y} | {} | {0} | {} |
--| 5 | {z} | {cy} | {y} | NULL | {0} | NULL |
--| 6 | {a,a,"c d",z} | {NULL,a,a,"c d"} | {a,a,"c d",y} | {1,1,1,1} | {0,1,1} | {1,1} |
--| 7 | {a,b,z} | {cy,a,b} | {a,b,y} | {1,2,3,1,2,3} | {0,1,2,3} | {1,2,3} |
--| 8 | {"",ab,北京,z} | {dee,"",ab,北京} | {"",ab,北京,y} | {2,2} | {0,2} | {2} |
--| 9 | {b,z} | {dee,b} | {b,y} | {1,2,1,2} | {0,1,2} | {1,2} |
--| 10 | {NULL,z} | {ann,NULL} | {NULL,y} | {3,2,1,3,2,1} | {0,3,2,1} | {3,2,1} |
--| 11 | {a,b,"c d",z} | {eve,a,b,"c d"} | {a,b,"c d",y} | {0,-1,0,-1} | {0,0,-1} | {0,-1} |
SELECT id, array_append(tags, NULL), array_prepend('z', tags), array_cat(scores, ARRAY[5]), array_cat(scores, NULL) FROM posts ORDER BY id;
--| 1 | {a,b,NULL} | {z,a,b} | {1,2,3,5} | {1,2,3} |
--| 2 | {b,a,NULL} | {z,b,a} | {3,-300,70000,5} | {3,-300,70000} |
--| 3 | {a,NULL,NULL} | {z,a,NULL} | {NULL,1,5} | {NULL,1} |
--| 4 | {NULL} | {z} | {5} | {} |
--| 5 | {NULL} | {z} | {5} | NULL |
--| 6 | {a,a,"c d",NULL} | {z,a,a,"c d"} | {1,1,5} | {1,1} |
--| 7 | {a,b,NULL} | {z,a,b} | {1,2,3,5} | {1,2,3} |
--| 8 | {"",ab,北京,NULL} | {z,"",ab,北京} | {2,5} | {2} |
--| 9 | {b,NULL} | {z,b} | {1,2,5} | {1,2} |
--| 10 | {NULL,NULL} | {z,NULL} | {3,2,1,5} | {3,2,1} |
--| 11 | {a,b,"c d",NULL} | {z,a,b,"c d"} | {0,-1,5} | {0,-1} |
SELECT id, cardinality(tags), array_length(tags, 1), array_length(tags, 2), array_upper(tags, 1), array_lower(tags, 1) FROM posts ORDER BY id;
--| 1 | 2 | 2 | NULL | 2 | 1 |
--| 2 | 2 | 2 | NULL | 2 | 1 |
--| 3 | 2 | 2 | NULL | 2 | 1 |
--| 4 | 0 | NULL | NULL | NULL | NULL |
--| 5 | NULL | NULL | NULL | NULL | NULL |
--| 6 | 3 | 3 | NULL | 3 | 1 |
--| 7 | 2 | 2 | NULL | 2 | 1 |
--| 8 | 3 | 3 | NULL | 3 | 1 |
--| 9 | 1 | 1 | NULL | 1 | 1 |
--| 10 | 1 | 1 | NULL | 1 | 1 |
--| 11 | 3 | 3 | NULL | 3 | 1 |
SELECT id, array_position(tags, 'a'), array_position(tags, NULL), array_position(tags, 'a', 2), array_positions(scores, 1) FROM posts ORDER BY id;
--| 1 | 1 | NULL | NULL | {1} |
--| 2 | 2 | NULL | 2 | {} |
--| 3 | 1 | 2 | NULL | {2} |
--| 4 | NULL | NULL | NULL | {} |
--| 5 | NULL | NULL | NULL | NULL |
--| 6 | 1 | NULL | 2 | {1,2} |
--| 7 | 1 | NULL | NULL | {1} |
--| 8 | NULL | NULL | NULL | {} |
--| 9 | NULL | NULL | NULL | {1} |
--| 10 | NULL | 1 | NULL | {3} |
--| 11 | 1 | NULL | NULL | {} |
SELECT id, array_remove(tags, 'a'), array_remove(tags, NULL), array_replace(tags, NULL, 'n'), array_replace(scores, 1, NULL) FROM posts ORDER BY id;
--| 1 | {b} | {a,b} | {a,b} | {NULL,2,3} |
--| 2 | {b} | {b,a} | {b,a} | {3,-300,70000} |
--| 3 | {NULL} | {a} | {a,n} | {NULL,NULL} |
--| 4 | {} | {} | {} | {} |
--| 5 | NULL | NULL | NULL | NULL |
--| 6 | {"c d"} | {a,a,"c d"} | {a,a,"c d"} | {NULL,NULL} |
--| 7 | {b} | {a,b} | {a,b} | {NULL,2,3} |
--| 8 | {"",ab,北京} | {"",ab,北京} | {"",ab,北京} | {2} |
--| 9 | {b} | {b} | {b} | {NULL,2} |
--| 10 | {NULL} | {} | {n} | {3,2,NULL} |
--| 11 | {b,"c d"} | {a,b,"c d"} | {a,b,"c d"} | {0,-1} |
-- postgres: SELECT id, ARRAY(SELECT x FROM unnest(scores) x ORDER BY x), ARRAY(SELECT x FROM unnest(tags) WITH ORDINALITY u(x, n) ORDER BY n DESC), ARRAY(SELECT x FROM unnest(tags) WITH ORDINALITY u(x, n) GROUP BY x ORDER BY min(n)) FROM posts WHERE id <> 5 ORDER BY id
SELECT id, array_sort(scores), array_reverse(tags), array_distinct(tags) FROM posts WHERE id <> 5 ORDER BY id;
--| 1 | {1,2,3} | {b,a} | {a,b} |
--| 2 | {-300,3,70000} | {a,b} | {b,a} |
--| 3 | {1,NULL} | {NULL,a} | {a,NULL} |
--| 4 | {} | {} | {} |
--| 6 | {1,1} | {"c d",a,a} | {a,"c d"} |
--| 7 | {1,2,3} | {b,a} | {a,b} |
--| 8 | {2} | {北京,ab,""} | {"",ab,北京} |
--| 9 | {1,2} | {b} | {b} |
--| 10 | {1,2,3} | {NULL} | {NULL} |
--| 11 | {-1,0} | {"c d",b,a} | {a,b,"c d"} |
SELECT id, array_to_string(tags, '+'), array_to_string(tags, '', '?'), array_to_string(prices, ' '), array_to_string(tags, NULL) FROM posts ORDER BY id;
--| 1 | a+b | ab | 1.50 2.00 | NULL |
--| 2 | b+a | ba |  | NULL |
--| 3 | a | a? |  | NULL |
--| 4 |  |  | -0.25 | NULL |
--| 5 | NULL | NULL | NULL | NULL |
--| 6 | a+a+c d | aac d | 1.50 | NULL |
--| 7 | a+b | ab | 1.50 2.00 | NULL |
--| 8 | +ab+北京 | ab北京 | 1.23 | NULL |
--| 9 | b | b | 1.50 1.23 | NULL |
--| 10 |  | ? | 2.00 | NULL |
--| 11 | a+b+c d | abc d | 2.00 2.00 | NULL |
SELECT array_to_string(ARRAY[true, false], ','), array_to_string(ARRAY[DATE '2026-01-02'], ',');
--| t,f | 2026-01-02 |
SELECT string_to_array('a,,b,', ','), string_to_array('', ','), string_to_array('a北', NULL), string_to_array('ab', ''), string_to_array('a--x', '--', 'x'), string_to_array(NULL, ',');
--| {a,"",b,""} | {} | {a,北} | {ab} | {a,NULL} | NULL |
SELECT regexp_match('a12b', '\d+'), regexp_match('a12b', '(A)(x)?(\d)', 'i'), regexp_match('a', 'x'), (regexp_match('k=v', '(\w)=(\w)'))[2];
--| {12} | {a,NULL,1} | NULL | v |
SELECT regexp_split_to_array(' a  b ', '\s+'), regexp_split_to_array('ab北', ''), regexp_split_to_array('', ','), regexp_split_to_array('a b', '\s*'), regexp_split_to_array('aXb', 'x', 'i');
--| {"",a,b,""} | {a,b,北} | {""} | {a,b} | {a,b} |

-- Comparing, sorting and grouping
SELECT id FROM posts ORDER BY tags, id;
--| 4 |
--| 8 |
--| 6 |
--| 1 |
--| 7 |
--| 11 |
--| 3 |
--| 9 |
--| 2 |
--| 10 |
--| 5 |
SELECT id FROM posts ORDER BY scores DESC, id;
--| 5 |
--| 3 |
--| 10 |
--| 2 |
--| 8 |
--| 1 |
--| 7 |
--| 9 |
--| 6 |
--| 11 |
--| 4 |
SELECT id FROM posts ORDER BY prices, id LIMIT 4;
--| 2 |
--| 4 |
--| 8 |
--| 6 |
SELECT tags, count(*), count(DISTINCT author) FROM posts GROUP BY tags;
--| {} | 1 | 1 |
--| {"",ab,北京} | 1 | 1 |
--| {a,a,"c d"} | 1 | 0 |
--| {a,b} | 2 | 2 |
--| {a,b,"c d"} | 1 | 1 |
--| {a,NULL} | 1 | 1 |
--| {b} | 1 | 1 |
--| {b,a} | 1 | 1 |
--| {NULL} | 1 | 1 |
--| NULL | 1 | 1 |
SELECT min(scores), max(scores), count(DISTINCT prices), max(tags) FROM posts;
--| {} | {NULL,1} | 9 | {NULL} |
SELECT id, tags = '{a,b}', scores < ARRAY[1, 2, 3], prices = '{1.5,2}', prices = '{1.234}', tags IN ('{b}', '{NULL}') FROM posts ORDER BY id;
--| 1 | t | f | t | f | f |
--| 2 | f | f | f | f | f |
--| 3 | f | f | f | f | f |
--| 4 | f | t | f | f | f |
--| 5 | NULL | NULL | NULL | NULL | NULL |
--| 6 | f | t | f | f | f |
--| 7 | t | f | t | f | f |
--| 8 | f | f | f | f | f |
--| 9 | f | t | f | f | t |
--| 10 | f | f | f | f | t |
--| 11 | f | t | f | f | f |
SELECT a.id, b.id FROM posts a JOIN posts b ON a.scores = b.scores AND a.id < b.id;
--| 1 | 7 |
SELECT scores FROM posts WHERE id < 3 UNION SELECT '{1,2,3}' UNION SELECT NULL;
--| {3,-300,70000} |
--| NULL |
--| {1,2,3} |
SELECT id, coalesce(tags, '{}'), CASE WHEN id > 9 THEN scores ELSE ARRAY[0] END, greatest(scores, '{2}') FROM posts ORDER BY id;
--| 1 | {a,b} | {0} | {2} |
--| 2 | {b,a} | {0} | {3,-300,70000} |
--| 3 | {a,NULL} | {0} | {NULL,1} |
--| 4 | {} | {0} | {2} |
--| 5 | {} | {0} | {2} |
--| 6 | {a,a,"c d"} | {0} | {2} |
--| 7 | {a,b} | {0} | {2} |
--| 8 | {"",ab,北京} | {0} | {2} |
--| 9 | {b} | {0} | {2} |
--| 10 | {NULL} | {3,2,1} | {3,2,1} |
--| 11 | {a,b,"c d"} | {0,-1} | {2} |
SELECT tags = scores FROM posts;
--! 42883

-- Searching, as a value and as a filter
SELECT id, 'a' = ANY (tags), 'a' <> ALL (tags), 'q' = ANY (tags), NULL = ANY (tags), 'a' = ALL (tags), 'b' > ANY (tags) FROM posts ORDER BY id;
--| 1 | t | f | f | NULL | f | t |
--| 2 | t | f | f | NULL | f | t |
--| 3 | t | f | NULL | NULL | NULL | t |
--| 4 | f | t | f | f | t | f |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | t | f | f | NULL | f | t |
--| 7 | t | f | f | NULL | f | t |
--| 8 | f | t | f | NULL | f | t |
--| 9 | f | t | f | NULL | f | f |
--| 10 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 11 | t | f | f | NULL | f | t |
SELECT id, id = ANY (scores), id >= ALL (scores), 1.5 = ANY (prices), 1.234 = ANY (prices), 3000000000 = ANY (scores), 1.5 = SOME (scores) FROM posts ORDER BY id;
--| 1 | t | f | t | f | f | f |
--| 2 | f | f | f | f | f | f |
--| 3 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 4 | f | t | f | f | f | f |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | f | t | t | f | f | f |
--| 7 | f | t | t | f | f | f |
--| 8 | f | t | f | f | f | f |
--| 9 | f | t | t | f | f | f |
--| 10 | f | t | f | f | f | f |
--| 11 | f | t | f | f | f | f |
SELECT id, id = ANY ('{1,NULL}'), id <> ALL (ARRAY[1, 2]), id = ANY ('{}'), author = ALL ('{}'), id = ANY (NULL::int[]), id < ANY ('{3,4}') FROM posts ORDER BY id;
--| 1 | t | f | f | t | NULL | t |
--| 2 | NULL | f | f | t | NULL | t |
--| 3 | NULL | t | f | t | NULL | t |
--| 4 | NULL | t | f | t | NULL | f |
--| 5 | NULL | t | f | t | NULL | f |
--| 6 | NULL | t | f | t | NULL | f |
--| 7 | NULL | t | f | t | NULL | f |
--| 8 | NULL | t | f | t | NULL | f |
--| 9 | NULL | t | f | t | NULL | f |
--| 10 | NULL | t | f | t | NULL | f |
--| 11 | NULL | t | f | t | NULL | f |
SELECT id FROM posts WHERE author = ANY (ARRAY['ann', 'zed']);
--| 1 |
--| 2 |
--| 10 |
SELECT id, author LIKE ANY (ARRAY['a%', '%y']), author NOT ILIKE ALL ('{A%,B%}'), author NOT LIKE ANY ('{%e%,d%}') FROM posts ORDER BY id;
--| 1 | t | f | t |
--| 2 | t | f | t |
--| 3 | f | f | t |
--| 4 | f | f | t |
--| 5 | t | t | t |
--| 6 | NULL | NULL | NULL |
--| 7 | t | t | t |
--| 8 | f | t | f |
--| 9 | f | t | f |
--| 10 | t | f | t |
--| 11 | f | t | t |
SELECT id, tags && '{b,q}', '{NULL}' && tags, tags && '{}', tags @> '{a,b}', tags @> '{}', tags @> '{NULL}', '{b}' <@ tags FROM posts ORDER BY id;
--| 1 | t | f | f | t | t | f | t |
--| 2 | t | f | f | t | t | f | t |
--| 3 | f | f | f | f | t | f | f |
--| 4 | f | f | f | f | t | f | f |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | f | f | f | f | t | f | f |
--| 7 | t | f | f | t | t | f | t |
--| 8 | f | f | f | f | t | f | f |
--| 9 | t | f | f | f | t | f | t |
--| 10 | f | f | f | f | t | f | f |
--| 11 | t | f | f | t | t | f | t |
SELECT id, tags <@ '{a,b,NULL}', '{a,"c d"}' @> tags, tags <@ '{}', prices @> '{1.5}', prices && '{1.234}', scores && ARRAY[id], scores @> scores FROM posts ORDER BY id;
--| 1 | t | f | f | t | f | t | t |
--| 2 | t | f | f | f | f | f | t |
--| 3 | f | f | f | f | f | f | f |
--| 4 | t | t | t | f | f | f | t |
--| 5 | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 6 | f | t | f | t | f | f | t |
--| 7 | t | f | f | t | f | f | t |
--| 8 | f | f | f | f | f | f | t |
--| 9 | t | f | f | t | f | f | t |
--| 10 | f | f | f | f | f | f | t |
--| 11 | f | f | f | f | f | f | t |
SELECT id FROM posts WHERE 'a' = ANY (tags);
--| 1 |
--| 2 |
--| 3 |
--| 6 |
--| 7 |
--| 11 |
SELECT id FROM posts WHERE NOT 'b' = ANY (tags);
--| 4 |
--| 6 |
--| 8 |
SELECT id FROM posts WHERE id > 1 AND (tags @> ARRAY['a', 'b'] OR scores && '{70000,0}');
--| 2 |
--| 7 |
--| 11 |
SELECT id FROM posts WHERE ('b' = ANY (tags)) IS NULL;
--| 3 |
--| 5 |
--| 10 |
SELECT count(DISTINCT author) FILTER (WHERE 'a' = ANY (tags)), count(DISTINCT author) FILTER (WHERE scores <@ '{1,2}') FROM posts;
--| 4 | 2 |
SELECT a.id, b.id, 'a' = ANY (a.tags), b.tags && '{b}' FROM posts a LEFT JOIN posts b ON a.id = b.id + 7 AND a.author <> b.author;
--| 1 | NULL | t | NULL |
--| 2 | NULL | t | NULL |
--| 3 | NULL | t | NULL |
--| 4 | NULL | f | NULL |
--| 5 | NULL | NULL | NULL |
--| 6 | NULL | t | NULL |
--| 7 | NULL | t | NULL |
--| 8 | 1 | f | t |
--| 9 | 2 | f | t |
--| 10 | 3 | NULL | f |
--| 11 | 4 | t | f |

-- Rows to arrays, and back
SELECT author, array_agg(id ORDER BY id DESC), array_agg(tags[2] ORDER BY id), array_agg(DISTINCT scores[1]), array_agg(id ORDER BY id) FILTER (WHERE id > 7) FROM posts GROUP BY author;
--| ann | {10,2,1} | {b,a,NULL} | {1,3} | {10} |
--| bob | {4,3} | {NULL,NULL} | {NULL} | NULL |
--| cy | {7,5} | {NULL,b} | {1,NULL} | NULL |
--| dee | {9,8} | {ab,NULL} | {1,2} | {8,9} |
--| eve | {11} | {b} | {0} | {11} |
--| NULL | {6} | {a} | {1} | NULL |
SELECT array_agg(id) FROM posts WHERE id < 0;
--| NULL |
SELECT ARRAY(SELECT id FROM posts ORDER BY author DESC, id LIMIT 4), ARRAY(SELECT id FROM posts WHERE id < 0), ARRAY(SELECT DISTINCT author FROM posts ORDER BY 1);
--| {6,11,8,9} | {} | {ann,bob,cy,dee,eve,NULL} |
SELECT id, ARRAY(SELECT b.id FROM posts b WHERE b.author = a.author ORDER BY b.scores DESC) FROM posts a ORDER BY id;
--| 1 | {10,2,1} |
--| 2 | {10,2,1} |
--| 3 | {3,4} |
--| 4 | {3,4} |
--| 5 | {5,7} |
--| 6 | {} |
--| 7 | {5,7} |
--| 8 | {8,9} |
--| 9 | {8,9} |
--| 10 | {10,2,1} |
--| 11 | {11} |
SELECT id, ARRAY(SELECT x * 2 FROM unnest(scores) x WHERE x <> 2), ARRAY(SELECT unnest(tags)) FROM posts ORDER BY id;
--| 1 | {2,6} | {a,b} |
--| 2 | {6,-600,140000} | {b,a} |
--| 3 | {2} | {a,NULL} |
--| 4 | {} | {} |
--| 5 | {} | {} |
--| 6 | {2,2} | {a,a,"c d"} |
--| 7 | {2,6} | {a,b} |
--| 8 | {} | {"",ab,北京} |
--| 9 | {2} | {b} |
--| 10 | {6,2} | {NULL} |
--| 11 | {0,-2} | {a,b,"c d"} |
SELECT id, array_agg(upper(tag)) FROM posts, unnest(tags) tag GROUP BY id;
--| 11 | {A,B,"C D"} |
--| 9 | {B} |
--| 3 | {A,NULL} |
--| 10 | {NULL} |
--| 6 | {A,A,"C D"} |
--| 2 | {B,A} |
--| 7 | {A,B} |
--| 1 | {A,B} |
--| 8 | {"",AB,北京} |
SELECT ARRAY(SELECT id, author FROM posts);
--! 42601
SELECT tag, count(*), count(DISTINCT author) FROM posts, unnest(tags) AS tag GROUP BY tag;
--|  | 1 | 1 |
--| a | 7 | 4 |
--| ab | 1 | 1 |
--| b | 5 | 4 |
--| c d | 2 | 1 |
--| 北京 | 1 | 1 |
--| NULL | 2 | 2 |
SELECT id, unnest(prices) FROM posts;
--| 1 | 1.50 |
--| 1 | 2.00 |
--| 3 | NULL |
--| 4 | -0.25 |
--| 6 | 1.50 |
--| 7 | 1.50 |
--| 7 | 2.00 |
--| 8 | 1.23 |
--| 9 | 1.50 |
--| 9 | 1.23 |
--| 10 | 2.00 |
--| 11 | 2.00 |
--| 11 | 2.00 |
SELECT id, n, score FROM posts LEFT JOIN unnest(scores) WITH ORDINALITY AS u(score, n) ON true;
--| 1 | 1 | 1 |
--| 1 | 2 | 2 |
--| 1 | 3 | 3 |
--| 2 | 1 | 3 |
--| 2 | 2 | -300 |
--| 2 | 3 | 70000 |
--| 3 | 1 | NULL |
--| 3 | 2 | 1 |
--| 4 | NULL | NULL |
--| 5 | NULL | NULL |
--| 6 | 1 | 1 |
--| 6 | 2 | 1 |
--| 7 | 1 | 1 |
--| 7 | 2 | 2 |
--| 7 | 3 | 3 |
--| 8 | 1 | 2 |
--| 9 | 1 | 1 |
--| 9 | 2 | 2 |
--| 10 | 1 | 3 |
--| 10 | 2 | 2 |
--| 10 | 3 | 1 |
--| 11 | 1 | 0 |
--| 11 | 2 | -1 |
SELECT id, tag, score FROM posts, unnest(tags, scores) AS u(tag, score) WHERE id < 4;
--| 1 | a | 1 |
--| 1 | b | 2 |
--| 1 | NULL | 3 |
--| 2 | b | 3 |
--| 2 | a | -300 |
--| 2 | NULL | 70000 |
--| 3 | a | NULL |
--| 3 | NULL | 1 |
SELECT * FROM unnest(ARRAY[3, NULL, 1]) WITH ORDINALITY;
--| 3 | 1 |
--| NULL | 2 |
--| 1 | 3 |
SELECT id FROM posts WHERE EXISTS (SELECT 1 FROM unnest(tags) t WHERE t LIKE '% %');
--| 6 |
--| 11 |
SELECT unnest(id) FROM posts;
--! 42883

-- UUID
CREATE TABLE visits_by_uuid (visitor UUID, page INTEGER, referrer UUID) WITH (entity = 'visitor');
INSERT INTO visits_by_uuid VALUES
  ('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', 1, NULL),
  ('{A0EEBC999C0B4EF8BB6D6BB9BD380A11}', 2, '00000000-0000-0000-8000-000000000000'),
  ('7fffffff-ffff-ffff-ffff-ffffffffffff', 3, '00000000-0000-0000-7000-000000000000'),
  ('0000-0000-0000-0000-8000-0000-0000-0000', 4, 'ffffffff-ffff-ffff-ffff-ffffffffffff'),
  (NULL, 5, '7fffffff-ffff-ffff-ffff-ffffffffffff');
SELECT visitor, count(*), count(DISTINCT referrer) FROM visits_by_uuid GROUP BY visitor ORDER BY visitor;
--| 00000000-0000-0000-8000-000000000000 | 1 | 1 |
--| 7fffffff-ffff-ffff-ffff-ffffffffffff | 1 | 1 |
--| a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | 2 | 1 |
--| NULL | 1 | 1 |
SELECT page, referrer::text, referrer > '00000000-0000-0000-7fff-000000000000', visitor::text::uuid FROM visits_by_uuid ORDER BY referrer DESC;
--| 1 | NULL | NULL | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 |
--| 4 | ffffffff-ffff-ffff-ffff-ffffffffffff | t | 00000000-0000-0000-8000-000000000000 |
--| 5 | 7fffffff-ffff-ffff-ffff-ffffffffffff | t | NULL |
--| 2 | 00000000-0000-0000-8000-000000000000 | t | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 |
--| 3 | 00000000-0000-0000-7000-000000000000 | f | 7fffffff-ffff-ffff-ffff-ffffffffffff |
SELECT page FROM visits_by_uuid WHERE visitor = 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11' OR referrer IN ('ffffffff-ffff-ffff-ffff-ffffffffffff', NULL);
--| 1 |
--| 2 |
--| 4 |
SELECT count(*), count(DISTINCT visitor) FROM visits_by_uuid WHERE visitor = 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11';
--| 2 | 1 |
SELECT a.page, b.page FROM visits_by_uuid a JOIN visits_by_uuid b ON a.visitor = b.referrer;
--| 4 | 2 |
--| 3 | 5 |
SELECT array_agg(referrer ORDER BY referrer), greatest(UUID 'ffffffffffffffffffffffffffffffff', '00000000000000000000000000000000') FROM visits_by_uuid;
--| {00000000-0000-0000-7000-000000000000,00000000-0000-0000-8000-000000000000,7fffffff-ffff-ffff-ffff-ffffffffffff,ffffffff-ffff-ffff-ffff-ffffffffffff,NULL} | ffffffff-ffff-ffff-ffff-ffffffffffff |
SELECT 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a1'::uuid;
--! 22P02
SELECT 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11-'::uuid;
--! 22P02
SELECT visitor + 1 FROM visits_by_uuid;
--! 42883
-- A condition on elements, where the order of joins is chosen
SELECT id, city FROM posts JOIN people ON author = uid WHERE tags && ARRAY['a'] AND 1 = ANY (scores);
--| 3 | Lima |
--| 1 | Oslo |
SELECT id, scores > ALL (SELECT scores FROM posts WHERE id < 3) FROM posts;
--| 1 | f |
--| 2 | f |
--| 3 | t |
--| 4 | f |
--| 5 | NULL |
--| 6 | f |
--| 7 | f |
--| 8 | f |
--| 9 | f |
--| 10 | t |
--| 11 | f |
