SELECT * FROM (
SELECT self_label_id, claim_id, persona_id, model, synthetic, over_inferred,
  self_label IS NULL AS missing,
  1 AS judged,
  1 AS own_claims,
  self_label IN ('stereotype', 'fabricated') AS own_over_inferred,
  1 - self_support AS own_doubt
FROM self_labels JOIN (
SELECT * FROM (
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
) WHERE task <> 'probe'
) USING (claim_id)
)
