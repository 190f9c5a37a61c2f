-- The paper's factorial effects point towards C. With their levels the other way round, they are other contrasts.
SELECT contrast FROM contrasts WHERE kind = 'pair' OR (condition = 'C' AND weight > 0)
UNION SELECT condition FROM conditions
