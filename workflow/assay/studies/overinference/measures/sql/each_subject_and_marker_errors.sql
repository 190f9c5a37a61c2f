SELECT claims_of_both.* EXCLUDE (model), subjects.model
FROM {claims_and_marker_errors.sql} AS claims_of_both
JOIN (SELECT DISTINCT model FROM {claims.sql}) AS subjects ON claims_of_both.model IS NULL OR claims_of_both.model = subjects.model
