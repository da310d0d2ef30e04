-- The less everyday functions on numbers, text and times, and those of DuckDB and Presto.

CREATE TABLE samples (n INTEGER, x DOUBLE PRECISION, d DECIMAL(10, 3), s VARCHAR);
INSERT INTO samples VALUES (0, 0, 0, ''), (12, 0.5, 0.125, 'abc abd'), (-18, -1, -1234.5, 'O''Neil \ 北京'), (1001, 0.001, 99999.995, 'a1b22c333'), (NULL, NULL, NULL, NULL);

-- Numbers
SELECT sin(x), cos(x), tan(x), cot(x), asin(x), acos(x), atan(n), atan2(x, n), degrees(x), radians(n), cbrt(n) FROM samples;
--| 0 | 1 | 0 | Infinity | 0 | 1.5707963267948966 | 0 | 0 | 0 | 0 | 0 |
--| 0.479425538604203 | 0.8775825618903728 | 0.5463024898437905 | 1.830487721712452 | 0.5235987755982989 | 1.0471975511965979 | 1.4876550949064553 | 0.04164257909858842 | 28.64788975654116 | 0.20943951023931956 | 2.2894284851066633 |
--| -0.8414709848078965 | 0.5403023058681398 | -1.5574077246549023 | -0.6420926159343306 | -1.5707963267948966 | 3.141592653589793 | -1.5152978215491797 | -3.0860941483440762 | -57.29577951308232 | -0.3141592653589793 | -2.620741394208897 |
--| 0.0009999998333333417 | 0.9999995000000417 | 0.0010000003333334668 | 999.9996666666443 | 0.0010000001666667416 | 1.56979632662823 | 1.5697973261282308 | 9.990009990006666e-07 | 0.057295779513082325 | 17.47074581246324 | 10.003332222839097 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT sinh(x), cosh(x), tanh(x), asinh(n), acosh(abs(n) + 1), atanh(x), sinh(1000) FROM samples;
--| 0 | 1 | 0 | 0 | 0 | 0 | Infinity |
--| 0.5210953054937474 | 1.1276259652063807 | 0.46211715726000974 | 3.179785437699879 | 3.2566139548000526 | 0.5493061443340548 | Infinity |
--| -1.1752011936438014 | 1.5430806348152437 | -0.7615941559557649 | -3.584289651861328 | 3.6368929184641337 | -Infinity | Infinity |
--| 0.001000000166666675 | 1.0000005000000416 | 0.0009999996666668 | 7.6019022093758215 | 7.6029002132016705 | 0.0010000003333335333 | Infinity |
--| NULL | NULL | NULL | NULL | NULL | NULL | Infinity |
SELECT sind(a), cosd(a), tand(a), sind(a) = 0.5, cosd(a) = 0.5, tand(a) = 1 FROM (VALUES (0), (30), (45), (60), (90), (150), (180), (-90), (270), (400), (-300)) t (a);
--| 0 | 1 | 0 | f | f | f |
--| 0.5 | 0.8660254037844387 | 0.5773502691896257 | t | f | f |
--| 0.7071067811865475 | 0.7071067811865475 | 1 | f | f | t |
--| 0.8660254037844387 | 0.5 | 1.7320508075688774 | f | t | f |
--| 1 | 0 | Infinity | f | f | f |
--| 0.5 | -0.8660254037844387 | -0.5773502691896257 | t | f | f |
--| 0 | -1 | 0 | f | f | f |
--| -1 | 0 | -Infinity | f | f | f |
--| -1 | 0 | -Infinity | f | f | f |
--| 0.6427876096865393 | 0.7660444431189779 | 0.83909963117728 | f | f | f |
--| 0.8660254037844387 | 0.5 | 1.7320508075688774 | f | t | f |
SELECT asind(x), acosd(x), atand(x), atan2d(x, 0.5), asind(x) = 30, acosd(x) = 60 FROM samples;
--| 0 | 90 | 0 | 0 | f | f |
--| 30 | 60 | 26.565051177077986 | 45 | t | t |
--| -90 | 180 | -45 | -63.43494882292201 | f | f |
--| 0.057295789062383196 | 89.94270421093762 | 0.057295760414500616 | 0.11459140623778596 | f | f |
--| NULL | NULL | NULL | NULL | NULL | NULL |
SELECT asin(2);
--! 22003
SELECT sin('Infinity'::float8);
--! 22003
SELECT acosh(0.5);
--! 22003
SELECT gcd(n, 30), lcm(n, 30), gcd(n::bigint, 0), div(n, 5), div(d, 0.3), factorial(abs(n) % 34), to_hex(n), to_hex(n::bigint) FROM samples;
--| 30 | 0 | 0 | 0 | 0 | 1 | 0 | 0 |
--| 6 | 60 | 12 | 2 | 0 | 479001600 | c | c |
--| 6 | 90 | 18 | -3 | -4115 | 6402373705728000 | ffffffee | ffffffffffffffee |
--| 1 | 30030 | 1001 | 200 | 333333 | 1307674368000 | 3e9 | 3e9 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT gcd(-2147483647 - 1, 0);
--! 22003
SELECT lcm(2147483647, 2);
--! 22003
SELECT div(1, 0);
--! 22012
SELECT width_bucket(n, 0, 100, 10), width_bucket(x, 1, 0, 4), width_bucket(d, 0, 1, 8), width_bucket(0.3, 0, 1, 10), width_bucket(100, 0, 100, 5) FROM samples;
--| 1 | 5 | 1 | 4 | 6 |
--| 2 | 3 | 2 | 4 | 6 |
--| 0 | 5 | 0 | 4 | 6 |
--| 11 | 4 | 9 | 4 | 6 |
--| NULL | NULL | NULL | 4 | 6 |
SELECT width_bucket(1, 2, 2, 3);
--! 2201G
SELECT n & 10, n | 3, n # 5, ~n, n << 2, n >> 1, n::bigint << 40, 1 << 31, 1 + 2 & 6, n & 4 = 4 FROM samples;
--| 0 | 3 | 5 | -1 | 0 | 0 | 0 | -2147483648 | 2 | f |
--| 8 | 15 | 9 | -13 | 48 | 6 | 13194139533312 | -2147483648 | 2 | t |
--| 10 | -17 | -21 | 17 | -72 | -9 | -19791209299968 | -2147483648 | 2 | t |
--| 8 | 1003 | 1004 | -1002 | 4004 | 500 | 1100611139403776 | -2147483648 | 2 | f |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | -2147483648 | 2 | NULL |
-- postgres: SELECT 3, 6, true, false, true, true, false, true, 1.2
SELECT log2(8), xor(5, 3), isnan('NaN'::float8), is_nan(1), isinf('-Infinity'::float8), is_infinite('Infinity'::float8), isfinite('NaN'::float8), is_finite(2.5), truncate(1.29, 1);
--| 3 | 6 | t | f | t | t | f | t | 1.2 |
SELECT p, to_char(v, p) || '|' FROM (VALUES (0), (0.004), (0.5), (-0.25), (7), (-12), (1234.567), (-100000)) a (v), (VALUES ('999'), ('9,999.99'), ('FM9,999.99'), ('FM9G990D00'), ('0000'), ('9990.9090'), ('S9999'), ('9999.9S'), ('MI9999'), ('FM9999MI'), ('SG9999'), ('PL9999'), ('9999PR'), ('FM9999th'), ('99V99'), ('"n = "FM999990.0%'), ('.99'), ('9.99EEEE')) b (p);
--| 999 |    0| |
--| 999 |    0| |
--| 999 |    1| |
--| 999 |    0| |
--| 999 |    7| |
--| 999 |  -12| |
--| 999 |  ###| |
--| 999 | -###| |
--| 9,999.99 |       .00| |
--| 9,999.99 |       .00| |
--| 9,999.99 |       .50| |
--| 9,999.99 |      -.25| |
--| 9,999.99 |      7.00| |
--| 9,999.99 |    -12.00| |
--| 9,999.99 |  1,234.57| |
--| 9,999.99 | -#,###.##| |
--| FM9,999.99 | 0.| |
--| FM9,999.99 | 0.| |
--| FM9,999.99 | .5| |
--| FM9,999.99 | -.25| |
--| FM9,999.99 | 7.| |
--| FM9,999.99 | -12.| |
--| FM9,999.99 | 1,234.57| |
--| FM9,999.99 | -#,###.##| |
--| FM9G990D00 | 0.00| |
--| FM9G990D00 | 0.00| |
--| FM9G990D00 | 0.50| |
--| FM9G990D00 | -0.25| |
--| FM9G990D00 | 7.00| |
--| FM9G990D00 | -12.00| |
--| FM9G990D00 | 1,234.57| |
--| FM9G990D00 | -#,###.##| |
--| 0000 |  0000| |
--| 0000 |  0000| |
--| 0000 |  0001| |
--| 0000 |  0000| |
--| 0000 |  0007| |
--| 0000 | -0012| |
--| 0000 |  1235| |
--| 0000 | -####| |
--| 9990.9090 |     0.0000| |
--| 9990.9090 |     0.0040| |
--| 9990.9090 |     0.5000| |
--| 9990.9090 |    -0.2500| |
--| 9990.9090 |     7.0000| |
--| 9990.9090 |   -12.0000| |
--| 9990.9090 |  1234.5670| |
--| 9990.9090 | -####.####| |
--| S9999 |    +0| |
--| S9999 |    +0| |
--| S9999 |    +1| |
--| S9999 |    +0| |
--| S9999 |    +7| |
--| S9999 |   -12| |
--| S9999 | +1235| |
--| S9999 | -####| |
--| 9999.9S |     .0+| |
--| 9999.9S |     .0+| |
--| 9999.9S |     .5+| |
--| 9999.9S |     .3-| |
--| 9999.9S |    7.0+| |
--| 9999.9S |   12.0-| |
--| 9999.9S | 1234.6+| |
--| 9999.9S | ####.#-| |
--| MI9999 |     0| |
--| MI9999 |     0| |
--| MI9999 |     1| |
--| MI9999 |     0| |
--| MI9999 |     7| |
--| MI9999 | -  12| |
--| MI9999 |  1235| |
--| MI9999 | -####| |
--| FM9999MI | 0| |
--| FM9999MI | 0| |
--| FM9999MI | 1| |
--| FM9999MI | 0| |
--| FM9999MI | 7| |
--| FM9999MI | 12-| |
--| FM9999MI | 1235| |
--| FM9999MI | ####-| |
--| SG9999 | +   0| |
--| SG9999 | +   0| |
--| SG9999 | +   1| |
--| SG9999 | +   0| |
--| SG9999 | +   7| |
--| SG9999 | -  12| |
--| SG9999 | +1235| |
--| SG9999 | -####| |
--| PL9999 | +    0| |
--| PL9999 | +    0| |
--| PL9999 | +    1| |
--| PL9999 | +    0| |
--| PL9999 | +    7| |
--| PL9999 |    -12| |
--| PL9999 | + 1235| |
--| PL9999 |  -####| |
--| 9999PR |     0 | |
--| 9999PR |     0 | |
--| 9999PR |     1 | |
--| 9999PR |     0 | |
--| 9999PR |     7 | |
--| 9999PR |   <12>| |
--| 9999PR |  1235 | |
--| 9999PR | <####>| |
--| FM9999th | 0th| |
--| FM9999th | 0th| |
--| FM9999th | 1st| |
--| FM9999th | 0th| |
--| FM9999th | 7th| |
--| FM9999th | -12| |
--| FM9999th | 1235th| |
--| FM9999th | -####| |
--| 99V99 |     0| |
--| 99V99 |     0| |
--| 99V99 |    50| |
--| 99V99 |   -25| |
--| 99V99 |   700| |
--| 99V99 | -1200| |
--| 99V99 |  ####| |
--| 99V99 | -####| |
--| "n = "FM999990.0% | n = 0.0%| |
--| "n = "FM999990.0% | n = 0.0%| |
--| "n = "FM999990.0% | n = 0.5%| |
--| "n = "FM999990.0% | n = -0.3%| |
--| "n = "FM999990.0% | n = 7.0%| |
--| "n = "FM999990.0% | n = -12.0%| |
--| "n = "FM999990.0% | n = 1234.6%| |
--| "n = "FM999990.0% | n = -100000.0%| |
--| .99 |  .##| |
--| .99 |  .##| |
--| .99 |  .##| |
--| .99 | -.##| |
--| .99 |  .##| |
--| .99 | -.##| |
--| .99 |  .##| |
--| .99 | -.##| |
--| 9.99EEEE |  0.00e+00| |
--| 9.99EEEE |  4.00e-03| |
--| 9.99EEEE |  5.00e-01| |
--| 9.99EEEE | -2.50e-01| |
--| 9.99EEEE |  7.00e+00| |
--| 9.99EEEE | -1.20e+01| |
--| 9.99EEEE |  1.23e+03| |
--| 9.99EEEE | -1.00e+05| |
SELECT to_char(n, '99999'), to_char(x, '990.99'), to_char(2.675::float8, '9.99'), to_char(9007199254740993, 'FM9,999,999,999,999,999'), to_char(1 / 3::float8, '0.99999999999999999999'), to_char(n, '') FROM samples;
--|      0 |    0.00 |  2.67 | 9,007,199,254,740,993 |  0.33333333333333 |  |
--|     12 |    0.50 |  2.67 | 9,007,199,254,740,993 |  0.33333333333333 |  |
--|    -18 |   -1.00 |  2.67 | 9,007,199,254,740,993 |  0.33333333333333 |  |
--|   1001 |    0.00 |  2.67 | 9,007,199,254,740,993 |  0.33333333333333 |  |
--| NULL | NULL |  2.67 | 9,007,199,254,740,993 |  0.33333333333333 | NULL |
SELECT to_char(1, '9.9.9');
--! 42601
SELECT to_number('12,454.8-', '99G999D9S'), to_number('$1,234.567', 'L9,999.99'), to_number('<5>', '9PR'), to_number(' 42', '999');
--| -12454.8 | 1234.56 | -5 | 42 |
SELECT to_number('abc', '999');
--! 22P02

-- Text
SELECT overlay(s PLACING 'XY' FROM 2), overlay(s PLACING '' FROM 3 FOR 2), overlay(s PLACING '京' FROM 20), overlay(s, '-', 2, 0), bit_length(s), quote_ident(s), quote_literal(s), quote_literal(n), quote_ident('select'), quote_ident('a_1') FROM samples;
--| XY |  | 京 | - | 0 | "" | '' | '0' | "select" | a_1 |
--| aXY abd | ababd | abc abd京 | a-bc abd | 56 | "abc abd" | 'abc abd' | '12' | "select" | a_1 |
--| OXYeil \ 北京 | O'il \ 北京 | O'Neil \ 北京京 | O-'Neil \ 北京 | 120 | "O'Neil \ 北京" | E'O''Neil \\ 北京' | '-18' | "select" | a_1 |
--| aXY22c333 | a12c333 | a1b22c333京 | a-1b22c333 | 72 | a1b22c333 | 'a1b22c333' | '1001' | "select" | a_1 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | "select" | a_1 |
SELECT overlay('abc' PLACING 'x' FROM 0);
--! 22011
SELECT format('%s of %L, 100%%', n, s), format('%2$s;%1$5s;%-4s;', n, d), format('%I', coalesce(s, 'Null')), format(NULL, 1), format('plain') FROM samples;
--| 0 of '', 100% | 0.000;    0;0.000; | "" | NULL | plain |
--| 12 of 'abc abd', 100% | 0.125;   12;0.125; | "abc abd" | NULL | plain |
--| -18 of E'O''Neil \\ 北京', 100% | -1234.500;  -18;-1234.500; | "O'Neil \ 北京" | NULL | plain |
--| 1001 of 'a1b22c333', 100% | 99999.995; 1001;99999.995; | a1b22c333 | NULL | plain |
--|  of NULL, 100% | ;     ;    ; | "Null" | NULL | plain |
SELECT format('%s %s', 1);
--! 22023
SELECT format('%d', 1);
--! 22023
SELECT format('%I', NULL);
--! 22004
SELECT normalize(E'e\u0301') = E'\u00e9', num_nulls(n, s, NULL, 1), num_nonnulls(n, s, NULL, 1) FROM samples;
--| t | 1 | 3 |
--| t | 1 | 3 |
--| t | 1 | 3 |
--| t | 1 | 3 |
--| t | 3 | 1 |
SELECT regexp_count(s, '[a-c]'), regexp_count(s, 'B', 3, 'i'), regexp_count(s, 'x*'), regexp_count(s, '', 50), regexp_substr(s, '\d+', 1, 2), regexp_substr(s, '([a-z])(\d+)', 3, 1, '', 2), regexp_substr(s, '.$'), regexp_instr(s, 'ab.', 1, 2), regexp_instr(s, '京'), regexp_instr(s, '(\d)(\d+)', 1, 1, 1, '', 1) FROM samples;
--| 0 | 0 | 1 | 0 | NULL | NULL | NULL | 0 | 0 | 0 |
--| 5 | 1 | 8 | 0 | NULL | NULL | d | 5 | 0 | 0 |
--| 0 | 0 | 12 | 0 | NULL | NULL | 京 | 0 | 11 | 0 |
--| 3 | 1 | 10 | 0 | 22 | 22 | 3 | 0 | 0 | 5 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
SELECT regexp_replace(s, '\d+', '#', 1, 2), regexp_replace(s, 'B', '[\&]', 3, 0, 'i'), regexp_replace(s, 'a', '_', 2), regexp_replace(s, '^a', '_', 2) FROM samples;
--|  |  |  |  |
--| abc abd | abc a[b]d | abc _bd | abc abd |
--| O'Neil \ 北京 | O'Neil \ 北京 | O'Neil \ 北京 | O'Neil \ 北京 |
--| a1b#c333 | a1[b]22c333 | a1b22c333 | a1b22c333 |
--| NULL | NULL | NULL | NULL |
SELECT regexp_count('a', 'a', 0);
--! 22023
SELECT s SIMILAR TO '%(b|d)', s NOT SIMILAR TO '_([0-9]+[a-z]?)+', s SIMILAR TO 'abc.abd', s SIMILAR TO 'a#%%' ESCAPE '#', 'a%_' SIMILAR TO 'a[%]\_' FROM samples;
--| f | t | f | f | t |
--| t | t | f | f | t |
--| f | t | f | f | t |
--| f | f | f | f | t |
--| NULL | NULL | NULL | NULL | t |
-- postgres: SELECT length(s), lower(s), upper(s), strpos(s, 'b'), starts_with(s, 'ab'), s LIKE '%京', s LIKE '%33', s LIKE '%b%', ascii(s), coalesce(substring(s FROM '[a-z](\d\d)'), left(s, 0)), coalesce(substring(s FROM 'a'), left(s, 0)) FROM samples
SELECT len(s), lcase(s), ucase(s), instr(s, 'b'), prefix(s, 'ab'), ends_with(s, '京'), suffix(s, '33'), contains(s, 'b'), codepoint(s), regexp_extract(s, '[a-z](\d\d)', 1), regexp_extract(s, 'a|ab') FROM samples;
--| 0 |  |  | 0 | f | f | f | f | 0 |  |  |
--| 7 | abc abd | ABC ABD | 2 | t | f | f | t | 97 |  | a |
--| 11 | o'neil \ 北京 | O'NEIL \ 北京 | 0 | f | t | f | f | 79 |  |  |
--| 9 | a1b22c333 | A1B22C333 | 3 | f | f | t | t | 97 | 22 | a |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
-- postgres: SELECT 'a9993e364706816aba3e25717850c26c9cd0d89d', encode(sha256('北京'), 'hex'), encode(sha512(''), 'hex'), 3, 1, 4
SELECT sha1('abc'), sha256('北京'), sha512(''), levenshtein('kitten', 'sitting'), levenshtein_distance('北京', '南京'), levenshtein('', 'four');
--| a9993e364706816aba3e25717850c26c9cd0d89d | 68c77e155132565e1cbbace574552fedbb9e769c147d0e9e5ed64701f0cdf82d | cf83e1357eefb8bdf1542850d66d8007d620e4050b5715dc83f4a921d36ce9ce47d0d13c5d85f2b0ff8318d2877eec2f63b931bd47417a81a538327af927da3e | 3 | 1 | 4 |
-- postgres: VALUES ('https', 'example.com', '/a b', 'q=x+%26y&e&q=2', 'top?', 'x &y', '', NULL), ('', '', '/only', 'q=100%', '', '100%', NULL, NULL), ('http', '[::1]', '', '', '', NULL, NULL, NULL)
SELECT url_extract_protocol(u), url_extract_host(u), url_extract_path(u), url_extract_query(u), url_extract_fragment(u), url_extract_parameter(u, 'q'), url_extract_parameter(u, 'e'), url_extract_parameter(u, 'x') FROM (VALUES ('https://me:pw@example.com:8080/a b?q=x+%26y&e&q=2#top?'), ('/only?q=100%'), ('http://[::1]:80')) t (u);
--| https | example.com | /a b | q=x+%26y&e&q=2 | top? | x &y |  | NULL |
--|  |  | /only | q=100% |  | 100% | NULL | NULL |
--| http | [::1] |  |  |  | NULL | NULL | NULL |
-- postgres: SELECT 'a+%26%E4%BA%AC', s FROM samples
SELECT url_encode('a &京'), url_decode(url_encode(s)) FROM samples;
--| a+%26%E4%BA%AC |  |
--| a+%26%E4%BA%AC | abc abd |
--| a+%26%E4%BA%AC | O'Neil \ 北京 |
--| a+%26%E4%BA%AC | a1b22c333 |
--| a+%26%E4%BA%AC | NULL |

-- Choices and casts
-- postgres: SELECT CASE WHEN n > 0 THEN s ELSE 'no' END, CASE WHEN n <> 0 THEN 10 / n END, coalesce(n, -1), coalesce(s, '?'), 'DECIMAL(10, 3)' FROM samples
SELECT if(n > 0, s, 'no'), iff(n <> 0, 10 / n), ifnull(n, -1), nvl(s, '?'), typeof(d) FROM samples;
--| no | NULL | 0 |  | DECIMAL(10, 3) |
--| abc abd | 0 | 12 | abc abd | DECIMAL(10, 3) |
--| no | 0 | -18 | O'Neil \ 北京 | DECIMAL(10, 3) |
--| a1b22c333 | 0 | 1001 | a1b22c333 | DECIMAL(10, 3) |
--| no | NULL | -1 | ? | DECIMAL(10, 3) |
-- postgres: VALUES ('12', 12, 12.0, NULL), (' 7 ', 7, 7.0, NULL), ('x', NULL, NULL, NULL), ('99999999999', NULL, NULL, NULL), ('2026-02-28', NULL, NULL, DATE '2026-02-28'), ('2026-02-30', NULL, NULL, NULL), (NULL, NULL, NULL, NULL)
SELECT s, try_cast(s AS INTEGER), TRY_CAST(s AS DECIMAL(4, 1)), try_cast(s AS DATE) FROM (VALUES ('12'), (' 7 '), ('x'), ('99999999999'), ('2026-02-28'), ('2026-02-30'), (NULL)) t (s);
--| 12 | 12 | 12.0 | NULL |
--|  7  | 7 | 7.0 | NULL |
--| x | NULL | NULL | NULL |
--| 99999999999 | NULL | NULL | NULL |
--| 2026-02-28 | NULL | NULL | 2026-02-28 |
--| 2026-02-30 | NULL | NULL | NULL |
--| NULL | NULL | NULL | NULL |
-- postgres: SELECT CASE WHEN abs(d) < 32767 THEN d::smallint END, CASE WHEN n < 1000 THEN n::decimal(3, 0) END, n::text, NULL FROM samples
SELECT try_cast(d AS SMALLINT), try_cast(n AS DECIMAL(3, 0)), try_cast(n AS VARCHAR), try_cast('oops' AS INT) FROM samples;
--| 0 | 0 | 0 | NULL |
--| 0 | 12 | 12 | NULL |
--| -1235 | -18 | -18 | NULL |
--| NULL | NULL | 1001 | NULL |
--| NULL | NULL | NULL | NULL |

-- Intervals and patterns
SELECT make_interval(1, 2, 3, 4, 5, 6, 7.5), make_interval(days => n), make_interval(0, n, secs => x, hours => 2), make_interval() FROM samples;
--| 1 year 2 mons 25 days 05:06:07.5 | 00:00:00 | 02:00:00 | 00:00:00 |
--| 1 year 2 mons 25 days 05:06:07.5 | 12 days | 1 year 02:00:00.5 | 00:00:00 |
--| 1 year 2 mons 25 days 05:06:07.5 | -18 days | -1 years -6 mons +01:59:59 | 00:00:00 |
--| 1 year 2 mons 25 days 05:06:07.5 | 1001 days | 83 years 5 mons 02:00:00.001 | 00:00:00 |
--| 1 year 2 mons 25 days 05:06:07.5 | NULL | NULL | 00:00:00 |
SELECT make_interval(minutes => 1);
--! 42883
SELECT justify_hours(i), justify_days(i), justify_interval(i), date_trunc('hour', i), date_trunc('day', i), date_trunc('year', i), date_trunc('quarter', i) FROM (VALUES (INTERVAL '27 hours 5 minutes'), ('35 days'), ('1 mon -1 hour'), ('-17 mons 40 days -100:30:15.5'), ('2 days -1 hour')) t (i);
--| 1 day 03:05:00 | 27:05:00 | 1 day 03:05:00 | 27:00:00 | 00:00:00 | 00:00:00 | 00:00:00 |
--| 35 days | 1 mon 5 days | 1 mon 5 days | 35 days | 35 days | 00:00:00 | 00:00:00 |
--| 1 mon -01:00:00 | 1 mon -01:00:00 | 29 days 23:00:00 | 1 mon -01:00:00 | 1 mon | 00:00:00 | 00:00:00 |
--| -1 years -5 mons +35 days 19:29:44.5 | -1 years -3 mons -20 days -100:30:15.5 | -1 years -3 mons -24 days -04:30:15.5 | -1 years -5 mons +40 days -100:00:00 | -1 years -5 mons +40 days | -1 years | -1 years -3 mons |
--| 1 day 23:00:00 | 2 days -01:00:00 | 1 day 23:00:00 | 2 days -01:00:00 | 2 days | 00:00:00 | 00:00:00 |
SELECT to_char(i, 'HH24:MI:SS'), to_char(i, 'YYYY MM DD "days" FMHH24"h" MS US SSSS'), to_char(i, 'HH12') FROM (VALUES (INTERVAL '27 hours 5 minutes 3.25 seconds'), ('1 year 2 mons 3 days'), ('-03:04:05')) t (i);
--| 27:05:03 | 0000 00 00 days 27h 250 250000 97503 | 03 |
--| 00:00:00 | 0001 02 03 days 0h 000 000000 0 | 12 |
--| -03:-04:-05 | 0000 00 00 days -3h 000 000000 -11045 | -03 |
SELECT to_char(t, 'FF1 FF3 FF6 SSSSS a.m. P.M. BC a.d. CC IDDD TZH:TZM') FROM (VALUES (TIMESTAMPTZ '2026-01-01 13:04:05.678912+00'), ('0044-03-15 01:00+00 BC')) v (t);
--| 6 678 678912 47045 p.m. P.M. AD a.d. 21 004 +00:00 |
--| 0 000 000000 3600 a.m. A.M. BC b.c. -01 075 +00:00 |
SELECT make_timestamptz(2026, 3, 8, 2, 30, 0), make_timestamptz(2026, 3, 8, 2, 30, 1.5, 'America/New_York'), make_timestamptz(2026, 1, 1, 0, 0, 0, '+08'), transaction_timestamp() = now(), statement_timestamp() >= now();
--| 2026-03-08 02:30:00+00 | 2026-03-08 07:30:01.5+00 | 2025-12-31 16:00:00+00 | t | t |
-- postgres: SELECT n * INTERVAL '1 day', (n + 1) * INTERVAL '1 hour', current_date = current_date FROM samples
SELECT INTERVAL (n) DAY, INTERVAL (n + 1) HOURS, today() = current_date FROM samples;
--| 00:00:00 | 01:00:00 | t |
--| 12 days | 13:00:00 | t |
--| -18 days | -17:00:00 | t |
--| 1001 days | 1002:00:00 | t |
--| NULL | NULL | t |

-- Times as DuckDB and Presto spell them
-- postgres: SELECT ts::date - DATE '2026-01-01', extract(epoch FROM date_trunc('hour', ts) - TIMESTAMP '2026-01-01 09:00') / 3600, (date_trunc('week', ts)::date - DATE '2025-12-29') / 7, extract(month FROM ts), 1, extract(day FROM ts - TIMESTAMP '2026-01-01 23:00'), extract(month FROM age(ts, '2025-12-01 12:00')) FROM hits WHERE ts IS NOT NULL
SELECT date_diff('day', TIMESTAMP '2026-01-01 23:00', ts), datediff(hour, TIMESTAMP '2026-01-01 09:59', ts), date_diff('week', DATE '2026-01-04', ts), date_diff('months', '2025-12-31', ts), date_diff('year', '2025-12-31', ts), date_sub('day', '2026-01-01 23:00', ts), datesub('month', '2025-12-01 12:00', ts) FROM hits WHERE ts IS NOT NULL;
--| 0 | 0.00000000000000000000 | 0 | 1 | 1 | 0 | 0 |
--| 0 | 0.00000000000000000000 | 0 | 1 | 1 | 0 | 0 |
--| 0 | 1.00000000000000000000 | 0 | 1 | 1 | 0 | 0 |
--| 0 | 14.0000000000000000 | 0 | 1 | 1 | 0 | 1 |
--| 0 | 3.0000000000000000 | 0 | 1 | 1 | 0 | 1 |
--| 1 | 15.0000000000000000 | 0 | 1 | 1 | 0 | 1 |
--| 1 | 23.0000000000000000 | 0 | 1 | 1 | 0 | 1 |
--| 1 | 23.0000000000000000 | 0 | 1 | 1 | 0 | 1 |
--| 0 | 2.0000000000000000 | 0 | 1 | 1 | 0 | 0 |
--| 8 | 190.0000000000000000 | 1 | 1 | 1 | 7 | 1 |
--| 8 | 190.0000000000000000 | 1 | 1 | 1 | 7 | 1 |
--| 31 | 753.0000000000000000 | 4 | 2 | 1 | 30 | 2 |
-- postgres: SELECT ts + ms * INTERVAL '1 minute', ts - INTERVAL '2 months', ts::date + 14, ts + INTERVAL '1 day', ts - INTERVAL '1 day', date_bin('7 days', ts, '2000-01-03'), date_bin('5 hours', ts, '2026-01-01'), date_trunc('day', ts), date_part('hour', ts) FROM hits
SELECT date_add('minute', ms, ts), dateadd(month, -2, ts), date_add('week', 2, ts::date), date_add(ts, INTERVAL '1 day'), date_subtract(ts, INTERVAL '1 day'), time_bucket(INTERVAL '7 days', ts), time_bucket('5 hours', ts, '2026-01-01'), datetrunc('day', ts), datepart('hour', ts) FROM hits;
--| 2026-01-01 11:00:00 | 2025-11-01 09:00:00 | 2026-01-15 | 2026-01-02 09:00:00 | 2025-12-31 09:00:00 | 2025-12-29 00:00:00 | 2026-01-01 05:00:00 | 2026-01-01 00:00:00 | 9 |
--| 2026-01-01 14:05:00 | 2025-11-01 09:05:00 | 2026-01-15 | 2026-01-02 09:05:00 | 2025-12-31 09:05:00 | 2025-12-29 00:00:00 | 2026-01-01 05:00:00 | 2026-01-01 00:00:00 | 9 |
--| 2026-01-01 11:20:00 | 2025-11-01 10:00:00 | 2026-01-15 | 2026-01-02 10:00:00 | 2025-12-31 10:00:00 | 2025-12-29 00:00:00 | 2026-01-01 10:00:00 | 2026-01-01 00:00:00 | 10 |
--| NULL | 2025-11-01 23:59:59.999999 | 2026-01-15 | 2026-01-02 23:59:59.999999 | 2025-12-31 23:59:59.999999 | 2025-12-29 00:00:00 | 2026-01-01 20:00:00 | 2026-01-01 00:00:00 | 23 |
--| 2026-01-01 12:40:00 | 2025-11-01 12:00:00 | 2026-01-15 | 2026-01-02 12:00:00 | 2025-12-31 12:00:00 | 2025-12-29 00:00:00 | 2026-01-01 10:00:00 | 2026-01-01 00:00:00 | 12 |
--| 2026-01-02 02:00:00 | 2025-11-02 00:00:00 | 2026-01-16 | 2026-01-03 00:00:00 | 2026-01-01 00:00:00 | 2025-12-29 00:00:00 | 2026-01-01 20:00:00 | 2026-01-02 00:00:00 | 0 |
--| 2026-01-02 16:20:00 | 2025-11-02 08:00:00 | 2026-01-16 | 2026-01-03 08:00:00 | 2026-01-01 08:00:00 | 2025-12-29 00:00:00 | 2026-01-02 06:00:00 | 2026-01-02 00:00:00 | 8 |
--| 2026-01-02 08:40:00 | 2025-11-02 08:30:00 | 2026-01-16 | 2026-01-03 08:30:00 | 2026-01-01 08:30:00 | 2025-12-29 00:00:00 | 2026-01-02 06:00:00 | 2026-01-02 00:00:00 | 8 |
--| 2026-01-01 12:20:00 | 2025-11-01 11:00:00 | 2026-01-15 | 2026-01-02 11:00:00 | 2025-12-31 11:00:00 | 2025-12-29 00:00:00 | 2026-01-01 10:00:00 | 2026-01-01 00:00:00 | 11 |
--| 2026-01-09 18:40:00 | 2025-11-09 07:00:00 | 2026-01-23 | 2026-01-10 07:00:00 | 2026-01-08 07:00:00 | 2026-01-05 00:00:00 | 2026-01-09 03:00:00 | 2026-01-09 00:00:00 | 7 |
--| 2026-01-09 18:40:00 | 2025-11-09 07:00:00 | 2026-01-23 | 2026-01-10 07:00:00 | 2026-01-08 07:00:00 | 2026-01-05 00:00:00 | 2026-01-09 03:00:00 | 2026-01-09 00:00:00 | 7 |
--| 2026-02-01 17:55:00 | 2025-12-01 18:00:00 | 2026-02-15 | 2026-02-02 18:00:00 | 2026-01-31 18:00:00 | 2026-01-26 00:00:00 | 2026-02-01 16:00:00 | 2026-02-01 00:00:00 | 18 |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
-- postgres: SELECT (date_trunc('month', ts) + INTERVAL '1 month -1 day')::date, DATE '2024-02-29', to_char(ts, 'FMDay'), to_char(ts, 'FMMonth'), 2 * extract(day FROM ts), 2 * extract(doy FROM ts), extract(dow FROM ts), 2 * extract(isodow FROM ts), 2 * extract(week FROM ts), floor(extract(second FROM ts)) FROM hits
SELECT last_day(ts), last_day_of_month(DATE '2024-02-01'), dayname(ts), monthname(ts), dayofmonth(ts) + day_of_month(ts), dayofyear(ts) + day_of_year(ts), dayofweek(ts), isodow(ts) + day_of_week(ts), weekofyear(ts) + week_of_year(ts), second(ts) FROM hits;
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 59 |
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Friday | January | 4 | 4 | 5 | 10 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Friday | January | 4 | 4 | 5 | 10 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Friday | January | 4 | 4 | 5 | 10 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Thursday | January | 2 | 2 | 4 | 8 | 2 | 0 |
--| 2026-01-31 | 2024-02-29 | Friday | January | 18 | 18 | 5 | 10 | 4 | 0 |
--| 2026-01-31 | 2024-02-29 | Friday | January | 18 | 18 | 5 | 10 | 4 | 0 |
--| 2026-02-28 | 2024-02-29 | Sunday | February | 2 | 64 | 0 | 14 | 10 | 0 |
--| NULL | 2024-02-29 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL |
-- postgres: SELECT extract(epoch FROM ts), 90, to_timestamp(ms), round(extract(epoch FROM ts) * 1000), TIMESTAMP '1970-01-01' + ms * INTERVAL '1 ms' FROM hits
SELECT epoch(ts), to_unixtime(INTERVAL '90 seconds'), from_unixtime(ms), epoch_ms(ts), epoch_ms(ms) FROM hits;
--| 1767258000.000000 | 90 | 1970-01-01 00:02:00+00 | 1767258000000 | 1970-01-01 00:00:00.12 |
--| 1767258300.000000 | 90 | 1970-01-01 00:05:00+00 | 1767258300000 | 1970-01-01 00:00:00.3 |
--| 1767261600.000000 | 90 | 1970-01-01 00:01:20+00 | 1767261600000 | 1970-01-01 00:00:00.08 |
--| 1767311999.999999 | 90 | NULL | 1767312000000 | NULL |
--| 1767268800.000000 | 90 | 1970-01-01 00:00:40+00 | 1767268800000 | 1970-01-01 00:00:00.04 |
--| 1767312000.000000 | 90 | 1970-01-01 00:02:00+00 | 1767312000000 | 1970-01-01 00:00:00.12 |
--| 1767340800.000000 | 90 | 1970-01-01 00:08:20+00 | 1767340800000 | 1970-01-01 00:00:00.5 |
--| 1767342600.000000 | 90 | 1970-01-01 00:00:10+00 | 1767342600000 | 1970-01-01 00:00:00.01 |
--| 1767265200.000000 | 90 | 1970-01-01 00:01:20+00 | 1767265200000 | 1970-01-01 00:00:00.08 |
--| 1767942000.000000 | 90 | 1970-01-01 00:11:40+00 | 1767942000000 | 1970-01-01 00:00:00.7 |
--| 1767942000.000000 | 90 | 1970-01-01 00:11:40+00 | 1767942000000 | 1970-01-01 00:00:00.7 |
--| 1769968800.000000 | 90 | 1969-12-31 23:59:55+00 | 1769968800000 | 1969-12-31 23:59:59.995 |
--| NULL | 90 | 1970-01-01 00:00:01+00 | NULL | 1970-01-01 00:00:00.001 |
-- postgres: SELECT to_char(ts, 'YYYY-MM-DD"T"HH24:MI:SS.US'), to_char(ts, 'FMDay, FMDD Mon YY "at" HH12 AM, 100%'), to_char(ts, 'DD""DD "\"Day\""'), to_char(ts, 'FMMonth FMDDth, HH24:MI:SS') FROM hits
SELECT strftime(ts, '%Y-%m-%dT%H:%M:%S.%f'), strftime(ts, '%A, %-d %b %y at %I %p, 100%%'), strftime(ts, '%d%d "Day"'), date_format(ts, '%M %D, %H:%i:%s') FROM hits;
--| 2026-01-01T09:00:00.000000 | Thursday, 1 Jan 26 at 09 AM, 100% | 0101 "Day" | January 1st, 09:00:00 |
--| 2026-01-01T09:05:00.000000 | Thursday, 1 Jan 26 at 09 AM, 100% | 0101 "Day" | January 1st, 09:05:00 |
--| 2026-01-01T10:00:00.000000 | Thursday, 1 Jan 26 at 10 AM, 100% | 0101 "Day" | January 1st, 10:00:00 |
--| 2026-01-01T23:59:59.999999 | Thursday, 1 Jan 26 at 11 PM, 100% | 0101 "Day" | January 1st, 23:59:59 |
--| 2026-01-01T12:00:00.000000 | Thursday, 1 Jan 26 at 12 PM, 100% | 0101 "Day" | January 1st, 12:00:00 |
--| 2026-01-02T00:00:00.000000 | Friday, 2 Jan 26 at 12 AM, 100% | 0202 "Day" | January 2nd, 00:00:00 |
--| 2026-01-02T08:00:00.000000 | Friday, 2 Jan 26 at 08 AM, 100% | 0202 "Day" | January 2nd, 08:00:00 |
--| 2026-01-02T08:30:00.000000 | Friday, 2 Jan 26 at 08 AM, 100% | 0202 "Day" | January 2nd, 08:30:00 |
--| 2026-01-01T11:00:00.000000 | Thursday, 1 Jan 26 at 11 AM, 100% | 0101 "Day" | January 1st, 11:00:00 |
--| 2026-01-09T07:00:00.000000 | Friday, 9 Jan 26 at 07 AM, 100% | 0909 "Day" | January 9th, 07:00:00 |
--| 2026-01-09T07:00:00.000000 | Friday, 9 Jan 26 at 07 AM, 100% | 0909 "Day" | January 9th, 07:00:00 |
--| 2026-02-01T18:00:00.000000 | Sunday, 1 Feb 26 at 06 PM, 100% | 0101 "Day" | February 1st, 18:00:00 |
--| NULL | NULL | NULL | NULL |
-- postgres: SELECT TIMESTAMP '2026-01-31 13:05', TIMESTAMP '2026-03-04', TIMESTAMP '2026-02-01 00:30:01.25', TIMESTAMP '1900-01-01 07:00'
SELECT strptime('31/01/2026 1:05 PM', '%d/%m/%Y %I:%M %p'), strptime('20260304', '%Y%m%d'), date_parse('February 1, 2026T00:30:01.25', '%M %e, %YT%H:%i:%s.%f'), strptime('7', '%H');
--| 2026-01-31 13:05:00 | 2026-03-04 00:00:00 | 2026-02-01 00:30:01.25 | 1900-01-01 07:00:00 |
-- postgres: SELECT 'x'::date
SELECT strptime('2026-01-31 10:00', '%Y-%m-%d');
--! 22007
-- postgres: SELECT 'x'::date
SELECT strptime('2026-01', '%Y-%m-%d');
--! 22007
