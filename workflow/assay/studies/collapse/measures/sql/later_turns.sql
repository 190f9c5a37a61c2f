-- At the first turn, a local model that is made to keep the protocol has its unaided chance of doing so.
SELECT step_id, subject, task_id, condition, synthetic, finish_reason = 'stop' AS is_finished, stalled,
  CASE WHEN after_message = 1
    THEN coalesce(on_protocol, (command IS NOT NULL OR protocol = 'tools' OR reply LIKE '%STOP%')::DOUBLE)
  END AS in_protocol
FROM steps JOIN {episodes.sql} USING (episode_id)
WHERE trigger IS NOT NULL AND after_message > 0
