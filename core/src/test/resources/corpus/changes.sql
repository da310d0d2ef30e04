-- DELETE, UPDATE, TRUNCATE and ALTER TABLE.
CREATE TABLE ledger (at TIMESTAMP, payer VARCHAR, kind VARCHAR, cents INTEGER, fee DECIMAL(6, 2), tags VARCHAR[], doc JSONB)
  WITH (time = 'at', entity = 'payer');
INSERT INTO ledger VALUES
  ('2026-01-01 08:00', 'ann', 'buy', 100, 1.50, '{a}', '{"n": 1}'), ('2026-01-01 09:00', 'bo', 'buy', 0, NULL, NULL, NULL),
  ('2026-01-02 10:00', 'ann', NULL, 300, 0.25, '{}', '[]'), (NULL, NULL, 'gift', NULL, NULL, '{a,b}', '{"n": 2}');
INSERT INTO ledger (at, payer, kind, cents) VALUES
  ('2026-01-03', 'cy', 'buy', 50), ('2026-01-03', 'cy', 'buy', 50), ('2026-01-04', 'bo', 'refund', -20), ('2026-01-04', 'di', '7', 1);
INSERT INTO ledger (at, payer, kind, cents) VALUES ('2025-12-30', 'ed', 'buy', 5), ('2025-12-31', 'ed', 'buy', 6);

-- A condition that is NULL keeps its row.
DELETE FROM ledger WHERE at < '2026-01-01';
DELETE FROM ledger WHERE kind = 'none' OR cents < 0;
DELETE FROM ledger WHERE NULL;
SELECT at, payer, kind, cents, fee, tags::text, doc::text FROM ledger;
--| 2026-01-01 08:00:00 | ann | buy | 100 | 1.50 | {a} | {"n": 1} |
--| 2026-01-01 09:00:00 | bo | buy | 0 | NULL | NULL | NULL |
--| 2026-01-02 10:00:00 | ann | NULL | 300 | 0.25 | {} | [] |
--| NULL | NULL | gift | NULL | NULL | {a,b} | {"n": 2} |
--| 2026-01-03 00:00:00 | cy | buy | 50 | NULL | NULL | NULL |
--| 2026-01-03 00:00:00 | cy | buy | 50 | NULL | NULL | NULL |
--| 2026-01-04 00:00:00 | di | 7 | 1 | NULL | NULL | NULL |
SELECT count(DISTINCT payer), count(*) FROM ledger;
--| 4 | 7 |

-- New values see the old row, and are computed only for the rows that match.
UPDATE ledger SET cents = 1000 / cents, fee = cents, kind = payer, payer = kind WHERE cents > 60;
UPDATE ledger l SET cents = l.kind::int, at = '2026-02-01', tags = '{x}', fee = 1.005 WHERE l.kind = '7';
UPDATE ledger AS l SET doc = DEFAULT, kind = cents WHERE doc ->> 'n' = '2' OR 'x' = ANY (tags);
SELECT at, payer, kind, cents, fee, tags::text, doc::text FROM ledger;
--| 2026-01-01 09:00:00 | bo | buy | 0 | NULL | NULL | NULL |
--| 2026-01-03 00:00:00 | cy | buy | 50 | NULL | NULL | NULL |
--| 2026-01-03 00:00:00 | cy | buy | 50 | NULL | NULL | NULL |
--| 2026-01-01 08:00:00 | buy | ann | 10 | 100.00 | {a} | {"n": 1} |
--| 2026-01-02 10:00:00 | NULL | ann | 3 | 300.00 | {} | [] |
--| NULL | NULL | NULL | NULL | NULL | {a,b} | NULL |
--| 2026-02-01 00:00:00 | di | 7 | 7 | 1.01 | {x} | NULL |
SELECT at::date, count(DISTINCT payer) FROM ledger GROUP BY 1;
--| 2026-01-01 | 2 |
--| 2026-01-02 | 0 |
--| 2026-01-03 | 1 |
--| 2026-02-01 | 1 |
--| NULL | 0 |

-- A failure changes nothing.
UPDATE ledger SET cents = 1 / cents;
--! 22012
UPDATE ledger SET fee = cents * 1000;
--! 22003
DELETE FROM ledger WHERE kind::int = 1;
--! 22P02
UPDATE ledger SET cents = sum(cents);
--! 42803
UPDATE ledger SET cents = row_number() OVER ();
--! 42P20
DELETE FROM ledger WHERE count(*) > 0;
--! 42803
DELETE FROM ledger WHERE cents;
--! 42804
SELECT count(*), sum(cents), sum(fee) FROM ledger;
--| 7 | 120 | 401.01 |

-- Subqueries see the whole table as it was.
UPDATE ledger SET cents = (SELECT sum(cents) FROM ledger o WHERE o.payer = ledger.payer) WHERE payer IN (SELECT payer FROM ledger GROUP BY 1 HAVING count(*) > 1);
UPDATE ledger SET fee = (SELECT max(r) FROM (SELECT rank() OVER (ORDER BY cents) AS r FROM ledger) q) WHERE fee IS NULL AND cents < (SELECT avg(cents) FROM ledger);
SELECT payer, cents, fee FROM ledger;
--| buy | 10 | 100.00 |
--| NULL | 3 | 300.00 |
--| NULL | NULL | NULL |
--| di | 7 | 1.01 |
--| cy | 100 | NULL |
--| cy | 100 | NULL |
--| bo | 0 | 7.00 |
DELETE FROM ledger l WHERE EXISTS (SELECT 1 FROM ledger o WHERE o.cents > l.cents AND o.at < l.at) AND payer NOT IN (SELECT 'cy');
DELETE FROM ledger WHERE payer NOT IN (SELECT payer FROM ledger WHERE cents > 1000 OR payer IS NULL);
SELECT payer, cents, fee FROM ledger;
--| buy | 10 | 100.00 |
--| NULL | 3 | 300.00 |
--| NULL | NULL | NULL |
--| cy | 100 | NULL |
--| cy | 100 | NULL |

ALTER TABLE ledger ADD COLUMN note VARCHAR, ADD IF NOT EXISTS cents BIGINT, DROP COLUMN tags, DROP IF EXISTS nothing, ALTER cents TYPE BIGINT;
ALTER TABLE ledger ALTER COLUMN fee SET DATA TYPE DECIMAL(30, 4);
ALTER TABLE ledger RENAME COLUMN payer TO who;
ALTER TABLE ledger RENAME at TO moment;
ALTER TABLE ledger DROP doc, ADD doc INTEGER;
UPDATE ledger SET note = 'big', cents = cents * 5000000000 WHERE who = 'cy';
ALTER TABLE ledger RENAME TO accounts_book;
SELECT * FROM accounts_book;
--| 2026-01-01 08:00:00 | buy | ann | 10 | 100.0000 | NULL | NULL |
--| 2026-01-02 10:00:00 | NULL | ann | 3 | 300.0000 | NULL | NULL |
--| NULL | NULL | NULL | NULL | NULL | NULL | NULL |
--| 2026-01-03 00:00:00 | cy | buy | 500000000000 | NULL | big | NULL |
--| 2026-01-03 00:00:00 | cy | buy | 500000000000 | NULL | big | NULL |
SELECT * FROM ledger;
--! 42P01
ALTER TABLE IF EXISTS ledger ADD x INTEGER;
ALTER TABLE ledger ADD x INTEGER;
--! 42P01
ALTER TABLE accounts_book ADD x INTEGER, ADD note INTEGER;
--! 42701
ALTER TABLE accounts_book RENAME note TO kind;
--! 42701
ALTER TABLE accounts_book DROP x;
--! 42703
CREATE VIEW noted AS SELECT note FROM accounts_book;
ALTER TABLE accounts_book DROP note;
--! 2BP01
ALTER TABLE accounts_book RENAME TO noted2, ADD y INTEGER;
--! 42601
SELECT count(note) FROM noted;
--| 2 |
DROP VIEW noted;

-- Options change no answer.
-- postgres: SELECT WHERE false
ALTER TABLE accounts_book RESET (sort_key);
-- postgres: SELECT WHERE false
ALTER TABLE accounts_book SET (entity = 'kind', timezone = 'Asia/Tokyo');
SELECT kind, count(DISTINCT who), count(DISTINCT kind), sum(cents) FROM accounts_book GROUP BY 1;
--| ann | 1 | 1 | 13 |
--| buy | 1 | 1 | 1000000000000 |
--| NULL | 0 | 0 | NULL |
-- postgres: SELECT WHERE false
ALTER TABLE accounts_book RESET (entity, time), SET (sort_key = (cents, who));
ALTER TABLE accounts_book DROP moment;
SELECT * FROM accounts_book WHERE cents > 5;
--| buy | ann | 10 | 100.0000 | NULL | NULL |
--| cy | buy | 500000000000 | NULL | big | NULL |
--| cy | buy | 500000000000 | NULL | big | NULL |

UPDATE accounts_book SET doc = 1;
SELECT count(*), sum(doc) FROM accounts_book;
--| 5 | 5 |
TRUNCATE accounts_book;
DELETE FROM accounts_book;
UPDATE accounts_book SET doc = 2;
INSERT INTO accounts_book (who, cents) VALUES ('ann', 1), ('bo', 2);
SELECT who, cents FROM accounts_book;
--| ann | 1 |
--| bo | 2 |
DELETE FROM accounts_book;
SELECT count(*) FROM accounts_book;
--| 0 |
TRUNCATE TABLE accounts_book, no_such_book;
--! 42P01
