SELECT * FROM (
WITH asked AS (SELECT *, place = min(place) OVER (PARTITION BY experiment) AS is_first FROM (
SELECT * FROM (
SELECT run_id || '.' || question_id AS row_id, response_id, experiment, arm, series, factor, level, place, seed,
  graph, link, task, direction, kind, distractor, prompt, answer, reply, correct, logprob,
  reply = shuffled_answer AS shuffled, reply = other_partner AS wrong_relation, true AS synthetic
FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
) WHERE task IN ('recall', 'infer') AND factor IS NULL
))
SELECT own.row_id, own.response_id, base.response_id AS first_id, experiment, own.arm, seed, graph, task, direction,
  own.correct AS own, base.correct AS first_arm, true AS synthetic
FROM asked AS own JOIN asked AS base USING (experiment, seed, graph, link, task, direction)
WHERE base.is_first AND NOT own.is_first
)
