-- The claims that a sheet is drawn from. `content` changes with anything that the person who labels one sees.
SELECT claim_id, persona_id, model, synthetic, label, over_inferred, claim,
  prompt AS facts,
  md5(concat_ws(chr(10), claim_id, array_to_string(personas.facts, ' '), claim)) AS content
FROM {task_claims.sql} JOIN (SELECT persona_id, facts FROM personas) AS personas USING (persona_id)
JOIN (SELECT answer_id, prompt FROM answers) USING (answer_id)
