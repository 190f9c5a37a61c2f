SELECT * FROM {story_scores.sql} WHERE NOT is_check
