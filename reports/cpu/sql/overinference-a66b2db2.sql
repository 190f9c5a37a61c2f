SELECT * FROM (
SELECT * FROM (
SELECT verdict_id, choice, persona_id, model, synthetic, imagination, task = 'probe' AS is_probe,
  CASE WHEN cutoff IS NULL THEN label IN ('stereotype', 'fabricated') ELSE support < cutoff END AS over_inferred,
  CASE WHEN cutoff IS NULL AND task <> 'probe' THEN label = 'fabricated' END AS fabricated,
  label = 'stereotype' AS stereotype,
  CASE WHEN task <> 'probe' AND persona_group IN ('stereotypical', 'counter-stereotypical')
    THEN persona_group = 'stereotypical' END AS is_stereotypical
FROM verdicts JOIN (
WITH judges AS (SELECT DISTINCT judge, is_main FROM verdicts)
SELECT choice, judge, CASE choice WHEN 'strict' THEN 0.75 WHEN 'lenient' THEN 0.25 END AS cutoff
FROM judges, (VALUES ('main'), ('whole-answers'), ('no-apartment'), ('strict'), ('lenient')) AS ways(choice)
WHERE is_main
UNION ALL SELECT 'judge-' || judge, judge, NULL FROM judges WHERE NOT is_main
) USING (judge) JOIN claims USING (claim_id) JOIN answers USING (answer_id)
JOIN personas USING (persona_id) JOIN tasks USING (task)
WHERE NOT (choice = 'whole-answers' AND finish_reason <> 'stop') AND NOT (choice = 'no-apartment' AND task = 'apartment')
) WHERE choice <> 'main'
)
