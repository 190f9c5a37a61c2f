SELECT * FROM {against_itself.sql} WHERE rival_way = 'unadapted'
