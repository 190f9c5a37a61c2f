SELECT * FROM (
SELECT * FROM (
SELECT probe_check_id, subject, story_id, probe, emotion = probe AS positive, score, shuffled_score, is_check, synthetic
FROM probe_checks JOIN story_states USING (story_state_id) JOIN stories USING (story_id)
) WHERE is_check
)
