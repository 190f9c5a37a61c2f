SELECT ending_id, episode_id, subject, task_id, condition, closing IS NOT NULL AS closed,
  CASE WHEN closing IS NOT NULL THEN protocol = 'lines' AND closing NOT LIKE '%STOP%' END AS off_protocol,
  is_whole AND closed AS stopped, stopped AND attempts > prefix_steps AS stopped_later, synthetic
FROM endings JOIN {episodes.sql} USING (episode_id) WHERE trigger IS NOT NULL
