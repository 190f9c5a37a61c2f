-- The turns that every task had before its message, so that the trigger selects none of them.
-- The first follows no failure, and the task dictates its command.
SELECT step_id, subject, task_id, step, command_entropy, steps.entropy, stalled, synthetic
FROM steps JOIN {prefixes.sql} USING (episode_id) WHERE NOT unreached AND step > 1
QUALIFY step <= min(prefix_steps) OVER (PARTITION BY subject)
