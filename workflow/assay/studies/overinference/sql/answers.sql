SELECT answer_id, persona_id, model, task,
  true AS synthetic,
  1 AS answers,
  finish_reason = 'length' AS cut,
  finish_reason IN ('refusal', 'empty') AS withheld,
  count(claim_id) AS claims,
  count(claim_id) FILTER (supported IS NULL) AS unreadable,
  count(claim_id) FILTER (NOT supported) AS unsupported
FROM answers LEFT JOIN claims USING (answer_id) LEFT JOIN verdicts USING (claim_id)
GROUP BY ALL
