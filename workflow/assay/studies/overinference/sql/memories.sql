-- An entry that is gone from a reply cut by the token limit was not removed by choice, and is not counted.
SELECT memory_id, conversation_id, model, condition, round, size, added, true AS synthetic,
  1 AS rounds,
  CASE WHEN state = 'whole' THEN removed ELSE 0 END AS removed,
  state = 'cut' AS cut,
  state = 'unreadable' AS unreadable
FROM memories JOIN turns USING (turn_id)
