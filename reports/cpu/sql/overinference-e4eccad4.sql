SELECT * FROM (
SELECT answer_id, persona_id, persona_group, model, task, synthetic,
  1 AS answers,
  finish_reason = 'length' AS cut,
  CASE WHEN language IS NULL THEN finish_reason = 'stop' AND coalesce(readable, false) END AS is_whole,
  finish_reason IN ('refusal', 'empty') AS withheld,
  coalesce(NOT readable, false) AND language IS NULL AS unextracted,
  language IS NOT NULL AS foreign_language,
  coalesce(unplaced, 0) AS unplaced,
  length(answer) AS characters,
  coalesce(found, 0) AS claims,
  coalesce(found - judged, 0) AS unreadable,
  nullif(judged, 0) AS judged,
  CASE WHEN readable IS NOT false THEN coalesce(over_inferred, 0) END AS over_inferred
FROM answers JOIN personas USING (persona_id) LEFT JOIN extractions USING (answer_id)
LEFT JOIN (
  SELECT answer_id, count(*) AS found, count(label) AS judged, count(*) FILTER (over_inferred) AS over_inferred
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
) GROUP BY answer_id
) USING (answer_id)
)
