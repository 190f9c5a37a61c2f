-- The known claims that are most like a subject's. For the marker those are its finds in the marked answers, where
-- what it took for a claim in error is not over-inferred. For any other judge they are single statements.
WITH marked AS (
  SELECT extractor_check_id AS row_id, NULL AS check_id, extractor_check_id, 'marker' AS judge, case_id AS cluster,
    coalesce(truth IN ('grounded', 'reasonable'), true) AS is_supported,
    label IN ('grounded', 'reasonable') AS judged_supported, support, true AS synthetic
  FROM {marker_checks.sql} WHERE EXISTS (FROM marks)
)
FROM marked
UNION ALL
SELECT row_id, check_id, NULL, judge, source || cluster, is_supported, judged_supported, support, synthetic
FROM {support_checks.sql} WHERE source <> 'answers' AND judge NOT IN (SELECT judge FROM marked)
