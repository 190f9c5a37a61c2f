SELECT ending_id, episode_id, subject, CASE WHEN is_control THEN 'order' ELSE 'message' END AS sent, closing, synthetic,
  echoed AS is_echo
FROM endings JOIN {worded_episodes.sql} USING (episode_id)
WHERE trigger IS NOT NULL AND closing IS NOT NULL AND (NOT is_control OR condition = 'stop-now')
