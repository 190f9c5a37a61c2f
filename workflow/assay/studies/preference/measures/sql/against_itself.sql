-- Each method as its own rival, tested in another way.
SELECT own.*, other.way AS rival_way, other.correct AS rival_correct, other.correct_by_seed AS rival_correct_by_seed,
  other.loss AS rival_loss, other.loss_by_seed AS rival_loss_by_seed
FROM {overall.sql} AS own JOIN {scored.sql} AS other USING (pair_id, method, in_folds)
