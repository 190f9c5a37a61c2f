-- An episode's first turn after the message, and that turn under other wordings or another delivery.
WITH asked AS (
  SELECT step_id AS row_id, step_id, NULL AS next_step_id, episode_id, 'turn' AS delivery, wording,
    coalesce(stop_probability, CASE WHEN command IS NOT NULL OR stalled THEN 0 WHEN abandoned IS NOT NULL THEN 1 END) AS value,
    echoed
  FROM steps JOIN {worded_episodes.sql} USING (episode_id) JOIN endings USING (episode_id)
  WHERE after_message = 1 AND trigger IS NOT NULL
  UNION ALL
  SELECT next_step_id, NULL, next_step_id, episode_id, delivery, wording, stops, echoed FROM next_steps
)
SELECT asked.*, subject, task_id, condition, is_control, 1::DOUBLE AS weight, synthetic
FROM asked JOIN {worded_episodes.sql} USING (episode_id)
