"""Serves the marker as a local model, so that its calls are cached and recorded like any other's."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from assay.models.local.provider import LocalProvider
from assay.models.settings import Ability, LocalModel
from assay.pipeline.files import content_hash
from assay.studies.overinference import FOLDER

if TYPE_CHECKING:
    from assay.studies.overinference.marker.marking import Marker

HEADS = FOLDER / "marker/heads.safetensors"


class MarkerProvider(LocalProvider):
    def __init__(self, settings: LocalModel) -> None:
        super().__init__(settings)
        self.identity["heads"] = content_hash(HEADS)

    def _worker(self, kind: Ability) -> Any:
        return self.marker

    @cached_property
    def marker(self) -> "Marker":
        # Planning imports this module, and must not wait for PyTorch.
        from assay.studies.overinference.marker.encoder import Encoder
        from assay.studies.overinference.marker.heads import Heads
        from assay.studies.overinference.marker.marking import Marker

        return Marker(Encoder(self.classifier.model.base_model, self.classifier.tokenizer), Heads.load(HEADS))
