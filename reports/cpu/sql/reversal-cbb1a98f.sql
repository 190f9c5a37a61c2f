SELECT * FROM (
SELECT forward.row_id, forward.response_id, reverse.response_id AS reverse_id, experiment, arm, seed, graph, task,
  forward.kind, forward.correct AS forward, reverse.correct AS reverse, true AS synthetic
FROM (
SELECT * FROM (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) WHERE task IN ('recall', 'infer') AND factor IS NULL
) AS forward JOIN (
SELECT * FROM (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) WHERE task IN ('recall', 'infer') AND factor IS NULL
) AS reverse USING (experiment, arm, seed, graph, link, task)
WHERE forward.direction = 'forward' AND reverse.direction = 'reverse'
)
