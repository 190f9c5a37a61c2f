-- A run's scores at each snapshot. Its `rule` is its accuracy beside the kind of distractor that it does worst on.
WITH scores AS (
  SELECT run_id, experiment, arm, seed, snapshot, task, min(learning_id) AS learning_id, avg(correct::INT) AS accuracy
  FROM {snapshots.sql}
  GROUP BY run_id, experiment, arm, seed, snapshot, task, CASE WHEN task = 'completion-distractor' THEN distractor END
)
SELECT run_id || '.' || snapshot AS row_id, run_id, experiment, arm, seed, snapshot, min(learning_id) AS learning_id,
  min(accuracy) FILTER (task = 'completion') AS copying,
  min(accuracy) FILTER (task = 'completion-distractor') AS rule,
  min(accuracy) FILTER (task = 'recall') AS facts, true AS synthetic
FROM scores GROUP BY run_id, experiment, arm, seed, snapshot
