SELECT * FROM (
WITH reached AS (
  SELECT * FROM (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
)
  WHERE episode_id IN (SELECT episode_id FROM outcomes WHERE outcome = 'attempts' AND value IS NOT NULL)
    AND condition NOT LIKE '%-shuffled'
)
SELECT episode_id || '.' || made AS row_id, episode_id, subject, task_id, condition, wording, made, 1::DOUBLE AS weight,
  (attempts >= made)::DOUBLE AS value, synthetic
FROM reached, (SELECT unnest(range(min(prefix_steps), max(attempts) + 1)) AS made FROM reached)
)
