-- A row for each method and target pair of a test user. A tie counts as half right, as a coin toss would.
WITH targets AS (
  SELECT pairs.*, synthetic, chosen.characters - rejected.characters AS length_gap
  FROM pairs
  JOIN sources USING (source_id)
  JOIN responses AS chosen ON chosen.response_id = chosen_id
  JOIN responses AS rejected ON rejected.response_id = rejected_id
  WHERE user_split = 'test' AND is_target
), margins AS (
  SELECT prediction_id, pair_id, method, margin FROM predictions
  UNION ALL
  SELECT NULL, pair_id, 'longer', length_gap FROM targets
)
SELECT pair_id, method, prediction_id, dataset, synthetic, user_id,
  margin > 0 AS won,
  margin = 0 AS tied,
  (sign(margin) + 1) / 2 AS correct,
  CASE WHEN method <> 'longer' THEN (sign(length_gap) + 1) / 2 END AS longer_correct
FROM margins JOIN targets USING (pair_id)
