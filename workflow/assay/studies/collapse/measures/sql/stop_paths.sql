SELECT *, stop_probability AS value FROM {turns.sql} WHERE stop_probability IS NOT NULL
