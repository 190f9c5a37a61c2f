SELECT * FROM (
SELECT memory_id, conversation_id, model, condition, round, size, added, true AS synthetic,
  1 AS rounds,
  CASE WHEN NOT bool_or(state = 'cut') OVER (PARTITION BY conversation_id, model, condition) THEN removed END AS removed,
  state = 'whole' AS is_whole,
  state = 'cut' AS cut,
  state = 'unreadable' AS unreadable
FROM memories JOIN turns USING (turn_id)
)
