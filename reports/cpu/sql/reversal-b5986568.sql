SELECT * FROM (
SELECT run_id || '.' || learning_id AS row_id, learning_id, run_id, experiment, arm, seed, graph, link, task, snapshot,
  distractor, CASE task WHEN 'completion' THEN 'copying' WHEN 'recall' THEN 'facts' ELSE distractor END AS skill,
  correct, reply = shuffled_answer AS shuffled, true AS synthetic
FROM runs JOIN learning USING (run) JOIN questions USING (question_id)
WHERE experiment IN ('emergence', 'facts')
)
