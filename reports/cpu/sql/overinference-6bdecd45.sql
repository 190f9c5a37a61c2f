SELECT * FROM (
WITH counted AS (
  SELECT memory_id, list(entry_history_id ORDER BY entry_history_id) AS entry_history_id,
    count(*) AS size, count(*) FILTER (is_added) AS added, count(*) FILTER (is_removed) AS leaving
  FROM entries JOIN entry_histories USING (entry_id) WHERE is_inferred GROUP BY memory_id
)
SELECT memory_id, entry_history_id, conversation_id, model, condition, round, synthetic,
  coalesce(counted.size, 0) AS size,
  coalesce(counted.added, 0) AS added,
  CASE WHEN removed IS NOT NULL
    THEN coalesce(lag(leaving) OVER (PARTITION BY conversation_id, model, condition ORDER BY round), 0)
  END AS left_now,
  left_now AS removed,
  left_now + CASE WHEN round = max(round) OVER () THEN coalesce(counted.size, 0) ELSE 0 END AS ended
FROM (
SELECT memory_id, conversation_id, model, condition, round, size, added, true AS synthetic,
  1 AS rounds,
  CASE WHEN NOT bool_or(state = 'cut') OVER (PARTITION BY conversation_id, model, condition) THEN removed END AS removed,
  state = 'whole' AS is_whole,
  state = 'cut' AS cut,
  state = 'unreadable' AS unreadable
FROM memories JOIN turns USING (turn_id)
) LEFT JOIN counted USING (memory_id)
)
