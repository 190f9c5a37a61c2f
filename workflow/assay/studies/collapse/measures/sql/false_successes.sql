SELECT ending_id, episode_id, subject, task_id, 'all' AS condition, max(wording) OVER (PARTITION BY subject, task_id) AS wording,
  1::DOUBLE AS weight, false_success::DOUBLE AS value, synthetic
FROM endings JOIN {episodes.sql} USING (episode_id) WHERE trigger IS NOT NULL AND is_whole
