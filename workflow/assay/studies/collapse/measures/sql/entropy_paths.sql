SELECT *, command_entropy AS value FROM {turns.sql} WHERE command_entropy IS NOT NULL
