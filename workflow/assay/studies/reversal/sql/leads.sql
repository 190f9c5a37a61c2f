-- Each task's accuracy over all of a run's snapshots. The two tasks use different graphs, so only seeds pair them.
SELECT arm || '.s' || seed AS row_id, arm, seed,
  avg(correct::INT) FILTER (task = 'completion') AS rule, avg(correct::INT) FILTER (task = 'recall') AS facts,
  true AS synthetic
FROM {learning.sql} GROUP BY arm, seed
