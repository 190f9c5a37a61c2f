"""What finds claims or classes them: the marker, or a chat model."""

from assay import ModelSettings, Section

MARKER = "marker"
ENCODER, REVISION = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
"""The marker's heads were trained on this model's states, and fit no other."""


class Instrument(Section):
    """An extractor or a judge, as a stage gets it."""

    name: str
    model: ModelSettings

    @property
    def is_marker(self) -> bool:
        return self.name == MARKER
