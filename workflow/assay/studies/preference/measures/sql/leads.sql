-- Each of these methods against every other of its kind, judged or not, on the targets that both predicted.
SELECT own.*, other.method AS rival, other.correct AS rival_correct
FROM {variants.sql} AS own JOIN {variants.sql} AS other USING (pair_id, variant)
WHERE variant = 'main' AND own.method <> other.method
  AND regexp_matches(own.method, '^(judge-|epipersona-a)') = regexp_matches(other.method, '^(judge-|epipersona-a)') AND (
  own.method IN ('epipersona', 'epipersona-a', 'epipersona-lora', 'epipersona-pretrained')
  OR other.method IN ('longer', 'bradley-terry-length', 'no-user', 'judge-no-profile')
)
