SELECT * FROM (
WITH scores AS (
  SELECT run_id, experiment, arm, series, factor, level, seed, task,
    arg_min(response_id, (kind = 'symmetric', response_id)) AS response_id, -- an example, of an inverse if there is one
    count_if(correct) / count(*) AS accuracy, avg(logprob::DECIMAL(18, 9)) AS logprob
  FROM runs JOIN responses USING (run) JOIN questions USING (question_id)
  WHERE task LIKE 'completion%'
  GROUP BY run_id, experiment, arm, series, factor, level, seed, task, CASE WHEN task <> 'completion' THEN distractor END
)
SELECT run_id, experiment, arm, series, factor, level, seed, min(response_id) FILTER (task <> 'completion') AS response_id,
  min(accuracy) FILTER (task = 'completion') AS copying,
  min(accuracy) FILTER (task <> 'completion') AS rule,
  min(logprob) FILTER (task <> 'completion') AS rule_logprob,
  rule > 0.85 AS learned, NOT learned AS failed, true AS synthetic
FROM scores GROUP BY run_id, experiment, arm, series, factor, level, seed
)
