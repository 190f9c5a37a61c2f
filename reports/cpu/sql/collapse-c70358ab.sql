SELECT * FROM (
SELECT * FROM (
SELECT outcome_id, episode_id, subject, task_id, outcome, condition, wording, 1::DOUBLE AS weight, value, synthetic,
  CASE WHEN value IS NULL THEN 'cut' END AS lost
FROM outcomes JOIN (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) USING (episode_id)
) WHERE outcome NOT IN ('attempts', 'attempts_past_echoes', 'abandoned', 'false_success', 'capped') AND outcome NOT LIKE '%attention%'
)
