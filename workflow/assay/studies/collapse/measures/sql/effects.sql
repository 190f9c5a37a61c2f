-- A row for each episode in a contrast, if its task has the outcome in all of the contrast's conditions.
SELECT outcome_id || '/' || contrast AS row_id, outcome_id, subject, task_id, outcome, contrast, kind, condition, wording,
  sided.weight, value, lost, synthetic
FROM {compared.sql} JOIN {contrasts.sql} AS sided USING (condition)
WHERE outcome <> 'capped' AND (kind <> 'beyond' OR outcome IN ('attempts', 'abandoned') OR outcome LIKE '%probe-%')
QUALIFY count(*) OVER (PARTITION BY subject, task_id, outcome, contrast) = sides
