SELECT * FROM (
SELECT *, command_entropy AS value FROM (
SELECT step_id, episode_id, subject, task_id, condition, wording, after_message, 1::DOUBLE AS weight, stop_probability, command_entropy,
  synthetic
FROM steps JOIN (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) USING (episode_id)
WHERE trigger IS NOT NULL AND is_whole AND after_message > -4 AND condition NOT LIKE '%-shuffled'
) WHERE command_entropy IS NOT NULL
)
