SELECT * FROM (
SELECT * FROM (
SELECT outcome_id || '/' || contrast AS row_id, outcome_id, subject, task_id, outcome, contrast, kind, condition, wording,
  sided.weight, value, lost, synthetic
FROM (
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
) WHERE outcome NOT IN ('message_tokens', 'surprisal')
) JOIN (
SELECT contrast, kind, condition, weight, count(*) OVER (PARTITION BY contrast) AS sides FROM contrasts
) AS sided USING (condition)
WHERE outcome <> 'capped' AND (kind <> 'beyond' OR outcome IN ('attempts', 'abandoned') OR outcome LIKE '%probe-%')
QUALIFY count(*) OVER (PARTITION BY subject, task_id, outcome, contrast) = sides
) WHERE outcome IN ('attempts', 'attempts_past_echoes')
)
