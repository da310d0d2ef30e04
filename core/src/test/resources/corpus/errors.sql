-- Statements that are refused, each with its SQLSTATE.

SELEC 1;
--! 42601
SELECT FROM WHERE;
--! 42601
SELECT (1 + 2;
--! 42601
SELECT uidd FROM hits;
--! 42703
SELECT h.absent FROM hits h;
--! 42703
SELECT * FROM hitz;
--! 42P01
SELECT uid FROM hits, people;
--! 42702
SELECT lenght(os) FROM hits;
--! 42883
SELECT length(ms) FROM hits;
--! 42883
SELECT length(os, os) FROM hits;
--! 42883
SELECT os + 1 FROM hits;
--! 42883
SELECT ts + ts FROM hits;
--! 42883
SELECT sum(os) FROM hits;
--! 42883
SELECT count(*) FROM hits WHERE os = ms;
--! 42883
SELECT count(*) FROM hits WHERE ms;
--! 42804
SELECT count(*) FROM hits WHERE ms = 'many';
--! 22P02
SELECT count(*) FROM hits WHERE ts > 'soon';
--! 22007
SELECT CASE WHEN ms > 0 THEN ms ELSE os END FROM hits;
--! 42804
SELECT ts::integer FROM hits;
--! 42846
SELECT os, count(*) FROM hits;
--! 42803
SELECT os, page FROM hits GROUP BY os;
--! 42803
SELECT os FROM hits WHERE count(*) > 1;
--! 42803
SELECT sum(count(*)) FROM hits;
--! 42803
SELECT os FROM hits GROUP BY os ORDER BY ms;
--! 42803
SELECT count(*) FROM hits WHERE uid IN (SELECT uid, os FROM hits);
--! 42601
