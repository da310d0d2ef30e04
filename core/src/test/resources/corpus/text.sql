-- The functions on text, LIKE and regular expressions.

CREATE TABLE texts (s VARCHAR, n INTEGER) WITH (entity = 's');
INSERT INTO texts VALUES ('Hello, big World', 3), ('  x_y%z  ', -2), ('', 1), ('Ünï 北京😀', 5), ('a,b,,c', 0), (NULL, 2), ('abab', NULL);

SELECT length(s), char_length(s), character_length(s), octet_length(s), lower(s), upper(s), initcap(s), reverse(s), ascii(s) FROM texts;
--| 16 | 16 | 16 | 16 | hello, big world | HELLO, BIG WORLD | Hello, Big World | dlroW gib ,olleH | 72 |
--| 9 | 9 | 9 | 9 |   x_y%z   |   X_Y%Z   |   X_Y%Z   |   z%y_x   | 32 |
--| 0 | 0 | 0 | 0 |  |  |  |  | 0 |
--| 7 | 7 | 7 | 16 | ünï 北京😀 | ÜNÏ 北京😀 | Ünï 北京😀 | 😀京北 ïnÜ | 220 |
--| 6 | 6 | 6 | 6 | a,b,,c | A,B,,C | A,B,,C | c,,b,a | 97 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 4 | 4 | 4 | 4 | abab | ABAB | Abab | baba | 97 |
SELECT substring(s, 2), substr(s, n, 4), substring(s FROM n FOR 2), substring(s FOR 3), substring(s FROM 100), left(s, n), right(s, n) FROM texts;
--| ello, big World | llo, | ll | Hel |  | Hel | rld |
--|  x_y%z   |   |  |   x |  |   x_y%z | x_y%z   |
--|  |  |  |  |  |  |  |
--| nï 北京😀 | 北京😀 | 北京 | Ünï |  | Ünï 北 | ï 北京😀 |
--| ,b,,c | a,b | a | a,b |  |  |  |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| bab | NULL | NULL | aba |  | NULL | NULL |
SELECT strpos(s, 'b'), strpos(s, ''), position('😀' IN s), starts_with(s, 'ab'), starts_with(s, '') FROM texts;
--| 8 | 1 | 0 | f | t |
--| 0 | 1 | 0 | f | t |
--| 0 | 1 | 0 | f | t |
--| 0 | 1 | 7 | f | t |
--| 3 | 1 | 0 | f | t |
--| NULL | NULL | NULL | NULL | NULL |
--| 2 | 1 | 0 | t | t |
SELECT btrim(s), ltrim(s), rtrim(s), btrim(s, 'ac😀Ü'), trim(s), trim(LEADING 'aH' FROM s), trim(TRAILING FROM s), trim(BOTH 'ab' FROM s) FROM texts;
--| Hello, big World | Hello, big World | Hello, big World | Hello, big World | Hello, big World | ello, big World | Hello, big World | Hello, big World |
--| x_y%z | x_y%z   |   x_y%z |   x_y%z   | x_y%z |   x_y%z   |   x_y%z |   x_y%z   |
--|  |  |  |  |  |  |  |  |
--| Ünï 北京😀 | Ünï 北京😀 | Ünï 北京😀 | nï 北京 | Ünï 北京😀 | Ünï 北京😀 | Ünï 北京😀 | Ünï 北京😀 |
--| a,b,,c | a,b,,c | a,b,,c | ,b,, | a,b,,c | ,b,,c | a,b,,c | ,b,,c |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| abab | abab | abab | bab | abab | bab | abab |  |
SELECT lpad(s, 8), rpad(s, 9, '北.'), lpad(s, n, '0'), rpad(s, 20, ''), repeat(s, n) FROM texts;
--| Hello, b | Hello, bi | Hel | Hello, big World | Hello, big WorldHello, big WorldHello, big World |
--|   x_y%z  |   x_y%z   |  |   x_y%z   |  |
--|          | 北.北.北.北.北 | 0 |  |  |
--|  Ünï 北京😀 | Ünï 北京😀北. | Ünï 北 | Ünï 北京😀 | Ünï 北京😀Ünï 北京😀Ünï 北京😀Ünï 北京😀Ünï 北京😀 |
--|   a,b,,c | a,b,,c北.北 |  | a,b,,c |  |
--| NULL | NULL | NULL | NULL | NULL |
--|     abab | abab北.北.北 | NULL | abab | NULL |
SELECT replace(s, 'ab', '-'), replace(s, '', 'x'), replace(s, ' ', ''), md5(s) FROM texts;
--| Hello, big World | Hello, big World | Hello,bigWorld | fba4234e9ffc89a652b7c99f811b3e98 |
--|   x_y%z   |   x_y%z   | x_y%z | 0a8f8a04ec1a7361356df9b995814b94 |
--|  |  |  | d41d8cd98f00b204e9800998ecf8427e |
--| Ünï 北京😀 | Ünï 北京😀 | Ünï北京😀 | 7aef1fda0394eadd53b6f42f91ea1274 |
--| a,b,,c | a,b,,c | a,b,,c | e25525e3d41f57be29ab0ecf3365ba14 |
--| NULL | NULL | NULL | NULL |
--| -- | abab | abab | 585adf88cdd3693831b0748f409ce846 |
SELECT split_part(s, ',', 1), split_part(s, ',', 3), split_part(s, ',', -1), split_part(s, ',', -4), split_part(s, 'ba', 2), split_part(s, '', 1) FROM texts;
--| Hello |  |  big World |  |  | Hello, big World |
--|   x_y%z   |  |   x_y%z   |  |  |   x_y%z   |
--|  |  |  |  |  |  |
--| Ünï 北京😀 |  | Ünï 北京😀 |  |  | Ünï 北京😀 |
--| a |  | c | a |  | a,b,,c |
--| NULL | NULL | NULL | NULL | NULL | NULL |
--| abab |  | abab |  | b | abab |
SELECT s || '!', s || n, concat(s, n, NULL, 1.50), concat_ws('-', s, NULL, n), concat_ws(s, 'a', 'b') FROM texts;
--| Hello, big World! | Hello, big World3 | Hello, big World31.50 | Hello, big World-3 | aHello, big Worldb |
--|   x_y%z  ! |   x_y%z  -2 |   x_y%z  -21.50 |   x_y%z  --2 | a  x_y%z  b |
--| ! | 1 | 11.50 | -1 | ab |
--| Ünï 北京😀! | Ünï 北京😀5 | Ünï 北京😀51.50 | Ünï 北京😀-5 | aÜnï 北京😀b |
--| a,b,,c! | a,b,,c0 | a,b,,c01.50 | a,b,,c-0 | aa,b,,cb |
--| NULL | NULL | 21.50 | 2 | NULL |
--| abab! | NULL | abab1.50 | abab | aababb |
SELECT chr(65), chr(21271), chr(128512), 'it''s', 'a' || DATE '2026-01-02', 'a' || NULL, 'x' || 1 + 2, 'back\slash';
--| A | 北 | 😀 | it's | a2026-01-02 | NULL | x3 | back\slash |
SELECT upper(left(s, 1)), count(*), count(DISTINCT s) FROM texts GROUP BY 1;
--|  | 1 | 1 |
--|   | 1 | 1 |
--| A | 2 | 2 |
--| H | 1 | 1 |
--| Ü | 1 | 1 |
--| NULL | 1 | 0 |
SELECT substr(s, 1, n) FROM texts;
--! 22011
SELECT split_part(s, ',', n) FROM texts;
--! 22023
SELECT chr(0);
--! 54000
SELECT repeat('abcd', 1000000000);
--! 54000

SELECT s, s LIKE 'abab', s LIKE 'H%', s LIKE '%c', s LIKE '%b%', s LIKE '%', s LIKE '', s LIKE '_%', s NOT LIKE '%b%b%' FROM texts;
--| Hello, big World | f | t | f | t | t | f | t | t |
--|   x_y%z   | f | f | f | f | t | f | t | t |
--|  | f | f | f | f | t | t | f | t |
--| Ünï 北京😀 | f | f | f | f | t | f | t | t |
--| a,b,,c | f | f | t | t | t | f | t | t |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| abab | t | f | f | t | t | f | t | f |
SELECT s, s LIKE '___ ___', s LIKE '%\_y\%%', s LIKE '%!%z%' ESCAPE '!', s LIKE 'ab%bab', s LIKE '%b_,%', s ILIKE 'hELLO%', s ILIKE 'ünÏ%', s NOT ILIKE '%B%' FROM texts;
--| Hello, big World | f | f | f | f | f | t | f | f |
--|   x_y%z   | f | t | t | f | f | f | f | t |
--|  | f | f | f | f | f | f | f | t |
--| Ünï 北京😀 | t | f | f | f | f | f | t | t |
--| a,b,,c | f | f | f | f | t | f | f | f |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| abab | f | f | f | f | f | f | f | f |
SELECT a.s, count(*) FROM texts a JOIN texts b ON b.s LIKE '%' || left(a.s, 1) || '%' GROUP BY 1;
--| Hello, big World | 1 |
--|  | 6 |
--| abab | 2 |
--|   x_y%z   | 3 |
--| a,b,,c | 2 |
--| Ünï 北京😀 | 1 |
SELECT count(*) FROM hits WHERE page LIKE '%a%' AND uid NOT LIKE 'a%';
--| 5 |
SELECT 'a\b' LIKE 'a\\b', 'a\b' LIKE 'a\b' ESCAPE '', 'a.c' LIKE 'a.c', 'abc' LIKE 'a.c', 'a' LIKE NULL;
--| t | t | t | f | NULL |
SELECT s LIKE 'a\' FROM texts;
--! 22025
SELECT s LIKE 'a' ESCAPE 'xy' FROM texts;
--! 22025

SELECT regexp_like(s, '^[A-Z]'), regexp_like(s, 'WORLD$', 'i'), s ~ '(ab)+', s !~* 'HELLO', substring(s FROM '[a-z]+'), substring(s FROM ',(.)') FROM texts;
--| t | t | f | f | ello |   |
--| f | f | f | t | x | NULL |
--| f | f | f | t | NULL | NULL |
--| f | f | f | t | n | NULL |
--| f | f | f | t | a | b |
--| NULL | NULL | NULL | NULL | NULL | NULL |
--| f | f | t | t | abab | NULL |
SELECT regexp_replace(s, '[ab]', '#'), regexp_replace(s, '[ab]', '<\&>', 'g'), regexp_replace(s, '(\w+), (\w+)', '\2 $1 \1'), regexp_replace(s, 'b*', '-', 'g') FROM texts;
--| Hello, #ig World | Hello, <b>ig World | big $1 Hello World | -H-e-l-l-o-,- --i-g- -W-o-r-l-d- |
--|   x_y%z   |   x_y%z   |   x_y%z   | - - -x-_-y-%-z- - - |
--|  |  |  | - |
--| Ünï 北京😀 | Ünï 北京😀 | Ünï 北京😀 | -Ü-n-ï- -北-京-😀- |
--| #,b,,c | <a>,<b>,,c | a,b,,c | -a-,--,-,-c- |
--| NULL | NULL | NULL | NULL |
--| #bab | <a><b><a><b> | abab | -a--a-- |
SELECT regexp_replace('abcd', 'a|ab', 'X'), regexp_replace('<a><b>', '<.*?>', ''), regexp_replace('aA', 'a', 'x', 'gi'), regexp_replace('ab', '^.', '', 'g');
--| Xcd | <b> | xx | b |
SELECT regexp_like(s, '(') FROM texts;
--! 2201B
SELECT regexp_like(s, 'a', 'z') FROM texts;
--! 22023

SELECT translate('día-a día', 'ía-', 'iä'), translate('abc', '', 'x'), translate('aa', 'aa', 'xy');
--| diää diä | abc | xx |
-- Classes of characters hold those of every script.
SELECT 'é' ~ '^\w$', '北' ~ '[[:alpha:]]', 'É' ~ '[[:upper:]]', 'é' ~ '[[:upper:]]', 'ж' ~ '[[:lower:]]', 'ж' ~ '[[:alnum:]]', 'é' ~ '\W', E'\u2003' ~ '\s', E'\u2003' ~ '\S';
--| t | t | t | f | t | t | f | t | f |
SELECT regexp_replace('Zürich_1, é!', '\W', '', 'g'), regexp_replace('a.é-b', '[^\w]', '', 'g'), regexp_replace('é_b c', '[\W_]', '', 'gi'), regexp_replace('“a”, é', '[[:punct:]]', '', 'g');
--| Zürich_1é | aéb | ébc | a é |
SELECT substring('Dée Lee' FROM '\w+'), regexp_count('où est ça', '\w+'), regexp_split_to_array('où, ça', '\W+'), 'éa' SIMILAR TO '\w+';
--| Dée | 3 | {où,ça} | t |
SELECT 'a]' ~ '^[]\w]+$', 'w' ~ '^\\w$', '\w' ~ '^\\w$', 'é' ~ '\u00e9', 'a' ~ '\Aa\Z', '-' ~ '[\w-]', '.' ~ '[\w-]', ':' ~ '[:alpha:]', 'é' ~ '[:alpha:]';
--| t | f | t | t | t | t | f | t | f |
