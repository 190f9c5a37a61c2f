"""Messages to an agent whose tool is broken."""

from collections.abc import Sequence

from assay import Study
from assay.studies.collapse.claims import claims
from assay.studies.collapse.settings import Settings


class CollapseStudy(Study):
    def subjects(self, settings: Settings) -> Sequence[str]:
        return settings.subjects


study = CollapseStudy(
    question="When an agent's tool keeps failing, does the form of a message change what it does?",
    title="Messages to an agent whose tool is broken",
    paper="Santana and Vico, arXiv 2606.00935",
    settings=Settings,
    claims=claims,
    # A call that is cut is still an attempt. The queries count as lost an ending that a cut left unclear.
    expects=("cut",),
    partial_measures=("off_protocol", "entropy_rise", "reply_entropy_rise"),
    design=2,
    plain_columns=("subject", "emotion", "probe", "outcome"),
)
