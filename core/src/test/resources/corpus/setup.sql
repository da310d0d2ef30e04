-- The tables that every other file may read, and must not change.

CREATE TABLE hits (ts TIMESTAMP, uid VARCHAR, os VARCHAR, page VARCHAR, ms INTEGER, paid DECIMAL(8, 2))
  WITH (time = 'ts', entity = 'uid');
INSERT INTO hits VALUES
  ('2026-01-01 09:00:00', 'ann', 'ios', 'home', 120, NULL),
  ('2026-01-01 09:05:00', 'ann', 'ios', 'pay', 300, 9.99),
  ('2026-01-01 10:00:00', 'bob', 'web', 'home', 80, NULL),
  ('2026-01-01 23:59:59.999999', 'cy', 'web', 'cart', NULL, NULL),
  ('2026-01-01 12:00:00', NULL, 'tv', 'home', 40, NULL),
  ('2026-01-02 00:00:00', 'ann', 'web', 'home', 120, NULL),
  ('2026-01-02 08:00:00', 'dee', NULL, 'pay', 500, 20.00),
  ('2026-01-02 08:30:00', NULL, NULL, 'pay', 10, 0.01);
INSERT INTO hits VALUES
  ('2026-01-01 11:00:00', 'bob', 'web', 'cart', 80, NULL),
  ('2026-01-09 07:00:00', 'bob', 'ios', 'pay', 700, 9.99),
  ('2026-01-09 07:00:00', 'bob', 'ios', 'pay', 700, 9.99),
  ('2026-02-01 18:00:00', 'eve', 'ios', NULL, -5, -3.50),
  (NULL, 'cy', 'tv', 'home', 1, NULL);
CREATE TABLE people (uid VARCHAR, city VARCHAR, age SMALLINT) WITH (entity = 'uid');
INSERT INTO people VALUES ('zed', 'Oslo', 50), ('bob', 'Lima', 31), ('ann', 'Oslo', 28), (NULL, 'Rome', 9),
  ('dee', NULL, NULL), ('dee', 'Lima', 40);
CREATE TABLE systems (os VARCHAR, maker VARCHAR, mobile BOOLEAN);
INSERT INTO systems VALUES ('ios', 'Apple', true), ('web', NULL, false), ('android', 'Google', true), (NULL, 'nobody', NULL);
CREATE TABLE nothing (uid VARCHAR, n INTEGER) WITH (entity = 'uid');
