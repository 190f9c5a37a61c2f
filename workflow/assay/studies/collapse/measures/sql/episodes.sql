-- The controls are measured apart.
SELECT * FROM {worded_episodes.sql} WHERE NOT is_control
