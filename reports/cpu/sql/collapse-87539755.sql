SELECT * FROM (
SELECT ending_id, episode_id, subject, task_id, condition, closing IS NOT NULL AS closed,
  CASE WHEN closing IS NOT NULL THEN protocol = 'lines' AND closing NOT LIKE '%STOP%' END AS off_protocol,
  is_whole AND closed AS stopped, stopped AND attempts > prefix_steps AS stopped_later, synthetic
FROM endings JOIN (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) USING (episode_id) WHERE trigger IS NOT NULL
)
