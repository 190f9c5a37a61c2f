"""Stage: completions from each snapshot of a model; then fine-tuning and the questions. The logit lens reads both."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from assay import Needs, Table, read_artifact
from assay.pipeline import context
from assay.pipeline.files import seed_for
from assay.studies.reversal.learner.options import Finetuning, Placement
from assay.studies.reversal.world.language import Language
from assay.studies.reversal.world.options import WorldStageSettings
from assay.studies.reversal.world.questions import FinetuningText
from assay.studies.reversal.world.stored import read_graphs
from assay.studies.reversal.world.tasks import RULE_TASK, TASKS

SNAPSHOT_TASKS = ("recall", "completion", RULE_TASK)
"""These are asked forward at every snapshot, to see what is learned first."""


class AskTransformer(WorldStageSettings):
    finetuning: Finetuning
    reads_context: bool
    remembered: int | None = None
    lens: bool = True
    placement: Placement

    def needs(self) -> Needs:
        return Needs(hours=8, memory_gb=12, trains=True, work=self.finetuning.tokens)


@dataclass(frozen=True)
class Response:
    response_id: str
    run: str
    question_id: str
    reply: str
    correct: bool
    logprob: float


@dataclass(frozen=True)
class SnapshotResponse:
    learning_id: str
    run: str
    question_id: str
    snapshot: int
    reply: str
    correct: bool
    logprob: float


@dataclass(frozen=True)
class LensReading:
    """`correct` and `logprob` are about the answer's first word alone."""

    lens_id: str
    run: str
    question_id: str
    layer: int
    correct: bool
    logprob: float


RESPONSES = Table.of("responses", Response, parents={"question_id": "questions"})
LEARNING = Table.of("learning", SnapshotResponse, parents={"question_id": "questions"})
LENS = Table.of("lens", LensReading, parents={"question_id": "questions"})


def run(
    settings: AskTransformer,
    *,
    graphs: Path,
    questions: Path,
    weights: Path,
    responses: Path,
    learning: Path,
    lens: Path,
) -> None:
    # Planning imports this module, and must not wait for PyTorch.
    from assay.models.local.checkpoints import Checkpoint
    from assay.models.local.devices import choose_device
    from assay.studies.reversal.learner.evaluation import score_layers, score_replies
    from assay.studies.reversal.learner.stored import read_models
    from assay.studies.reversal.learner.training import train

    language = Language(settings.relations, settings.world)
    device = choose_device(settings.placement.device)
    has_context = pl.col("task").is_in([name for name, task in TASKS.items() if task.has_context])
    is_later = pl.col("task").is_in([name for name, task in TASKS.items() if task.follows_finetuning])
    prompts = read_artifact(questions)
    if not settings.reads_context:
        prompts = prompts.filter(~has_context)
    lens_prompts = prompts.filter(has_context) if settings.lens else prompts.clear()
    snapshot_prompts = prompts.filter(pl.col("task").is_in(SNAPSHOT_TASKS), direction="forward")

    snapshots = list(read_models(weights))
    snapshot_replies = [
        score_replies(snapshot.to(device), language, snapshot_prompts).with_columns(snapshot=number)
        for number, snapshot in enumerate(snapshots, start=1)
    ]
    model = snapshots[-1]
    replies = [score_replies(model, language, prompts.filter(~is_later))]
    lens_readings = score_layers(model, language, lens_prompts.filter(~is_later))

    text = FinetuningText(
        language,
        training=read_graphs(graphs, "training", language),
        in_context=settings.finetuning.in_context,
        seed=settings.seed,
        remembered=settings.remembered,
    )
    checkpoint = Checkpoint(context.checkpoint("finetuning"))
    train(model, text, settings.finetuning, seed=seed_for(settings.seed, "finetuning"), checkpoint=checkpoint)
    replies.append(score_replies(model, language, prompts.filter(is_later)))
    lens_readings += score_layers(model, language, lens_prompts.filter(is_later))

    _write(RESPONSES, replies, responses, run_name=settings.name, key_columns=["question_id"])
    _write(LEARNING, snapshot_replies, learning, run_name=settings.name, key_columns=["snapshot", "question_id"])
    _write(LENS, lens_readings, lens, run_name=settings.name, key_columns=["layer", "question_id"])


def _write(table: Table, frames: list[pl.DataFrame], path: Path, *, run_name: str, key_columns: list[str]) -> None:
    """Adds the run's name to each row, and a key that is made of that name and the `key_columns`."""
    key = pl.concat_str(pl.lit(run_name), *key_columns, separator=".").alias(table.key)
    table.write(pl.concat(frames).with_columns(key, run=pl.lit(run_name)) if frames else [], path)
