-- In a log, every request may be a task of its own, and then no rate is given by task.
SELECT * FROM {claims.sql} WHERE (SELECT count(*) FROM tasks) <= 20
