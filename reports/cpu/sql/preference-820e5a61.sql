SELECT * FROM (
SELECT leak_checks.*, synthetic FROM leak_checks JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
