-- A completion's `skill` is copying, if one fact is in view, or else the kind of its distractor.
SELECT *, CASE WHEN task = 'completion' THEN 'copying' ELSE distractor END AS skill
FROM {replies.sql} WHERE task LIKE 'completion%'
