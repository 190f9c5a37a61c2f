SELECT * FROM {scored.sql} WHERE way = 'subsample'
