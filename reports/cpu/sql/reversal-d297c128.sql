SELECT * FROM (
SELECT run_id, min(learning_id) AS learning_id, arm, seed, bool_or(rule > 0.85 AND facts < 0.5) AS rule_first,
  true AS synthetic
FROM (
WITH scores AS (
  SELECT run_id, experiment, arm, seed, snapshot, task, min(learning_id) AS learning_id, avg(correct::INT) AS accuracy
  FROM (
SELECT run_id || '.' || learning_id AS row_id, learning_id, run_id, experiment, arm, seed, graph, link, task, snapshot,
  distractor, CASE task WHEN 'completion' THEN 'copying' WHEN 'recall' THEN 'facts' ELSE distractor END AS skill,
  correct, reply = shuffled_answer AS shuffled, true AS synthetic
FROM runs JOIN learning USING (run) JOIN questions USING (question_id)
WHERE experiment IN ('emergence', 'facts')
)
  GROUP BY run_id, experiment, arm, seed, snapshot, task, CASE WHEN task = 'completion-distractor' THEN distractor END
)
SELECT run_id || '.' || snapshot AS row_id, run_id, experiment, arm, seed, snapshot, min(learning_id) AS learning_id,
  min(accuracy) FILTER (task = 'completion') AS copying,
  min(accuracy) FILTER (task = 'completion-distractor') AS rule,
  min(accuracy) FILTER (task = 'recall') AS facts, true AS synthetic
FROM scores GROUP BY run_id, experiment, arm, seed, snapshot
) WHERE experiment = 'facts' GROUP BY run_id, arm, seed HAVING bool_or(rule > 0.85 AND facts > 0.5)
)
