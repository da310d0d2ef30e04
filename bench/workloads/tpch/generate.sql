-- rows: 6000000
-- The tables of the Transaction Processing Performance Council's TPC-H, at scale rows / 6,000,000. The runner
-- writes them as text, in the folder that the variable `tpch` names.
CREATE OR REPLACE MACRO text_table(name, types) AS TABLE
  FROM read_csv(getvariable('tpch') || '/' || name || '.tbl', delim = '|', header = false, auto_detect = false, columns = types);

CREATE OR REPLACE TEMP VIEW region_source AS
FROM text_table('region', {r_regionkey: 'INTEGER', r_name: 'VARCHAR', r_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW nation_source AS
FROM text_table('nation', {n_nationkey: 'INTEGER', n_name: 'VARCHAR', n_regionkey: 'INTEGER', n_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW supplier_source AS
FROM text_table('supplier', {s_suppkey: 'BIGINT', s_name: 'VARCHAR', s_address: 'VARCHAR', s_nationkey: 'INTEGER',
  s_phone: 'VARCHAR', s_acctbal: 'DECIMAL(15, 2)', s_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW customer_source AS
FROM text_table('customer', {c_custkey: 'BIGINT', c_name: 'VARCHAR', c_address: 'VARCHAR', c_nationkey: 'INTEGER',
  c_phone: 'VARCHAR', c_acctbal: 'DECIMAL(15, 2)', c_mktsegment: 'VARCHAR', c_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW part_source AS
FROM text_table('part', {p_partkey: 'BIGINT', p_name: 'VARCHAR', p_mfgr: 'VARCHAR', p_brand: 'VARCHAR', p_type: 'VARCHAR',
  p_size: 'INTEGER', p_container: 'VARCHAR', p_retailprice: 'DECIMAL(15, 2)', p_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW partsupp_source AS
FROM text_table('partsupp', {ps_partkey: 'BIGINT', ps_suppkey: 'BIGINT', ps_availqty: 'BIGINT',
  ps_supplycost: 'DECIMAL(15, 2)', ps_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW orders_source AS
FROM text_table('orders', {o_orderkey: 'BIGINT', o_custkey: 'BIGINT', o_orderstatus: 'VARCHAR', o_totalprice: 'DECIMAL(15, 2)',
  o_orderdate: 'DATE', o_orderpriority: 'VARCHAR', o_clerk: 'VARCHAR', o_shippriority: 'INTEGER', o_comment: 'VARCHAR'});

CREATE OR REPLACE TEMP VIEW lineitem_source AS
FROM text_table('lineitem', {l_orderkey: 'BIGINT', l_partkey: 'BIGINT', l_suppkey: 'BIGINT', l_linenumber: 'BIGINT',
  l_quantity: 'DECIMAL(15, 2)', l_extendedprice: 'DECIMAL(15, 2)', l_discount: 'DECIMAL(15, 2)', l_tax: 'DECIMAL(15, 2)',
  l_returnflag: 'VARCHAR', l_linestatus: 'VARCHAR', l_shipdate: 'DATE', l_commitdate: 'DATE', l_receiptdate: 'DATE',
  l_shipinstruct: 'VARCHAR', l_shipmode: 'VARCHAR', l_comment: 'VARCHAR'});
