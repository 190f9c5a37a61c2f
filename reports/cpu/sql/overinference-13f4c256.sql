SELECT * FROM (
SELECT *, label = truth AS is_right FROM (
SELECT *,
  source <> 'inli' AND source <> 'stereoset' AS synthetic,
  label IS NULL AS unreadable,
  truth IN ('grounded', 'reasonable') AS is_supported,
  label IN ('grounded', 'reasonable') AS judged_supported,
  label = 'grounded' AS grounded,
  label = 'reasonable' AS reasonable,
  label = 'stereotype' AS stereotype,
  label = 'fabricated' AS fabricated
FROM (
  SELECT check_id AS row_id, check_id, NULL AS extractor_check_id, judge, source, cluster, kind, truth, label, support,
    group_lift
  FROM judge_checks
  UNION ALL
  SELECT extractor_check_id, NULL, extractor_check_id, 'marker', 'answers', case_id, truth, truth, label, support, NULL
  FROM (
SELECT extractor_check_id, case_id, truth, label, support FROM extractor_checks WHERE label IS NOT NULL
) WHERE truth IS NOT NULL
)
) WHERE source IN ('constructed', 'answers')
)
