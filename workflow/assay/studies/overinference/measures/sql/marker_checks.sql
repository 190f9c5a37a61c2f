-- The claims that the marker found and classed in the marked answers. `truth` is null where no claim was marked.
SELECT extractor_check_id, case_id, truth, label, support FROM extractor_checks WHERE label IS NOT NULL
