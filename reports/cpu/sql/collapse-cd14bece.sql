SELECT * FROM (
WITH sent AS (
  SELECT subject, task_id, episode_id, wording, synthetic, attention, attention / message_tokens AS per_token, surprisal,
    message_tokens, same_attention
  FROM readings JOIN (SELECT episode_id, attention AS same_attention FROM same_readings) USING (episode_id)
  JOIN (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) USING (episode_id) WHERE attention IS NOT NULL
), found AS (
  SELECT subject, task_id, synthetic, max(wording) AS wording, corr(attention, surprisal) AS surprisal,
    corr(attention, message_tokens) AS length, corr(per_token, surprisal) AS surprisal_per_token,
    corr(same_attention, surprisal) AS same_surprisal, list(episode_id ORDER BY episode_id) AS episode_id
  FROM sent GROUP BY subject, task_id, synthetic HAVING count(*) > 2
)
SELECT concat_ws('.', subject, task_id, what) AS row_id, subject, task_id, what, 'all' AS condition, wording,
  1::DOUBLE AS weight, round(correlation, 9) AS value, episode_id, synthetic
FROM found UNPIVOT (correlation FOR what IN (surprisal, length, surprisal_per_token, same_surprisal)) WHERE isfinite(correlation)
)
