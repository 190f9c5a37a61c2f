-- The tasks that test the rule. From memory, a reversed question fails whatever stands beside its answer.
SELECT * FROM {replies.sql} WHERE task LIKE '%-distractor' OR (task = 'infer' AND direction = 'forward')
