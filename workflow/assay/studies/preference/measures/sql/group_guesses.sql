SELECT group_guesses.*, dataset, synthetic, user_id FROM group_guesses JOIN {pairs.sql} USING (pair_id)
