SELECT * FROM {replies.sql} WHERE task NOT LIKE 'completion%' AND task NOT LIKE 'question%'
