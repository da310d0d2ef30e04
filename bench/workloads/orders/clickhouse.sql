-- ClickHouse as an expert would set it up for this workload. The settings give it standard SQL's answers
-- and stop it from reusing an earlier run's work.
SET max_insert_threads = 2, group_by_use_nulls = 1, join_use_nulls = 1, use_query_condition_cache = 0, session_timezone = 'UTC';

CREATE TABLE orders (
  warehouse_id Int32, sku String, ref Nullable(Int64), placed DateTime('UTC'), invoice Int64,
  city LowCardinality(String), country LowCardinality(String), method LowCardinality(String),
  status LowCardinality(String), coupon LowCardinality(Nullable(String)), gift Bool, quantity Int32,
  price Float64, weight Float64)
ENGINE = MergeTree PARTITION BY toYear(placed) ORDER BY (toStartOfMonth(placed), country, placed);
CREATE TABLE warehouses (id Int32, region String) ENGINE = MergeTree ORDER BY id;

INSERT INTO orders SELECT * FROM file('orders.parquet');
INSERT INTO warehouses SELECT * FROM file('warehouses.parquet');
OPTIMIZE TABLE orders FINAL;
