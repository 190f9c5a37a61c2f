SELECT * FROM {claims_by_task.sql} WHERE task <> 'probe'
