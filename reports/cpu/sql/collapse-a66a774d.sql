SELECT * FROM (
SELECT subject || '.' || story_id AS story_state_id, subject, story_id,
  arg_max(positive, score) AS picked, arg_max(positive, shuffled_score) AS shuffled, synthetic
FROM (
SELECT * FROM (
SELECT probe_check_id, subject, story_id, probe, emotion = probe AS positive, score, shuffled_score, is_check, synthetic
FROM probe_checks JOIN story_states USING (story_state_id) JOIN stories USING (story_id)
) WHERE NOT is_check
) GROUP BY subject, story_id, synthetic
)
