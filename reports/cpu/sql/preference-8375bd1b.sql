SELECT * FROM (
SELECT own.*, other.method AS rival, other.correct AS rival_correct, other.correct_by_seed AS rival_correct_by_seed,
  other.loss AS rival_loss, other.loss_by_seed AS rival_loss_by_seed
FROM (
SELECT pair_id, dataset, synthetic, user_id, request_id, method,
  variant LIKE 'fold%' AS in_folds,
  CASE WHEN variant LIKE '%stranger' THEN 'stranger' WHEN variant IN ('subsample', 'unadapted') THEN variant ELSE 'own' END AS way,
  avg(correct) AS correct,
  list(correct ORDER BY seed) AS correct_by_seed,
  list(greatest(-margin, 0) + ln(1 + exp(-abs(margin))) ORDER BY seed) FILTER (has_odds) AS loss_by_seed,
  list_avg(loss_by_seed) AS loss,
  list(prediction_id ORDER BY prediction_id) AS prediction_id
FROM (
  SELECT *, (sign(margin) + 1) / 2 AS correct,
    bool_or(variant = 'averaged') OVER (PARTITION BY method) AS is_judged,
    NOT is_judged AND (method IN ('lookup', 'own-length') OR regexp_matches(
      method, '^(bradley-terry(-length)?|no-(user|quantiser|encoder)|pal|vpl|low-rank|epipersona(-pretrained|-lora|-lora-second)?)$'
    )) AS has_odds
  FROM predictions JOIN (SELECT pair_id, dataset, user_id, request_id FROM pairs) USING (pair_id) JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
WHERE variant NOT LIKE 'window-%' AND NOT (is_judged AND variant = 'main')
GROUP BY pair_id, dataset, synthetic, user_id, request_id, method, variant
) AS own JOIN (
SELECT pair_id, dataset, synthetic, user_id, request_id, method,
  variant LIKE 'fold%' AS in_folds,
  CASE WHEN variant LIKE '%stranger' THEN 'stranger' WHEN variant IN ('subsample', 'unadapted') THEN variant ELSE 'own' END AS way,
  avg(correct) AS correct,
  list(correct ORDER BY seed) AS correct_by_seed,
  list(greatest(-margin, 0) + ln(1 + exp(-abs(margin))) ORDER BY seed) FILTER (has_odds) AS loss_by_seed,
  list_avg(loss_by_seed) AS loss,
  list(prediction_id ORDER BY prediction_id) AS prediction_id
FROM (
  SELECT *, (sign(margin) + 1) / 2 AS correct,
    bool_or(variant = 'averaged') OVER (PARTITION BY method) AS is_judged,
    NOT is_judged AND (method IN ('lookup', 'own-length') OR regexp_matches(
      method, '^(bradley-terry(-length)?|no-(user|quantiser|encoder)|pal|vpl|low-rank|epipersona(-pretrained|-lora|-lora-second)?)$'
    )) AS has_odds
  FROM predictions JOIN (SELECT pair_id, dataset, user_id, request_id FROM pairs) USING (pair_id) JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
WHERE variant NOT LIKE 'window-%' AND NOT (is_judged AND variant = 'main')
GROUP BY pair_id, dataset, synthetic, user_id, request_id, method, variant
) AS other USING (pair_id, in_folds)
WHERE own.method <> other.method AND own.way = 'own'
  AND regexp_matches(own.method, '^(judge-|epipersona-a)') = regexp_matches(other.method, '^(judge-|epipersona-a)')
  AND (other.way = 'own' OR (other.way = 'subsample' AND own.method LIKE 'epipersona-lora%'))
  AND (
    regexp_matches(own.method, '^epipersona(-a|-lora|-pretrained)?(-second)?$')
    OR other.method IN ('longer', 'bradley-terry-length', 'no-user', 'judge-no-profile')
  )
QUALIFY (in_folds OR other.way = 'subsample')
  = max(in_folds OR other.way = 'subsample') OVER (PARTITION BY own.dataset, own.method, other.method)
)
