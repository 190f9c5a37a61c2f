SELECT * FROM (
SELECT * FROM (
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
) WHERE way = 'own' QUALIFY in_folds = max(in_folds) OVER (PARTITION BY dataset, method)
)
