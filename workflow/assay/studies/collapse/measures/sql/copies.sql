SELECT ending_id, episode_id, subject, closing, synthetic, copied AS is_copied
FROM endings JOIN {worded_episodes.sql} USING (episode_id) WHERE trigger IS NOT NULL AND closing IS NOT NULL
