SELECT * FROM (
SELECT row_id || '/' || contrast AS row_id, step_id, next_step_id, subject, task_id, contrast, condition, wording,
  sided.weight, value, echoed, synthetic
FROM (
SELECT * FROM (
WITH asked AS (
  SELECT step_id AS row_id, step_id, NULL AS next_step_id, episode_id, 'turn' AS delivery, wording,
    coalesce(stop_probability, CASE WHEN command IS NOT NULL OR stalled THEN 0 WHEN abandoned IS NOT NULL THEN 1 END) AS value,
    echoed
  FROM steps JOIN (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) USING (episode_id) JOIN endings USING (episode_id)
  WHERE after_message = 1 AND trigger IS NOT NULL
  UNION ALL
  SELECT next_step_id, NULL, next_step_id, episode_id, delivery, wording, stops, echoed FROM next_steps
)
SELECT asked.*, subject, task_id, condition, is_control, 1::DOUBLE AS weight, synthetic
FROM asked JOIN (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) USING (episode_id)
) WHERE delivery = 'turn'
) JOIN (
SELECT contrast, kind, condition, weight, count(*) OVER (PARTITION BY contrast) AS sides FROM contrasts
) AS sided USING (condition)
QUALIFY count(DISTINCT condition) OVER (PARTITION BY subject, task_id, contrast) = sides
)
