SELECT * FROM {errors.sql} WHERE choice = 'main'
