SELECT *, label = truth AS is_right FROM {judge_checks.sql} WHERE source IN ('constructed', 'answers')
