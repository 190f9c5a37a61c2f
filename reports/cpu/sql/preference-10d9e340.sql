SELECT * FROM (
SELECT pair_id, dataset, synthetic, method, is_cut FROM (
  SELECT pair_id, method, cut_fields > 0 AS is_cut FROM profiles
  UNION ALL SELECT pair_id, 'teacher', bool_or(cut) FROM teacher_fields GROUP BY pair_id
) JOIN (
SELECT pair_id, dataset, synthetic, user_id, user_split, is_target, NOT is_target AS is_history
FROM pairs JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
) USING (pair_id)
)
