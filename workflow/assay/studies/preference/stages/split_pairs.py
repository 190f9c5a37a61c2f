"""Stage: a user's own file of pairs, or a Polis export, split by user."""

import tempfile
from pathlib import Path

from assay import StageSettings
from assay.pipeline.download import download
from assay.pipeline.files import file_hash
from assay.studies.preference.data.pairs import OWN_SOURCES, OwnSourceFile
from assay.studies.preference.data.polis import VOTES
from assay.studies.preference.data.sources import InAFile, PolisDownload
from assay.studies.preference.data.splitting import read_and_split


class SplitPairs(StageSettings):
    dataset: str
    source: InAFile | PolisDownload
    seed: int


def run(settings: SplitPairs, *, pairs: Path, texts: Path, groups: Path, sources: Path) -> None:
    source, origin = settings.source, "a local file"
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(source, PolisDownload):
            origin = source.url
            for name, sha256 in source.sha256.items():
                content = download(f"{origin.rstrip('/')}/{name}", sha256, f"preference.sources.{settings.dataset}")
                Path(folder, name).write_bytes(content)
            source = InAFile(kind="file", layout="polis", label=source.label, path=folder)
        data, left_out = read_and_split(settings.dataset, source, settings.seed)
        choices_hash = file_hash(source.location / VOTES if source.layout == "polis" else source.location)
    data.write(pairs, texts, groups)
    row = OwnSourceFile(
        source_id=settings.dataset,
        dataset=settings.dataset,
        label=source.label,
        origin=origin,
        sha256=choices_hash,
        synthetic=bool(source.synthetic),
        left_out_tie=left_out["tie"],
        left_out_empty=left_out["empty"],
        left_out_crossing=left_out["crossing"],
    )
    OWN_SOURCES.write([row], sources)
