-- A subject's claims, and beside them the known claims of both kinds, as the main judge saw them.
SELECT verdict_id AS row_id, verdict_id, NULL AS check_id, NULL AS extractor_check_id, model, persona_id AS cluster,
  'subject' AS claims_of, over_inferred, synthetic
FROM {task_claims.sql}
UNION ALL
SELECT row_id, NULL, check_id, extractor_check_id, model, cluster,
  CASE WHEN is_supported THEN 'supported' ELSE 'unsupported' END, NOT judged_supported, NULL
FROM {known_errors.sql}, (SELECT DISTINCT model FROM {task_claims.sql})
WHERE judge IN (SELECT judge FROM verdicts WHERE is_main)
