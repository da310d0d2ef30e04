-- Each query follows a line `-- name: <family>/<name>`. Every one is standard SQL with a total order.

-- name: distinct/total
SELECT count(DISTINCT ref) FROM orders;

-- name: distinct/total-by-subquery
SELECT count(*) FROM (SELECT DISTINCT ref FROM orders WHERE ref IS NOT NULL) t;

-- name: distinct/monthly
SELECT date_trunc('month', placed) AS m, count(DISTINCT ref) FROM orders GROUP BY 1 ORDER BY 1;

-- name: distinct/monthly-by-extract
SELECT extract(year FROM placed) AS y, extract(month FROM placed) AS m, count(DISTINCT ref)
FROM orders GROUP BY 1, 2 ORDER BY 1, 2;

-- name: distinct/hour-of-day
SELECT extract(hour FROM placed) AS h, count(DISTINCT ref) FROM orders GROUP BY 1 ORDER BY 1;

-- name: distinct/hourly-one-month
SELECT date_trunc('hour', placed) AS h, count(DISTINCT ref) FROM orders
WHERE placed BETWEEN TIMESTAMP '2025-11-01 00:00:00' AND TIMESTAMP '2025-11-30 23:59:59' GROUP BY 1 ORDER BY 1;

-- name: distinct/top-cities
SELECT city, count(DISTINCT ref) AS buyers FROM orders GROUP BY city ORDER BY buyers DESC, city LIMIT 25;

-- name: distinct/top-skus
SELECT sku, count(DISTINCT ref) AS buyers FROM orders GROUP BY sku ORDER BY buyers DESC, sku LIMIT 25;

-- name: distinct/country-by-two-groupings
SELECT country, count(ref) FROM (SELECT country, ref FROM orders GROUP BY country, ref) t GROUP BY 1 ORDER BY 1;

-- name: distinct/returners-by-case
SELECT method, count(DISTINCT ref), count(DISTINCT CASE WHEN status = 'returned' THEN ref END)
FROM orders GROUP BY 1 ORDER BY 1;

-- name: distinct/by-region
SELECT w.region, count(DISTINCT o.ref) FROM orders o JOIN warehouses w ON w.id = o.warehouse_id
WHERE o.price >= 20 GROUP BY 1 ORDER BY 1;

-- name: distinct/skus-by-country
SELECT country, count(DISTINCT sku) FROM orders GROUP BY 1 ORDER BY 1;

-- name: distinct/invoices-by-quarter
SELECT date_trunc('quarter', placed) AS q, count(DISTINCT invoice) FROM orders GROUP BY 1 ORDER BY 1;

-- name: aggregate/monthly-revenue
SELECT date_trunc('month', placed) AS m, sum(price * quantity), avg(weight), count(*) FROM orders GROUP BY 1 ORDER BY 1;

-- name: aggregate/status-by-method
SELECT status, method, count(*), sum(quantity), min(price), max(price) FROM orders GROUP BY 1, 2 ORDER BY 1, 2;

-- name: aggregate/top-skus
SELECT sku, sum(quantity) AS units FROM orders WHERE status <> 'cancelled' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 20;

-- name: aggregate/city-by-warehouse
SELECT city, warehouse_id, count(*) AS n, sum(price) FROM orders
GROUP BY 1, 2 HAVING count(*) > 10 ORDER BY 3 DESC, 1, 2 LIMIT 30;

-- name: aggregate/largest-invoices
SELECT invoice, sum(quantity) AS units FROM orders
WHERE placed >= TIMESTAMP '2025-07-01 00:00:00' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10;

-- name: aggregate/coupons
SELECT country, count(coupon), sum(CASE WHEN coupon IS NOT NULL THEN price ELSE 0 END) FROM orders
WHERE NOT gift AND quantity BETWEEN 2 AND 10 GROUP BY 1 ORDER BY 1;

-- name: aggregate/one-country-daily
SELECT CAST(placed AS DATE) AS d, sum(price) FROM orders
WHERE country = 'C07' AND extract(year FROM placed) = 2025 GROUP BY 1 ORDER BY 1;

-- name: detail/one-invoice
SELECT placed, sku, quantity, price FROM orders WHERE invoice = 700029694 ORDER BY sku, quantity, price;

-- name: detail/one-sku
SELECT placed, invoice, city, price FROM orders WHERE sku = 'SKU-031337' ORDER BY placed, invoice, price;

-- name: detail/heaviest
SELECT invoice, sku, weight FROM orders WHERE status = 'returned' ORDER BY weight DESC, invoice, sku LIMIT 20;

-- name: detail/earliest-gifts
SELECT placed, invoice, sku FROM orders WHERE gift AND coupon LIKE 'SAVE1%' ORDER BY placed, invoice, sku LIMIT 50;
