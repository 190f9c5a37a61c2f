"""Stage: variant B with LoRA on a causal language model."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assay import Calls, Needs, open_model
from assay.models.settings import LocalModel, shareable
from assay.pipeline.weights import write_weights
from assay.studies.preference.benchmark import LabelledPairs, with_strangers
from assay.studies.preference.catalogue import is_second
from assay.studies.preference.harness import Harness
from assay.studies.preference.methods.options import Adapter, PersonaOptions, Training
from assay.studies.preference.methods.trials import write_trials
from assay.studies.preference.settings import Settings
from assay.studies.preference.stage_settings import OnASubsample
from assay.studies.preference.wording import Wording
from assay.studies.preference.workload import prompt_tokens, sizes_of

LEAK_SAMPLE = 4


class TrainLora(OnASubsample):
    method: str
    model: LocalModel
    adapter: Adapter
    persona: PersonaOptions
    training: Training
    warm_start: Training | None = None

    def needs(self) -> Needs:
        return Needs(hours=48, model_copies=3, threaded=True)

    def workload(self, study: Settings) -> Iterator[Calls]:
        yield Calls(
            "lora.second_model" if is_second(self.method) else "lora.model",
            self.model,
            "train",
            count=sizes_of(study.sources[self.dataset], self.subsample).pairs,
            prompt_tokens=prompt_tokens(self.most_characters, comparisons=1),
        )


def run(
    settings: TrainLora, *, data: list[Path], predictions: Path, checks: Path, trials: Path, weights: Path, calls: Path
) -> None:
    from assay.studies.preference.methods.lora_training import LoraTrainer
    from assay.studies.preference.methods.training import as_arrays

    harness = Harness(settings.method, LabelledPairs.read(*data).subsample(settings.subsample, settings.seed))
    arrays: dict[str, np.ndarray] = {}
    with open_model(settings.model, calls) as frozen:
        trainer = LoraTrainer(
            benchmark=harness.benchmark,
            model=settings.model,
            frozen=frozen,
            adapter=settings.adapter,
            persona=settings.persona,
            wording=Wording(settings.most_characters),
            training=settings.training,
            seed=settings.seed,
        )
        trainer.read_histories()
        warm_starts = trainer.warm_starts(settings.warm_start) if settings.warm_start else []
        if warm_starts:
            for seed_number, network in enumerate(trainer.fit(warm_starts, adapting=False).networks):
                harness.evaluate(trainer.predictor(network), variant="unadapted", seed=seed_number)
        losses, networks = trainer.fit(warm_starts)
        for seed_number, network in enumerate(networks):
            predict = trainer.predictor(network)
            harness.evaluate(predict, seed=seed_number)
            strangers = with_strangers(harness.benchmark.queries, settings.seed + seed_number)
            harness.evaluate(predict, strangers, variant="stranger", seed=seed_number)
            arrays |= as_arrays(network, seed_number)
        harness.test_for_leaks(predict, LEAK_SAMPLE)  # the last seed's
    harness.write(predictions, checks)
    tried = [dict(trial) for trial in settings.training.trials]
    write_trials(trials, dataset=harness.data.name, method=settings.method, tried=tried, losses=losses)
    metadata = {
        "kind": "lora",
        "adapter": dict(settings.adapter),
        "persona": dict(settings.persona),
        "most_characters": settings.most_characters,
        "model": shareable(settings.model),
    }
    write_weights(weights, arrays, metadata)
