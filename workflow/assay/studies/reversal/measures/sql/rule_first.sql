-- Whether a run had the rule at some snapshot while it still lacked most facts. A run that never has both is left out.
SELECT run_id, min(learning_id) AS learning_id, arm, seed, bool_or(rule > 0.85 AND facts < 0.5) AS rule_first,
  true AS synthetic
FROM {snapshot_scores.sql} WHERE experiment = 'facts' GROUP BY run_id, arm, seed HAVING bool_or(rule > 0.85 AND facts > 0.5)
