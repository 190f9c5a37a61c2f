"""What finds claims or classes them: the marker, or a chat model."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from assay import ModelSettings, Section
from assay.models.runtime import Model, open_models
from assay.studies.overinference.marker.provider import MarkerProvider

MARKER = "marker"


class Instrument(Section):
    """An extractor or a judge, as a stage gets it."""

    name: str
    model: ModelSettings

    @property
    def is_marker(self) -> bool:
        return self.name == MARKER

    def open(
        self, calls: Path | None, role: str = "judge", beside: Mapping[str, ModelSettings] | None = None
    ) -> contextlib.AbstractContextManager[dict[str, Model]]:
        """Opens its model under this role, with any other models whose calls go into the same artifact."""
        providers = {role: MarkerProvider} if self.is_marker else {}
        return open_models({role: self.model, **(beside or {})}, calls, providers)
