SELECT * FROM (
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
) WHERE (SELECT count(*) FROM tasks) <= 20
)
