-- Completions from memory, before any fine-tuning, in the sweeps with named arms.
SELECT * FROM {replies.sql} WHERE task IN ('recall', 'infer') AND factor IS NULL
