-- lookup, beside the join that it stands for
-- postgres: SELECT os, (SELECT maker FROM systems s WHERE s.os = h.os) FROM hits h WHERE ms < 100
SELECT os, lookup(os, 'systems') FROM hits WHERE ms < 100;
--| web | NULL |
--| tv | NULL |
--| NULL | NULL |
--| web | NULL |
--| ios | Apple |
--| tv | NULL |
-- postgres: SELECT mobile, count(DISTINCT uid) FROM hits LEFT JOIN systems USING (os) GROUP BY 1
SELECT lookup(os, 'Systems', 'MOBILE'), count(DISTINCT uid) FROM hits GROUP BY lookup(os, 'Systems', 'MOBILE');
--| f | 3 |
--| t | 3 |
--| NULL | 2 |
-- postgres: SELECT count(*) FROM hits JOIN systems USING (os) WHERE maker = 'Apple'
SELECT count(*) FROM hits WHERE lookup(os, 'systems') = 'Apple';
--| 5 |
-- postgres: SELECT count(*) FROM hits JOIN systems USING (os) WHERE NOT mobile
SELECT count(*) FROM hits WHERE NOT lookup(os, 'systems', 'mobile');
--| 4 |
-- postgres: SELECT uid, maker FROM (SELECT uid, min(os) AS os FROM hits GROUP BY uid) t LEFT JOIN systems USING (os)
SELECT uid, lookup(min(os), 'systems') FROM hits GROUP BY uid;
--| eve | Apple |
--| ann | Apple |
--| bob | Apple |
--| dee | NULL |
--| cy | NULL |
--| NULL | NULL |
-- postgres: SELECT 'Google', NULL, NULL
SELECT lookup('android', 'systems'), lookup(NULL, 'systems'), lookup('a', 'nothing');
--| Google | NULL | NULL |
-- postgres: SELECT uid, (SELECT max(maker) FROM hits JOIN systems USING (os) WHERE uid = p.uid) FROM people p
SELECT uid, (SELECT max(lookup(os, 'systems')) FROM hits WHERE uid = p.uid) FROM people p;
--| zed | NULL |
--| bob | Apple |
--| ann | Apple |
--| NULL | NULL |
--| dee | NULL |
--| dee | NULL |
CREATE VIEW initials AS SELECT maker, left(maker, 1) FROM systems;
-- postgres: SELECT DISTINCT left(maker, 1) FROM hits LEFT JOIN systems USING (os)
SELECT DISTINCT lookup(lookup(os, 'systems'), 'initials') FROM hits;
--| NULL |
--| A |
-- postgres: CREATE VIEW looks_up AS SELECT 1 FROM initials
CREATE VIEW looks_up AS SELECT lookup('Apple', 'initials');
DROP VIEW initials;
--! 2BP01
DROP VIEW initials CASCADE;
-- postgres: SELECT (SELECT city FROM people p WHERE p.uid = h.uid) FROM hits h
SELECT lookup(uid, 'people') FROM hits;
--! 21000
-- postgres: SELECT 1 FROM missing
SELECT lookup(os, 'missing') FROM hits;
--! 42P01
-- postgres: SELECT missing FROM systems
SELECT lookup(os, 'systems', 'missing') FROM hits;
--! 42703
-- postgres: SELECT 1 FROM hits JOIN systems s ON ms = s.os
SELECT lookup(ms, 'systems') FROM hits;
--! 42883
SELECT lookup(os, page) FROM hits;
--! 42883
-- postgres: SELECT string_agg(DISTINCT maker, ',' ORDER BY maker DESC) FROM systems WHERE os IS NOT NULL
SELECT string_agg(DISTINCT lookup(os, 'systems'), ',' ORDER BY lookup(os, 'systems') DESC) FROM systems;
--| Google,Apple |
SELECT array_agg(DISTINCT (SELECT max(age) FROM people p WHERE p.uid = h.uid) ORDER BY (SELECT max(age) FROM people p WHERE p.uid = h.uid) DESC) FROM hits h;
--| {NULL,40,31,28} |
-- postgres: SELECT string_agg(ms::text, ',' ORDER BY ms) FROM (SELECT DISTINCT ms FROM hits) t
SELECT string_agg(DISTINCT ms, ',' ORDER BY ms) FROM hits;
--| -5,1,10,40,80,120,300,500,700 |
