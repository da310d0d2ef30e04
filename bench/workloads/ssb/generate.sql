-- rows: 18000000
-- The Star Schema Benchmark of O'Neil, O'Neil and Chen, at scale rows / 6,000,000, in DuckDB's SQL. It has the
-- sizes and the uniform distributions of their paper, and leaves out the text columns that no query reads.
CREATE OR REPLACE MACRO pick(key, salt, n) AS
  ((hash(key * 1013 + salt + getvariable('seed')::BIGINT * 1000000000000) >> 8) % n::UBIGINT)::INTEGER;
CREATE OR REPLACE MACRO scaled(n) AS greatest(1, n * getvariable('rows')::BIGINT // 6000000);
CREATE OR REPLACE MACRO parts() AS (200000 * floor(1 + log2(greatest(1, getvariable('rows') / 6000000))))::BIGINT;
CREATE OR REPLACE MACRO date_key(d) AS strftime(d, '%Y%m%d')::INTEGER;
CREATE OR REPLACE MACRO nation(n) AS
  ['ALGERIA', 'ETHIOPIA', 'KENYA', 'MOROCCO', 'MOZAMBIQUE', 'ARGENTINA', 'BRAZIL', 'CANADA', 'PERU', 'UNITED STATES',
   'CHINA', 'INDIA', 'INDONESIA', 'JAPAN', 'VIETNAM', 'FRANCE', 'GERMANY', 'ROMANIA', 'RUSSIA', 'UNITED KINGDOM',
   'EGYPT', 'IRAN', 'IRAQ', 'JORDAN', 'SAUDI ARABIA'][1 + n];
CREATE OR REPLACE MACRO region(n) AS ['AFRICA', 'AMERICA', 'ASIA', 'EUROPE', 'MIDDLE EAST'][1 + n // 5];
CREATE OR REPLACE MACRO city(n, digit) AS rpad(nation(n), 9, ' ') || digit;

CREATE OR REPLACE TEMP VIEW customer_source AS
SELECT 1 + range::INTEGER AS c_custkey, city(pick(range, 1, 25), pick(range, 2, 10)) AS c_city,
       nation(pick(range, 1, 25)) AS c_nation, region(pick(range, 1, 25)) AS c_region
FROM range(scaled(30000));

CREATE OR REPLACE TEMP VIEW supplier_source AS
SELECT 1 + range::INTEGER AS s_suppkey, city(pick(range, 3, 25), pick(range, 4, 10)) AS s_city,
       nation(pick(range, 3, 25)) AS s_nation, region(pick(range, 3, 25)) AS s_region
FROM range(scaled(2000));

CREATE OR REPLACE TEMP VIEW part_source AS
SELECT 1 + range::INTEGER AS p_partkey, 'MFGR#' || (1 + pick(range, 5, 5)) AS p_mfgr,
       p_mfgr || (1 + pick(range, 6, 5)) AS p_category, p_category || (1 + pick(range, 7, 40)) AS p_brand1
FROM range(parts());

CREATE OR REPLACE TEMP VIEW dates_source AS
SELECT date_key(d) AS d_datekey, year(d)::INTEGER AS d_year, strftime(d, '%Y%m')::INTEGER AS d_yearmonthnum,
       strftime(d, '%b%Y') AS d_yearmonth, (1 + dayofyear(d) // 7)::INTEGER AS d_weeknuminyear
FROM (SELECT DATE '1992-01-01' + range::INTEGER AS d FROM range(2557));

CREATE OR REPLACE TEMP VIEW lineorder_source AS
SELECT 1 + o::INTEGER AS lo_orderkey, 1 + line::INTEGER AS lo_linenumber,
       1 + pick(o, 10, scaled(30000)) AS lo_custkey, 1 + pick(id, 11, parts()) AS lo_partkey,
       1 + pick(id, 12, scaled(2000)) AS lo_suppkey, date_key(ordered) AS lo_orderdate,
       1 + pick(id, 14, 50) AS lo_quantity, lo_quantity * price AS lo_extendedprice, pick(id, 15, 11) AS lo_discount,
       lo_extendedprice * (100 - lo_discount) // 100 AS lo_revenue, price * 6 // 10 AS lo_supplycost,
       pick(id, 16, 9) AS lo_tax, date_key(ordered + 30 + pick(id, 17, 61)) AS lo_commitdate
FROM (SELECT range AS id, range // 7 AS o, range % 7 AS line, DATE '1992-01-01' + pick(range // 7, 13, 2406) AS ordered,
             90000 + pick(pick(range, 11, parts())::BIGINT, 18, 120000) AS price
      FROM range(scaled(1500000) * 7))
WHERE line <= pick(o, 9, 7);
