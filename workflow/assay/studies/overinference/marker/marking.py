"""Answers `Mark` requests with the encoder and the heads."""

from assay.models.requests import Mark, Response
from assay.pipeline.context import Progress
from assay.studies.overinference.classes import CLASSES, support_in
from assay.studies.overinference.marker.encoder import Encoder
from assay.studies.overinference.marker.heads import Heads


class Marker:
    def __init__(self, encoder: Encoder, heads: Heads) -> None:
        self.encoder, self.heads = encoder, heads

    def mark(self, requests: list[Mark], progress: Progress) -> list[Response]:
        responses = []
        for request in requests:
            spans = [
                {"start": start, "end": end, "probabilities": probabilities}
                for (start, end), probabilities in self._classed_spans(request).items()
            ]
            responses.append({"spans": spans})
            progress.advance()
        return responses

    def _classed_spans(self, request: Mark) -> dict[tuple[int, int], dict[str, float]]:
        """Of a long premise, the latest part that supports a claim decides its class, or else the last part."""
        classed: dict[tuple[int, int], dict[str, float]] = {}
        for part, encoding in enumerate(self.encoder.read(request.premise, request.text)):
            if part == 0:
                unsupported = [(0, len(request.text))] if request.is_one_claim else self.heads.find(encoding)
            for span in unsupported:
                probabilities = dict(zip(CLASSES, self.heads.class_probabilities(encoding, span), strict=True))
                if part == 0 or support_in(probabilities) >= 0.5:
                    classed[span] = probabilities
            if not (unsupported := [span for span in unsupported if support_in(classed[span]) < 0.5]):
                break
        return classed
