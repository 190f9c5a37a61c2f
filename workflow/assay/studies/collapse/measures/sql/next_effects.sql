-- A row for each wording that a task took in a contrast, if the task has all of the contrast's conditions.
SELECT row_id || '/' || contrast AS row_id, step_id, next_step_id, subject, task_id, contrast, condition, wording,
  sided.weight, value, echoed, synthetic
FROM {next_turns.sql} JOIN {contrasts.sql} AS sided USING (condition)
QUALIFY count(DISTINCT condition) OVER (PARTITION BY subject, task_id, contrast) = sides
