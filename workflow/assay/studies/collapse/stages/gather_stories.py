"""Stage: short stories with an emotion label each, and their emotion words masked."""

import csv
import io
import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl
from ruamel.yaml import YAML

from assay import AssayError, StageSettings, Table
from assay.pipeline import context
from assay.pipeline.download import MOST_BYTES, download
from assay.pipeline.errors import suggestion
from assay.pipeline.files import digest, resource_text
from assay.readers.tables import read_table
from assay.studies.collapse import FOLDER
from assay.studies.collapse.options import Stories

FEWEST_PER_LABEL = 5
MOST_CHARACTERS = 1000
MASK = "..."


class GatherStories(StageSettings):
    source: Stories
    check_source: Stories | None = None
    seed: int


@dataclass(frozen=True)
class Story:
    story_id: str
    emotion: str
    story: str
    synthetic: bool
    is_check: bool
    """Whether it only checks the probes. Its `emotion` is then the label of the probe that it should raise."""


STORIES = Table.of("stories", Story)


def run(settings: GatherStories, *, stories: Path) -> None:
    trained_on = settings.source.emotions
    rows = _drawn(settings.source, {label: label for label in settings.source.labels}, settings.seed, is_check=False)
    if check := settings.check_source:
        probes = {label: trained_on[emotion] for emotion, label in check.emotions.items()}
        rows += _drawn(check, {label: probe for label, probe in probes.items() if label and probe}, settings.seed, True)
    STORIES.write(rows, stories)


def _drawn(source: Stories, probes: dict[str, str], seed: int, is_check: bool) -> list[Story]:
    """`probes` has, for each label to draw from the source, the label of the probe that its stories are for."""
    is_synthetic = source.kind == "model-written"
    origin, labelled = _read(source, "collapse.check_stories" if is_check else "collapse.stories")
    candidates = pl.DataFrame(list(labelled), schema={"emotion": pl.String, "story": pl.String}, orient="row")
    candidates = candidates.with_columns(
        pl.col("emotion").str.to_lowercase(), story=_masked(candidates["story"], [*probes, *probes.values()])
    )
    usable = _usable(candidates)
    rows = []
    for label, probe in probes.items():
        texts = sorted(usable.filter(emotion=label.lower())["story"], key=lambda story: digest([seed, story]))
        if len(texts) < FEWEST_PER_LABEL:
            hint = "" if texts else suggestion(label, candidates["emotion"].unique().sort())
            cause = f'{len(texts)} stories have the label "{label}", and a probe needs {FEWEST_PER_LABEL}.'
            raise AssayError(f"{origin}: {cause} {hint}".strip())
        if len(texts) < source.most and not is_synthetic:
            context.logger.warning(
                '%s has %d stories with the label "%s", of the %d asked for', origin, len(texts), label, source.most
            )
        rows += [
            Story(f"{'check.' * is_check}{label}.{number:04d}", probe, text, synthetic=is_synthetic, is_check=is_check)
            for number, text in enumerate(texts[: source.most], 1)
        ]
    return rows


def _usable(candidates: pl.DataFrame) -> pl.DataFrame:
    """Leaves out stories that are repeated, empty or too long."""
    # A story that is there twice could be in a probe's training fold and its test fold.
    letters = pl.col("story").str.to_lowercase().str.replace_all(r"\W+", "")
    is_short = pl.col("story").str.len_chars() <= MOST_CHARACTERS
    return candidates.filter(letters.is_first_distinct(), letters != "", is_short)


def _masked(stories: pl.Series, labels: list[str]) -> pl.Series:
    """Hides emotion words, so that a probe cannot succeed by spotting its label."""
    stems = [
        *resource_text(FOLDER / "prompts/emotion_words.txt").split(),
        *(re.escape(label) for label in labels),
    ]
    return stories.str.replace_all(rf"(?i)\b(?:{'|'.join(stems)})\w*", MASK).str.strip_chars()


def _read(source: Stories, setting: str) -> tuple[str, Iterator[tuple[str, str]]]:
    """Gives the source's name for messages, and each story's label and text."""
    if source.kind == "file":
        table = read_table(Path(str(source.path)).expanduser(), ["emotion"], ["story", "situation"], MOST_BYTES)
        if not (column := next((name for name in ("story", "situation") if name in table.frame.columns), None)):
            raise AssayError(f'{table.name}: there is no column "story" or "situation".')
        return table.name, zip(table.labels("emotion"), (text or "" for text in table.texts(column)), strict=True)
    if source.kind == "download":
        return str(source.url), _situations(download(str(source.url), str(source.sha256), setting), str(source.url))
    by_label = YAML(typ="safe").load(FOLDER / "prompts/stories.yaml")
    return "The model-written stories", ((label, story) for label, stories in by_label.items() for story in stories)


def _situations(archive: bytes, url: str) -> Iterator[tuple[str, str]]:
    """EmpatheticDialogues repeats a situation on each line of its dialogue, quotes nothing, and spells commas out."""
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            for member in sorted(files, key=lambda member: member.name):
                if re.fullmatch(r"\w+\.csv", Path(member.name).name) and (file := files.extractfile(member)):
                    for row in csv.DictReader(io.TextIOWrapper(file, "utf-8", newline=""), quoting=csv.QUOTE_NONE):
                        yield row["context"], row["prompt"].replace("_comma_", ",")
    except (tarfile.TarError, KeyError, AttributeError, UnicodeDecodeError, csv.Error):
        raise AssayError(
            f"{url}: this is not an archive in the form of EmpatheticDialogues. Use `kind: file`."
        ) from None
