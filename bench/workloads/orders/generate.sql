-- rows: 20000000
-- A shop's order lines, in DuckDB's SQL, shaped unlike the events on purpose. The entity is the integer
-- `ref`, beside a `warehouse_id` of few values. Times have whole seconds, cover two years and come in
-- no order. Dimensions vary by order or by line, not by entity.
CREATE OR REPLACE MACRO unit(key, salt) AS
  (hash(key * 1013 + salt + getvariable('seed')::BIGINT * 1000000000000) >> 11)::DOUBLE / 9007199254740992;
CREATE OR REPLACE MACRO skewed(key, salt, n, power) AS floor(n * pow(unit(key, salt), power))::BIGINT;

CREATE OR REPLACE TEMP VIEW orders_source AS
SELECT 1 + skewed(basket, 1, 24, 1.4)::INTEGER AS warehouse_id,
       'SKU-' || lpad(skewed(line, 2, 120000, 3)::VARCHAR, 6, '0') AS sku,
       CASE WHEN unit(basket, 3) < 0.97
            THEN (hash(skewed(basket, 4, getvariable('rows') // 14, 1.6)) >> 24)::BIGINT END AS ref,
       TIMESTAMP '2024-01-01' + to_seconds(skewed(basket, 5, 731, 0.8) * 86400
                                           + floor(43200 * (unit(basket, 6) + unit(basket, 7)))::BIGINT) AS placed,
       700000000 + basket * 7 AS invoice,
       'City ' || skewed(basket, 8, 6000, 2.5) AS city,
       'C' || lpad(skewed(basket, 9, 60, 3)::VARCHAR, 2, '0') AS country,
       ['card', 'wallet', 'transfer', 'cash', 'voucher'][1 + skewed(basket, 10, 5, 2)] AS method,
       ['delivered', 'shipped', 'returned', 'cancelled'][1 + skewed(line, 11, 4, 5)] AS status,
       CASE WHEN unit(line, 12) < 0.15 THEN 'SAVE' || skewed(line, 13, 900, 2) END AS coupon,
       unit(line, 14) < 0.08 AS gift,
       1 + skewed(line, 15, 20, 6)::INTEGER AS quantity,
       (149 + skewed(line, 16, 90000, 4)) / 100 AS price,
       0.05 + 30 * pow(unit(line, 17), 3) AS weight
FROM (SELECT range AS line, skewed(range, 0, getvariable('rows') // 3, 1) AS basket FROM range(getvariable('rows')));

CREATE OR REPLACE TEMP VIEW warehouses_source AS
SELECT 1 + range::INTEGER AS id, ['north', 'south', 'east', 'west', 'islands'][1 + skewed(range, 30, 5, 1)] AS region
FROM range(24);
