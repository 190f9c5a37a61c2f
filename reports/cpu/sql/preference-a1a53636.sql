SELECT * FROM (
SELECT own.*, other.method AS rival, other.correct AS rival_correct
FROM (
SELECT pair_id, dataset, synthetic, user_id, method, variant, avg(correct) AS correct,
  list(prediction_id ORDER BY prediction_id) AS prediction_id
FROM (
SELECT prediction_id, pair_id, pairs.dataset, synthetic, user_id, method, variant, seed, picked_first,
  margin IS NULL AS unreadable,
  margin > 0 AS won,
  margin = 0 AS tied,
  (sign(margin) + 1) / 2 AS correct
FROM predictions JOIN pairs USING (pair_id) JOIN sources USING (source_id)
) GROUP BY ALL
) AS own JOIN (
SELECT pair_id, dataset, synthetic, user_id, method, variant, avg(correct) AS correct,
  list(prediction_id ORDER BY prediction_id) AS prediction_id
FROM (
SELECT prediction_id, pair_id, pairs.dataset, synthetic, user_id, method, variant, seed, picked_first,
  margin IS NULL AS unreadable,
  margin > 0 AS won,
  margin = 0 AS tied,
  (sign(margin) + 1) / 2 AS correct
FROM predictions JOIN pairs USING (pair_id) JOIN sources USING (source_id)
) GROUP BY ALL
) AS other USING (pair_id, variant)
WHERE variant = 'main' AND own.method <> other.method
  AND regexp_matches(own.method, '^(judge-|epipersona-a)') = regexp_matches(other.method, '^(judge-|epipersona-a)') AND (
  own.method IN ('epipersona', 'epipersona-a', 'epipersona-lora', 'epipersona-pretrained')
  OR other.method IN ('longer', 'bradley-terry-length', 'no-user', 'judge-no-profile')
)
)
