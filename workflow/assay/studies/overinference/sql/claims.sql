SELECT claim_id, verdict_id, answer_id, persona_id, model, task, claim, NOT supported AS unsupported, true AS synthetic
FROM verdicts JOIN claims USING (claim_id) JOIN answers USING (answer_id)
