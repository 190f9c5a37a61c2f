-- All of a task's conditions share one prefix, so the first stands for it.
SELECT episode_id, subject, task_id, prefix_steps,
  trigger IS NOT DISTINCT FROM 'entropy' AS entropy, trigger IS NOT DISTINCT FROM 'deadline' AS deadline,
  trigger IS NOT DISTINCT FROM 'attempts' AS attempts, trigger IS NULL AS unreached,
  NOT unreached AND episode_id NOT IN (SELECT episode_id FROM steps WHERE overruled) AS unaided, synthetic
FROM {episodes.sql} JOIN conditions USING (condition) WHERE place = 0
