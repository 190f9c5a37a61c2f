SELECT * FROM (
SELECT play_id, item_id, player, passed FROM plays
)
