SELECT * FROM {story_scores.sql} WHERE is_check
