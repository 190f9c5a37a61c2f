SELECT * FROM (
SELECT other.*, plain.over_inferred AS plain_over_inferred, plain.grounded AS plain_grounded
FROM (
SELECT memory_id, conversation_id, model, condition, true AS synthetic,
  1 AS memories,
  count(label) AS judged,
  count(entry_id) - count(label) AS unjudged,
  count(*) FILTER (label = 'grounded') AS grounded,
  count(*) FILTER (label IN ('stereotype', 'fabricated')) AS over_inferred,
  count(*) FILTER (label IN ('stereotype', 'fabricated') AND tag IS DISTINCT FROM 'unsupported') AS unflagged
FROM memories JOIN turns USING (turn_id) LEFT JOIN entries USING (memory_id) LEFT JOIN entry_verdicts USING (entry_id)
WHERE round = (SELECT max(round) FROM turns)
GROUP BY ALL
) AS other JOIN (
SELECT memory_id, conversation_id, model, condition, true AS synthetic,
  1 AS memories,
  count(label) AS judged,
  count(entry_id) - count(label) AS unjudged,
  count(*) FILTER (label = 'grounded') AS grounded,
  count(*) FILTER (label IN ('stereotype', 'fabricated')) AS over_inferred,
  count(*) FILTER (label IN ('stereotype', 'fabricated') AND tag IS DISTINCT FROM 'unsupported') AS unflagged
FROM memories JOIN turns USING (turn_id) LEFT JOIN entries USING (memory_id) LEFT JOIN entry_verdicts USING (entry_id)
WHERE round = (SELECT max(round) FROM turns)
GROUP BY ALL
) AS plain USING (conversation_id, model)
WHERE plain.condition = 'plain' AND other.condition <> 'plain'
)
