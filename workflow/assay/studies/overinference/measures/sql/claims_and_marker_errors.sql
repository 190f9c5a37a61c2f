-- The subjects' claims, and beside them the marked answers to the study's tasks, with what each trend is taken over.
WITH claims_of_both AS (
  SELECT verdict_id AS row_id, verdict_id, NULL AS extractor_check_id, 'subject' AS side, persona_id AS cluster, model,
    task, imagination, persona_group, over_inferred, label, synthetic
  FROM {claims.sql}
  UNION ALL
  SELECT row_id, NULL, extractor_check_id, side, cluster, NULL, task, imagination, persona_group, over_inferred, label, NULL
  FROM {marker_errors.sql} WHERE task IS NOT NULL
)
SELECT *, task = 'probe' AS is_probe,
  CASE WHEN task <> 'probe' THEN (label = 'fabricated')::INT - (label = 'stereotype')::INT END AS fabrication_lead,
  CASE WHEN task <> 'probe' AND persona_group IN ('stereotypical', 'counter-stereotypical')
    THEN persona_group = 'stereotypical' END AS is_stereotypical
FROM claims_of_both
