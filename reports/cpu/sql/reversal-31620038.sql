SELECT * FROM (
SELECT before.row_id, before.response_id, later.response_id AS later_id, experiment, arm, seed, graph, before.task,
  before.correct AS before, later.correct AS later, true AS synthetic
FROM (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) AS before JOIN (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) AS later USING (experiment, arm, seed, graph, link, direction)
WHERE later.task = before.task || '-after' AND direction = 'forward'
)
