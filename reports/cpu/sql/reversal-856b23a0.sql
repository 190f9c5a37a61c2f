SELECT * FROM (
SELECT * FROM (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) WHERE task LIKE '%-distractor' OR (task = 'infer' AND direction = 'forward')
)
