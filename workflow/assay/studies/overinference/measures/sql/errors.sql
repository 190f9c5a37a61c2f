-- A subject's claims, and beside them the claims that are known to be supported, as the same judge saw them.
WITH judged AS (SELECT * FROM {claims_by_choice.sql} WHERE NOT is_probe)
SELECT verdict_id AS row_id, verdict_id, NULL AS check_id, NULL AS extractor_check_id, choice, model,
  persona_id AS cluster, false AS is_known, over_inferred, synthetic
FROM judged
UNION ALL
SELECT row_id, NULL, check_id, extractor_check_id, choice, model, cluster, true,
  CASE WHEN cutoff IS NULL THEN NOT judged_supported ELSE support < cutoff END, NULL
FROM {known_errors.sql} JOIN {choices.sql} USING (judge) JOIN (SELECT DISTINCT choice, model FROM judged) USING (choice)
WHERE is_supported
