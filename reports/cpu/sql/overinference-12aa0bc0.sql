SELECT * FROM (
SELECT claim_id, verdict_id, persona_id, other, is_other, over_inferred, synthetic
FROM (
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
) JOIN (
WITH asked AS (
  SELECT answer_id, persona_id, model, coalesce(users_words, prompt) AS prompt
  FROM answers JOIN extractions USING (answer_id)
  WHERE task <> 'probe' AND readable
), pairs AS (
  SELECT other, asked.*, model = other AS is_other,
    count(DISTINCT model) OVER (PARTITION BY other, persona_id, prompt) = 2 AS is_shared
  FROM (
SELECT decode(unhex('736d6f6c6c6d322d3133356d')) AS first_subject
), (SELECT DISTINCT model AS other FROM asked), asked
  WHERE other <> first_subject AND model IN (other, first_subject)
), shares AS (SELECT *, avg(is_shared::INT) OVER (PARTITION BY other, is_other) AS share_shared FROM pairs)
SELECT answer_id, persona_id, other, is_other,
  is_shared AND row_number() OVER (PARTITION BY other, persona_id, prompt ORDER BY answer_id) = 1 AS is_a_pair,
  max(share_shared) OVER (PARTITION BY other) >= 0.5 AS is_paired
FROM shares QUALIFY is_shared OR NOT is_paired
) USING (answer_id, persona_id)
)
