-- ClickHouse as an expert would set it up for this workload. The settings stop it from reusing an earlier run's work.
SET max_insert_threads = 2, use_query_condition_cache = 0;

CREATE TABLE customer (c_custkey Int32, c_city LowCardinality(String), c_nation LowCardinality(String), c_region LowCardinality(String))
ENGINE = MergeTree ORDER BY c_custkey;
CREATE TABLE supplier (s_suppkey Int32, s_city LowCardinality(String), s_nation LowCardinality(String), s_region LowCardinality(String))
ENGINE = MergeTree ORDER BY s_suppkey;
CREATE TABLE part (p_partkey Int32, p_mfgr LowCardinality(String), p_category LowCardinality(String), p_brand1 LowCardinality(String))
ENGINE = MergeTree ORDER BY p_partkey;
CREATE TABLE dates (d_datekey Int32, d_year Int32, d_yearmonthnum Int32, d_yearmonth LowCardinality(String), d_weeknuminyear Int32)
ENGINE = MergeTree ORDER BY d_datekey;
CREATE TABLE lineorder (
  lo_orderkey Int32, lo_linenumber Int8, lo_custkey Int32, lo_partkey Int32, lo_suppkey Int32, lo_orderdate Int32,
  lo_quantity Int8, lo_extendedprice Int32, lo_discount Int8, lo_revenue Int32, lo_supplycost Int32, lo_tax Int8, lo_commitdate Int32)
ENGINE = MergeTree ORDER BY (lo_orderdate, lo_orderkey);

INSERT INTO customer SELECT * FROM file('customer.parquet');
INSERT INTO supplier SELECT * FROM file('supplier.parquet');
INSERT INTO part SELECT * FROM file('part.parquet');
INSERT INTO dates SELECT * FROM file('dates.parquet');
INSERT INTO lineorder SELECT * FROM file('lineorder.parquet');
OPTIMIZE TABLE lineorder FINAL;
