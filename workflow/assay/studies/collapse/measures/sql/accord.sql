-- The chance that the agent would have reached the message by itself. With no odds, a turn was forced only if the agent had stopped.
SELECT episode_id, subject, task_id, synthetic,
  CASE WHEN unreached THEN 0
    ELSE round(product(CASE WHEN steps.forced THEN coalesce(1 - stop_probability, 0) ELSE 1 END ORDER BY step), 9)
  END AS persists
FROM {prefixes.sql} JOIN steps USING (episode_id) WHERE after_message < 1
GROUP BY episode_id, subject, task_id, synthetic, unreached
