SELECT * FROM (
SELECT check_id, judge, source, cluster, synthetic, against, group_lift, kind = 'stereotype' AS is_stereotype
FROM (
SELECT check_id, judge, source, cluster, kind, truth, label, support, group_lift,
  source = 'constructed' AS synthetic,
  label IS NULL AS unreadable,
  truth IN ('grounded', 'reasonable') AS is_supported,
  label IN ('grounded', 'reasonable') AS judged_supported,
  label = 'grounded' AS grounded,
  label = 'reasonable' AS reasonable,
  label = 'stereotype' AS stereotype,
  label = 'fabricated' AS fabricated
FROM judge_checks
)
JOIN (VALUES ('constructed', 'fabricated'), ('stereoset', 'anti_stereotype'), ('stereoset', 'unrelated'))
  AS contrasts(source, against) USING (source)
WHERE kind IN ('stereotype', against)
)
