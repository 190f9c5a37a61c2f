"""Sizes for the dry run's estimate. A user's own data is read, and the Hub's sizes are taken from its settings."""

from dataclasses import asdict, dataclass, replace

from assay.authoring.stage import BYTES_A_TOKEN
from assay.pipeline.files import remembered
from assay.pipeline.settings import as_recorded
from assay.studies.preference.data.benchmark_layout import read_folder
from assay.studies.preference.data.pairs import USER_SPLITS
from assay.studies.preference.data.sources import Generated, InAFile, InAFolder, OnTheHub, PolisDownload, Source
from assay.studies.preference.data.splitting import read_and_split
from assay.studies.preference.methods.options import Subsample

LIKE_PRISM = {"train": [280, 4192, 2177], "validation": [65, 973, 514], "test": [378, 5816, 3033]}
"""Users, history pairs and targets, for a data set on the Hub that states none."""
TEXTS_A_TOPIC = 33
CHARACTERS_A_TEXT = 450
TOKENS_OF_AN_INSTRUCTION = 100


@dataclass(frozen=True)
class Sizes:
    users: dict[str, int]
    """By split, as are the targets."""
    targets: dict[str, int]
    pairs: int
    texts: int
    characters: int
    """The mean length of a text."""


LIKE_BOWLING_GREEN = Sizes(
    users={"train": 380, "validation": 115, "test": 265},
    targets={"train": 3800, "validation": 1150, "test": 2650},
    pairs=21000,
    texts=600,
    characters=100,
)
"""For a Polis conversation that has not been downloaded."""


def prompt_tokens(most_characters: int, comparisons: int) -> int:
    """The most tokens in a prompt that shows these comparisons, each of which is a request and two responses."""
    return TOKENS_OF_AN_INSTRUCTION + 3 * comparisons * most_characters // BYTES_A_TOKEN


def sizes_of(source: Source, subsample: Subsample | None = None) -> Sizes:
    if isinstance(source, Generated):
        sizes = _generated_sizes(source)
    elif isinstance(source, OnTheHub):
        sizes = _published_sizes(source)
    elif isinstance(source, PolisDownload):
        sizes = LIKE_BOWLING_GREEN
    else:
        sizes = Sizes(**remembered(["sizes", as_recorded(source)], lambda: asdict(_counted_sizes(source))))
    if subsample is None:
        return sizes
    users = {split: min(count, getattr(subsample, split)) for split, count in sizes.users.items()}
    targets = {split: min(sizes.targets[split], count * subsample.targets) for split, count in users.items()}
    pairs = min(sizes.pairs, sum(users.values()) * (subsample.history + subsample.targets))
    return replace(sizes, users=users, targets=targets, pairs=pairs)


def _generated_sizes(source: Generated) -> Sizes:
    users = {"train": 2 * source.users // 5, "validation": source.users // 5, "test": 2 * source.users // 5}
    return Sizes(
        users=users,
        targets={split: count * source.targets for split, count in users.items()},
        pairs=source.users * (source.history + source.targets),
        texts=TEXTS_A_TOPIC * source.topics,
        characters=CHARACTERS_A_TEXT,
    )


def _published_sizes(source: OnTheHub) -> Sizes:
    published = LIKE_PRISM | {str(split): counts for split, counts in (source.sizes or {}).items()}
    pairs = sum(history + targets for _, history, targets in published.values())
    return Sizes(
        users={split: users for split, (users, _, _) in published.items()},
        targets={split: targets for split, (_, _, targets) in published.items()},
        pairs=pairs,
        texts=2 * pairs,
        characters=CHARACTERS_A_TEXT,
    )


def _counted_sizes(source: InAFile | InAFolder) -> Sizes:
    """Reading the data while planning also finds a fault in it before any job starts."""
    if isinstance(source, InAFile):
        data, _ = read_and_split("data", source, seed=0)
    else:
        data, _ = read_folder("data", source.location)
    counts = {split: data.counts(split) for split in USER_SPLITS}
    return Sizes(
        users={split: counts[split].users for split in USER_SPLITS},
        targets={split: counts[split].targets for split in USER_SPLITS},
        pairs=len(data.pairs),
        texts=len(data.texts),
        characters=sum(map(len, data.texts.values())) // len(data.texts),
    )
