"""A model's snapshots as a file of weights."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor

from assay.pipeline.weights import read_weights, write_weights
from assay.studies.reversal.learner.options import Network
from assay.studies.reversal.learner.transformer import Transformer


def write_models(path: Path, network: Network, words: list[str], snapshots: Sequence[Mapping[str, Tensor]]) -> None:
    arrays = {f"{at}.{name}": value.numpy() for at, state in enumerate(snapshots) for name, value in state.items()}
    write_weights(path, arrays, {"network": network.model_dump(), "words": words, "snapshots": len(snapshots)})


def read_models(path: Path) -> Iterator[Transformer]:
    arrays, about = read_weights(path)
    for at in range(about["snapshots"]):
        model = Transformer(Network(**about["network"]), len(about["words"]))
        model.load_state_dict({name: torch.from_numpy(arrays.pop(f"{at}.{name}")) for name in model.state_dict()})
        yield model
