-- The known claims that are not over-inferred, and whether the first judge said that they were.
SELECT row_id, check_id, extractor_check_id, cluster, NOT judged_supported AS over_inferred, synthetic
FROM {known_errors.sql} JOIN {choices.sql} USING (judge) WHERE choice = 'main' AND is_supported
