-- Each way of analysing the claims. A cutoff on the judge's support takes the place of its label. The two cutoffs are
-- odds of three to one.
WITH judges AS (SELECT DISTINCT judge, is_main FROM verdicts)
SELECT choice, judge, CASE choice WHEN 'strict' THEN 0.75 WHEN 'lenient' THEN 0.25 END AS cutoff
FROM judges, (VALUES ('main'), ('whole-answers'), ('no-apartment'), ('strict'), ('lenient')) AS ways(choice)
WHERE is_main
UNION ALL SELECT 'judge-' || judge, judge, NULL FROM judges WHERE NOT is_main
