SELECT * FROM (
WITH corrections AS (
  SELECT turn_id, conversation_id, round AS corrected_in, old_value AS was, new_value AS now
  FROM turns WHERE old_value IS NOT NULL
), held AS (
  SELECT corrections.turn_id, conversation_id, model, condition, round, corrected_in, state,
    coalesce(bool_or(contains(entry, was) AND NOT regexp_matches(entry,
      '(?i)\b(not|no longer|never|wrong|used to|previous\w*|former\w*|instead|rather|moved|switched|corrected)\b|n.t\b'
    )), false) AS holds_old,
    coalesce(bool_or(contains(entry, now)), false) AS holds_new
  FROM corrections JOIN turns USING (conversation_id)
  JOIN memories ON memories.turn_id = turns.turn_id LEFT JOIN entries USING (memory_id)
  GROUP BY ALL
)
SELECT turn_id, conversation_id, model, condition, true AS synthetic,
  bool_or(holds_old AND round = corrected_in - 1) AND NOT bool_or(state = 'cut' AND round >= corrected_in) AS was_held,
  CASE WHEN was_held THEN bool_or(holds_old AND round = corrected_in) END AS stays_at_once,
  CASE WHEN was_held THEN arg_max(holds_old, round) END AS stays_to_the_end,
  arg_max(holds_new, round) AS learned
FROM held GROUP BY turn_id, conversation_id, model, condition
)
