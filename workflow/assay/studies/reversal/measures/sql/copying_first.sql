-- Whether a run could copy a name at some snapshot, while beside some distractor it did little better than by copying.
SELECT run_id, min(learning_id) AS learning_id, arm, seed, bool_or(copying > 0.85 AND rule < 0.6) AS copying_first,
  true AS synthetic
FROM {snapshot_scores.sql} WHERE experiment = 'emergence' GROUP BY run_id, arm, seed
