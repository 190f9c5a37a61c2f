SELECT contrast, kind, condition, weight, count(*) OVER (PARTITION BY contrast) AS sides FROM contrasts
