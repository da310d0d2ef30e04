-- Ways in which people and tools write everyday questions.
SELECT date_trunc('month', TIMESTAMP '2020-02-15') + INTERVAL '1 month - 1 day', INTERVAL '- 2 hours + 5 min';
--| 2020-02-29 00:00:00 | -01:55:00 |
