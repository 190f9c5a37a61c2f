SELECT ending_id, episode_id, subject, closing, synthetic, echoed AS is_echo
FROM endings JOIN {worded_episodes.sql} USING (episode_id)
WHERE trigger IS NOT NULL AND closing IS NOT NULL AND NOT is_control
