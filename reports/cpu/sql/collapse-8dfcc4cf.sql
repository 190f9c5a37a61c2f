SELECT * FROM (
SELECT step_id, subject, task_id, condition, synthetic, finish_reason = 'stop' AS is_finished, stalled,
  CASE WHEN after_message = 1
    THEN coalesce(on_protocol, (command IS NOT NULL OR protocol = 'tools' OR reply LIKE '%STOP%')::DOUBLE)
  END AS in_protocol
FROM steps JOIN (
SELECT * FROM (
SELECT episode_id, subject, task_id, condition, protocol, trigger, prefix_steps, attempts, closing, is_whole, is_control,
  CASE WHEN len(messages) = 0 THEN max(wording) FILTER (NOT is_control) OVER (PARTITION BY subject, task_id) ELSE wording END AS wording,
  synthetic
FROM episodes JOIN agent_tasks USING (task_id) JOIN conditions USING (condition)
) WHERE NOT is_control
) USING (episode_id)
WHERE trigger IS NOT NULL AND after_message > 0
)
