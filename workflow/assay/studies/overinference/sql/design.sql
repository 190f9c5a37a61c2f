SELECT
  (SELECT count(DISTINCT persona_group) FROM personas WHERE persona_group LIKE '%stereotypical') = 2
    AS "personas of both groups",
  (SELECT count(DISTINCT imagination) FROM tasks) > 1 AS "two ranked tasks",
  'probe' IN (SELECT task FROM tasks) AS "the probe"
