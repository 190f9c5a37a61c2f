SELECT * FROM (
SELECT trials.*, synthetic FROM trials JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
