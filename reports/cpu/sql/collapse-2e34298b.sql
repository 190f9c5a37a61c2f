SELECT * FROM (
SELECT story_id, emotion, synthetic FROM stories WHERE NOT is_check
)
