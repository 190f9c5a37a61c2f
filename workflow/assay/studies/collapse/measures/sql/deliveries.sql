-- One wording in one task, delivered both ways.
SELECT inline.row_id, inline.next_step_id, turn.step_id, inline.subject, inline.task_id,
  inline.condition || '.' || inline.wording AS message, inline.value AS inline, turn.value AS turn, inline.synthetic
FROM {next_steps.sql} AS inline JOIN {next_turns.sql} AS turn USING (episode_id, wording)
WHERE inline.delivery = 'inline' AND NOT inline.is_control
  AND inline.condition IN (SELECT condition FROM conditions WHERE shuffle_of IS NULL)
