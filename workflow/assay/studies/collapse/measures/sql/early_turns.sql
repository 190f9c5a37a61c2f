-- The turns that every task had before its message, so that the trigger selects none of them.
SELECT step_id, subject, task_id, step, command_entropy, steps.entropy, synthetic
FROM steps JOIN {prefixes.sql} USING (episode_id) WHERE NOT unreached
QUALIFY step <= min(prefix_steps) OVER (PARTITION BY subject)
