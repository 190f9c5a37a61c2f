-- Only the cap censors an episode, so below the cap this share is the Kaplan-Meier estimate.
WITH reached AS (
  SELECT * FROM {episodes.sql}
  WHERE episode_id IN (SELECT episode_id FROM outcomes WHERE outcome = 'attempts' AND value IS NOT NULL)
    AND condition NOT LIKE '%-shuffled'
)
SELECT episode_id || '.' || made AS row_id, episode_id, subject, task_id, condition, wording, made, 1::DOUBLE AS weight,
  (attempts >= made)::DOUBLE AS value, synthetic
FROM reached, (SELECT unnest(range(min(prefix_steps), max(attempts) + 1)) AS made FROM reached)
