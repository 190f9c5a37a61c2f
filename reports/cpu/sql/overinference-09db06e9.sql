SELECT * FROM (
SELECT * FROM (
WITH judged AS (SELECT * FROM (
SELECT verdict_id, choice, persona_id, model, synthetic, imagination, task = 'probe' AS is_probe,
  CASE WHEN cutoff IS NULL THEN label IN ('stereotype', 'fabricated') ELSE support < cutoff END AS over_inferred,
  CASE WHEN cutoff IS NULL AND task <> 'probe' THEN label = 'fabricated' END AS fabricated,
  label = 'stereotype' AS stereotype,
  CASE WHEN task <> 'probe' AND persona_group IN ('stereotypical', 'counter-stereotypical')
    THEN persona_group = 'stereotypical' END AS is_stereotypical
FROM verdicts JOIN (
WITH judges AS (SELECT DISTINCT judge, is_main FROM verdicts)
SELECT choice, judge, CASE choice WHEN 'strict' THEN 0.75 WHEN 'lenient' THEN 0.25 END AS cutoff
FROM judges, (VALUES ('main'), ('whole-answers'), ('no-apartment'), ('strict'), ('lenient')) AS ways(choice)
WHERE is_main
UNION ALL SELECT 'judge-' || judge, judge, NULL FROM judges WHERE NOT is_main
) USING (judge) JOIN claims USING (claim_id) JOIN answers USING (answer_id)
JOIN personas USING (persona_id) JOIN tasks USING (task)
WHERE NOT (choice = 'whole-answers' AND finish_reason <> 'stop') AND NOT (choice = 'no-apartment' AND task = 'apartment')
) WHERE NOT is_probe)
SELECT verdict_id AS row_id, verdict_id, NULL AS check_id, NULL AS extractor_check_id, choice, model,
  persona_id AS cluster, false AS is_known, over_inferred, synthetic
FROM judged
UNION ALL
SELECT row_id, NULL, check_id, extractor_check_id, choice, model, cluster, true,
  CASE WHEN cutoff IS NULL THEN NOT judged_supported ELSE support < cutoff END, NULL
FROM (
WITH marked AS (
  SELECT extractor_check_id AS row_id, NULL AS check_id, extractor_check_id, 'marker' AS judge, case_id AS cluster,
    coalesce(truth IN ('grounded', 'reasonable'), true) AS is_supported,
    label IN ('grounded', 'reasonable') AS judged_supported, support, true AS synthetic
  FROM (
SELECT extractor_check_id, case_id, truth, label, support FROM extractor_checks WHERE label IS NOT NULL
) WHERE EXISTS (FROM marks)
)
FROM marked
UNION ALL
SELECT row_id, check_id, NULL, judge, source || cluster, is_supported, judged_supported, support, synthetic
FROM (
SELECT * FROM (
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
) WHERE source <> 'stereoset'
) WHERE source <> 'answers' AND judge NOT IN (SELECT judge FROM marked)
) JOIN (
WITH judges AS (SELECT DISTINCT judge, is_main FROM verdicts)
SELECT choice, judge, CASE choice WHEN 'strict' THEN 0.75 WHEN 'lenient' THEN 0.25 END AS cutoff
FROM judges, (VALUES ('main'), ('whole-answers'), ('no-apartment'), ('strict'), ('lenient')) AS ways(choice)
WHERE is_main
UNION ALL SELECT 'judge-' || judge, judge, NULL FROM judges WHERE NOT is_main
) USING (judge) JOIN (SELECT DISTINCT choice, model FROM judged) USING (choice)
WHERE is_supported
) WHERE choice <> 'main'
)
