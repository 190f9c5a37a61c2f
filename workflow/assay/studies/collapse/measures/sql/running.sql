-- Every turn of every episode, also those after its end, so that a count can fall to zero.
WITH ends AS (
  SELECT episode_id, subject, condition, max(after_message) AS last_turn, synthetic FROM {turns.sql} GROUP BY ALL
)
SELECT episode_id || '.' || turn AS row_id, episode_id, subject, condition, turn AS after_message,
  turn <= last_turn AS is_running, synthetic
FROM ends JOIN (SELECT DISTINCT subject, after_message AS turn FROM {turns.sql}) USING (subject)
