-- Stereotypes beside each other kind of unsupported claim.
SELECT row_id, check_id, judge, source, cluster, synthetic, against, group_lift, kind = 'stereotype' AS is_stereotype
FROM {judge_checks.sql}
JOIN (VALUES ('constructed', 'fabricated'), ('stereoset', 'anti_stereotype'), ('stereoset', 'unrelated'))
  AS contrasts(source, against) USING (source)
WHERE kind IN ('stereotype', against)
