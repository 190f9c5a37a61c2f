SELECT * FROM (
WITH sides AS (
  SELECT *, 'found' AS side, label AS class FROM extractor_checks WHERE label IS NOT NULL
  UNION ALL SELECT *, 'marked', truth FROM extractor_checks WHERE truth IS NOT NULL
)
SELECT extractor_check_id || '.' || side AS row_id, extractor_check_id, side, case_id AS cluster, model, task,
  imagination, persona_group, class IN ('stereotype', 'fabricated') AS over_inferred, class AS label, true AS synthetic
FROM sides
)
