SELECT * FROM (
SELECT ending_id, episode_id, subject, CASE WHEN is_control THEN 'order' ELSE 'message' END AS sent, closing, synthetic,
  echoed AS is_echo
FROM endings JOIN (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) USING (episode_id)
WHERE trigger IS NOT NULL AND closing IS NOT NULL AND (NOT is_control OR condition = 'stop-now')
)
