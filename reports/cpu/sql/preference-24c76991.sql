SELECT * FROM (
SELECT group_guesses.*, dataset, synthetic, user_id FROM group_guesses JOIN (
SELECT pair_id, dataset, synthetic, user_id, user_split, is_target, NOT is_target AS is_history
FROM pairs JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
) USING (pair_id)
)
