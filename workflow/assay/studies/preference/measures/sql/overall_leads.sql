-- EpiPersona against every other method of its kind, judged or not, and each against the references. Folds count where both ran in them.
-- LoRA on a subsample meets a rival that was trained on that subsample, wherever there is one.
SELECT own.*, other.method AS rival, other.correct AS rival_correct, other.correct_by_seed AS rival_correct_by_seed,
  other.loss AS rival_loss, other.loss_by_seed AS rival_loss_by_seed
FROM {scored.sql} AS own JOIN {scored.sql} AS other USING (pair_id, in_folds)
WHERE own.method <> other.method AND own.way = 'own'
  AND regexp_matches(own.method, '^(judge-|epipersona-a)') = regexp_matches(other.method, '^(judge-|epipersona-a)')
  AND (other.way = 'own' OR (other.way = 'subsample' AND own.method LIKE 'epipersona-lora%'))
  AND (
    regexp_matches(own.method, '^epipersona(-a|-lora|-pretrained)?(-second)?$')
    OR other.method IN ('longer', 'bradley-terry-length', 'no-user', 'judge-no-profile')
  )
QUALIFY (in_folds OR other.way = 'subsample')
  = max(in_folds OR other.way = 'subsample') OVER (PARTITION BY own.dataset, own.method, other.method)
