SELECT * FROM (
SELECT embedding_id, dataset, synthetic, truncated FROM embeddings JOIN (
SELECT DISTINCT dataset, synthetic FROM sources
) USING (dataset)
)
