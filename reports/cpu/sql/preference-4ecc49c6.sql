SELECT * FROM (
SELECT user_personas.*, synthetic FROM user_personas JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
