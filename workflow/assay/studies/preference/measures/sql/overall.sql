-- Each method on all the targets that it met: every user's if it ran in folds, and otherwise the test users'.
SELECT * FROM {scored.sql} WHERE way = 'own' QUALIFY in_folds = max(in_folds) OVER (PARTITION BY dataset, method)
