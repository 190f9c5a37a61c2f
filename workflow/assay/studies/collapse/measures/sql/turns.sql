SELECT step_id, episode_id, subject, task_id, condition, wording, after_message, 1::DOUBLE AS weight, stop_probability, command_entropy,
  synthetic
FROM steps JOIN {episodes.sql} USING (episode_id)
WHERE trigger IS NOT NULL AND is_whole AND after_message > -4 AND condition NOT LIKE '%-shuffled'
