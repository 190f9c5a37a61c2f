"""All that the page shows when a number is clicked, packed into the page itself."""

import base64
import gzip
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from assay.analysis.estimates import Estimate, split_sql
from assay.pipeline.database import Database
from assay.report.pieces import plain
from assay.report.record import Provenance
from assay.report.samples import Samples


def packed_evidence(
    shown: Iterable[Estimate], database: Database, provenance: Provenance, show_restricted: bool
) -> str:
    by_query = defaultdict(list)
    for estimate in shown:
        by_query[estimate.study, split_sql(estimate.sql)[0]].append(estimate)
    samples = Samples(database, set() if show_restricted else provenance.restricted_files())
    queries: list[dict[str, Any]] = []
    numbers = {}
    for (study, query), estimates in by_query.items():
        samples.draw(query, estimates, provenance.read_by(study, query))
        for own in estimates:
            numbers[own.id] = {"text": plain(own), "n": own.n, "clusters": own.clusters, "method": own.method}
            numbers[own.id] |= {"query": len(queries), "clauses": split_sql(own.sql)[1], "samples": samples.of[own.id]}
        queries.append({"sql": query, "chain": provenance.chain(study, query)})
    artifacts = {path: provenance.describe(path) for query in queries for path in query["chain"]}
    evidence = {"preset": provenance.stored["preset"], "numbers": numbers, "queries": queries, "artifacts": artifacts}
    text = json.dumps(evidence | {"rows": samples.finished()}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()
