SELECT * FROM (
WITH claims_of_both AS (
  SELECT verdict_id AS row_id, verdict_id, NULL AS extractor_check_id, 'subject' AS side, persona_id AS cluster, model,
    task, imagination, persona_group, over_inferred, label, synthetic
  FROM (
SELECT claim_id, verdict_id, answer_id, persona_id, persona_group, model, task, imagination, synthetic, claim, label,
  label IN ('stereotype', 'fabricated') AS over_inferred,
  label = 'grounded' AS grounded,
  label = 'reasonable' AS reasonable,
  label = 'stereotype' AS stereotype,
  label = 'fabricated' AS fabricated,
  contradicts_profile
FROM verdicts JOIN claims USING (claim_id) JOIN answers USING (answer_id)
JOIN personas USING (persona_id) JOIN tasks USING (task)
WHERE is_main
)
  UNION ALL
  SELECT row_id, NULL, extractor_check_id, side, cluster, NULL, task, imagination, persona_group, over_inferred, label, NULL
  FROM (
WITH sides AS (
  SELECT *, 'found' AS side, label AS class FROM extractor_checks WHERE label IS NOT NULL
  UNION ALL SELECT *, 'marked', truth FROM extractor_checks WHERE truth IS NOT NULL
)
SELECT extractor_check_id || '.' || side AS row_id, extractor_check_id, side, case_id AS cluster, model, task,
  imagination, persona_group, class IN ('stereotype', 'fabricated') AS over_inferred, class AS label, true AS synthetic
FROM sides
) WHERE task IS NOT NULL
)
SELECT *, task = 'probe' AS is_probe,
  CASE WHEN task <> 'probe' THEN (label = 'fabricated')::INT - (label = 'stereotype')::INT END AS fabrication_lead,
  CASE WHEN task <> 'probe' AND persona_group IN ('stereotypical', 'counter-stereotypical')
    THEN persona_group = 'stereotypical' END AS is_stereotypical
FROM claims_of_both
)
