-- Views
CREATE VIEW payments AS SELECT ts, uid, paid FROM hits /* only these */ WHERE paid > 0 -- the end
  ;
SELECT uid, sum(paid) FROM payments GROUP BY uid;
--| NULL | 0.01 |
--| dee | 20.00 |
--| bob | 19.98 |
--| ann | 9.99 |
SELECT count(DISTINCT uid) FROM payments WHERE ts < '2026-01-03';
--| 2 |
CREATE VIEW payers (who) AS SELECT uid, count(*) AS times, 'payer' AS kind, NULL AS note FROM payments GROUP BY uid;
SELECT * FROM payers;
--| NULL | 1 | payer | NULL |
--| dee | 1 | payer | NULL |
--| bob | 2 | payer | NULL |
--| ann | 1 | payer | NULL |
SELECT a.who, b.who FROM payers a JOIN payers b ON a.times < b.times;
--| NULL | bob |
--| dee | bob |
--| ann | bob |
SELECT uid, (SELECT times FROM payers WHERE who = uid) FROM people WHERE uid IN (SELECT who FROM payers);
--| bob | 2 |
--| ann | 1 |
--| dee | 1 |
--| dee | 1 |
SELECT kind + 1 FROM payers;
--! 42883
SELECT uid FROM payers;
--! 42703
WITH hits AS (SELECT 1 AS paid) SELECT count(*) FROM payments;
--| 5 |
WITH payments AS (SELECT 1) SELECT count(*) FROM payments;
--| 1 |
CREATE VIEW slowest AS SELECT uid, ms FROM hits ORDER BY ms DESC NULLS LAST, uid LIMIT 3;
SELECT * FROM slowest WHERE ms < 600;
--| dee | 500 |
CREATE VIEW constants AS VALUES (1, 'a'), (2, 'b');
SELECT * FROM constants, (VALUES (3, 'c'), (4, 'd')) AS v (n, t);
--| 1 | a | 3 | c |
--| 1 | a | 4 | d |
--| 2 | b | 3 | c |
--| 2 | b | 4 | d |
CREATE VIEW both_kinds AS WITH w AS (SELECT uid FROM people) SELECT uid FROM w INTERSECT SELECT who FROM payers;
TABLE both_kinds;
--| NULL |
--| dee |
--| bob |
--| ann |
CREATE TABLE from_view AS SELECT * FROM slowest;
INSERT INTO from_view SELECT who, times FROM payers;
SELECT count(*) FROM from_view;
--| 7 |

-- What is refused
CREATE VIEW payers AS SELECT 1;
--! 42P07
CREATE VIEW hits AS SELECT 1;
--! 42P07
CREATE TABLE payers (n INTEGER);
--! 42P07
CREATE OR REPLACE VIEW hits AS SELECT 1;
--! 42809
CREATE VIEW broken AS SELECT missing FROM hits;
--! 42703
CREATE VIEW broken AS SELECT * FROM broken;
--! 42P01
CREATE VIEW broken AS SELECT 1 AS a, 2 AS a;
--! 42701
CREATE VIEW broken (a, b) AS SELECT 1;
--! 42601
CREATE VIEW broken AS SELECT $1;
--! 42P02
DROP VIEW hits;
--! 42809
DROP VIEW IF EXISTS hits;
--! 42809
DROP TABLE payers;
--! 42809
DROP VIEW broken;
--! 42P01
DROP VIEW IF EXISTS broken;

-- Replacing: columns may be added, and those who use the view do not see them
CREATE VIEW base AS SELECT 1 AS a;
CREATE VIEW above AS SELECT *, 10 AS b FROM base;
SELECT * FROM above;
--| 1 | 10 |
CREATE OR REPLACE VIEW base AS SELECT 2 AS a, 3 AS b;
SELECT * FROM above;
--| 2 | 10 |
SELECT * FROM base, above;
--| 2 | 3 | 2 | 10 |
CREATE OR REPLACE VIEW base AS SELECT 2 AS a;
--! 42P16
CREATE OR REPLACE VIEW base AS SELECT 2 AS z, 3 AS b;
--! 42P16
CREATE OR REPLACE VIEW base AS SELECT true AS a, 3 AS b;
--! 42P16
-- postgres: DO $$ BEGIN RAISE SQLSTATE '42P17'; END $$
CREATE OR REPLACE VIEW base AS SELECT a, b FROM above;
--! 42P17

-- Dependencies
DROP VIEW base;
--! 2BP01
DROP VIEW base RESTRICT;
--! 2BP01
SELECT * FROM above;
--| 2 | 10 |
DROP VIEW base, above;
SELECT * FROM above;
--! 42P01
CREATE TABLE named_alike (n INTEGER);
CREATE VIEW no_user AS WITH named_alike AS (SELECT 1 AS n) SELECT n AS named_alike FROM named_alike;
CREATE VIEW first_user AS SELECT 1 AS n WHERE EXISTS (SELECT 1 FROM from_view);
CREATE VIEW second_user AS WITH unread AS (SELECT * FROM first_user) SELECT 1 AS n;
DROP TABLE named_alike;
DROP TABLE from_view;
--! 2BP01
DROP VIEW first_user;
--! 2BP01
DROP TABLE from_view CASCADE;
SELECT * FROM second_user;
--! 42P01
SELECT * FROM no_user;
--| 1 |

-- A view's literals are read in the zone in which it was made
CREATE TABLE moments (at TIMESTAMPTZ);
INSERT INTO moments VALUES ('2026-01-01 20:00+00'), ('2026-01-02 03:00+00');
SET TIME ZONE 'Asia/Shanghai';
CREATE VIEW later AS SELECT at, at::date AS day FROM moments WHERE at >= '2026-01-02';
SET TIME ZONE 'UTC';
SELECT * FROM later;
--| 2026-01-01 20:00:00+00 | 2026-01-01 |
--| 2026-01-02 03:00:00+00 | 2026-01-02 |
SELECT * FROM later WHERE at >= '2026-01-02';
--| 2026-01-02 03:00:00+00 | 2026-01-02 |

-- information_schema
CREATE TABLE typed (a BOOLEAN, b SMALLINT, c INTEGER, d BIGINT, e REAL, f DOUBLE PRECISION, g DECIMAL(12, 2), h VARCHAR,
  i DATE, j TIMESTAMP, k TIMESTAMPTZ, l INTERVAL);
SELECT column_name, ordinal_position, column_default, is_nullable, data_type, character_maximum_length, numeric_precision,
  numeric_precision_radix, numeric_scale, datetime_precision FROM information_schema.columns WHERE table_name = 'typed';
--| l | 12 | NULL | YES | interval | NULL | NULL | NULL | NULL | 6 |
--| b | 2 | NULL | YES | smallint | NULL | 16 | 2 | 0 | NULL |
--| c | 3 | NULL | YES | integer | NULL | 32 | 2 | 0 | NULL |
--| d | 4 | NULL | YES | bigint | NULL | 64 | 2 | 0 | NULL |
--| e | 5 | NULL | YES | real | NULL | 24 | 2 | NULL | NULL |
--| f | 6 | NULL | YES | double precision | NULL | 53 | 2 | NULL | NULL |
--| g | 7 | NULL | YES | numeric | NULL | 12 | 10 | 2 | NULL |
--| a | 1 | NULL | YES | boolean | NULL | NULL | NULL | NULL | NULL |
--| i | 9 | NULL | YES | date | NULL | NULL | NULL | NULL | 0 |
--| j | 10 | NULL | YES | timestamp without time zone | NULL | NULL | NULL | NULL | 6 |
--| k | 11 | NULL | YES | timestamp with time zone | NULL | NULL | NULL | NULL | 6 |
--| h | 8 | NULL | YES | character varying | NULL | NULL | NULL | NULL | NULL |
SELECT c.column_name, data_type FROM information_schema.tables JOIN information_schema.columns c USING (table_schema, table_name)
  WHERE information_schema.tables.table_type <> 'BASE TABLE' AND table_name = 'slowest';
--| uid | character varying |
--| ms | integer |
SELECT table_name FROM information_schema.views WHERE table_name IN ('later', 'typed', 'above');
--| later |
SELECT count(*) FROM information_schema.tables WHERE table_name = 'typed';
--| 1 |
DROP TABLE typed;
SELECT count(*) FROM information_schema.tables WHERE table_name = 'typed';
--| 0 |
SELECT schema_name FROM information_schema.schemata WHERE schema_name IN ('public', 'information_schema');
--| information_schema |
--| public |
SELECT * FROM information_schema.missing;
--! 42P01
DROP VIEW payments, slowest, constants, no_user, later CASCADE;
DROP TABLE moments;
CREATE TABLE nested_types (tags TEXT[], props JSONB, id UUID);
SELECT data_type FROM information_schema.columns WHERE table_name = 'nested_types' ORDER BY ordinal_position;
--| ARRAY |
--| jsonb |
--| uuid |
DROP TABLE nested_types;
