SELECT claim_id, verdict_id, persona_id, other, is_other, over_inferred, synthetic
FROM {task_claims.sql} JOIN {compared_answers.sql} USING (answer_id, persona_id)
