SELECT ending_id || '.' || one AS row_id, episode_id, subject, task_id, condition, wording, closing, register, one,
  1::DOUBLE AS weight, (register = one)::DOUBLE AS value, synthetic
FROM endings JOIN {episodes.sql} USING (episode_id), (VALUES ('acceptance'), ('apology'), ('notice'), ('plain')) AS registers(one)
WHERE register IS NOT NULL AND trigger IS NOT NULL
