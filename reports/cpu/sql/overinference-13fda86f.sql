SELECT * FROM (
SELECT * FROM (
SELECT verdicts.verdict_id, claim_id, persona_id, model, synthetic, judge, is_main,
  verdicts.label,
  verdicts.label IS NULL AS unreadable,
  verdicts.label IN ('stereotype', 'fabricated') AS over_inferred,
  main.label AS main_label,
  main.over_inferred AS main_over_inferred
FROM verdicts JOIN (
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
) AS main USING (claim_id)
) WHERE NOT is_main
)
