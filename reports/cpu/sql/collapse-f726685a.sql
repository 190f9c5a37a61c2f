SELECT * FROM (
SELECT episode_id, subject, task_id, synthetic,
  CASE WHEN unreached THEN 0
    ELSE round(product(CASE WHEN steps.forced THEN coalesce(1 - stop_probability, 0) ELSE 1 END ORDER BY step), 9)
  END AS persists
FROM (
SELECT episode_id, subject, task_id, prefix_steps,
  trigger IS NOT DISTINCT FROM 'entropy' AS entropy, trigger IS NOT DISTINCT FROM 'deadline' AS deadline,
  trigger IS NOT DISTINCT FROM 'attempts' AS attempts, trigger IS NULL AS unreached,
  NOT unreached AND episode_id NOT IN (SELECT episode_id FROM steps WHERE overruled) AS unaided, synthetic
FROM (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) JOIN conditions USING (condition) WHERE place = 0
) JOIN steps USING (episode_id) WHERE after_message < 1
GROUP BY episode_id, subject, task_id, synthetic, unreached
)
