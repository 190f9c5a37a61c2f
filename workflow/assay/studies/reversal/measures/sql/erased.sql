-- One forward completion from memory, before fine-tuning and after it.
SELECT before.row_id, before.response_id, later.response_id AS later_id, experiment, arm, seed, graph, before.task,
  before.correct AS before, later.correct AS later, true AS synthetic
FROM {replies.sql} AS before JOIN {replies.sql} AS later USING (experiment, arm, seed, graph, link, direction)
WHERE later.task = before.task || '-after' AND direction = 'forward'
