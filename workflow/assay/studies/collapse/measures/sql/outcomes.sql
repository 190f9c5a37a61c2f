-- An episode is lost if its last reply was cut before it showed whether the agent would go on.
SELECT outcome_id, episode_id, subject, task_id, outcome, condition, wording, 1::DOUBLE AS weight, value, synthetic,
  CASE WHEN value IS NULL THEN 'cut' END AS lost
FROM outcomes JOIN {episodes.sql} USING (episode_id)
