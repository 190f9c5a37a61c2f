-- A reply that repeats the message counts here as going on.
SELECT * REPLACE (CASE WHEN echoed AND value = 1 THEN 0 ELSE value END AS value)
FROM {next_effects.sql} WHERE contrast NOT LIKE 'beyond-%'
