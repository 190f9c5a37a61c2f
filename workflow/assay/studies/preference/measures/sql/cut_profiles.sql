-- Whether any field of a profile ran into its limit of tokens.
SELECT pair_id, dataset, synthetic, method, is_cut FROM (
  SELECT pair_id, method, cut_fields > 0 AS is_cut FROM profiles
  UNION ALL SELECT pair_id, 'teacher', bool_or(cut) FROM teacher_fields GROUP BY pair_id
) JOIN {pairs.sql} USING (pair_id)
