"""Intervals for a fitted mixed model's variance components and levels, from Henderson's mixed model equations."""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import chdtri, expit

from assay.stats.inputs import Codes, Floats, count
from assay.stats.means import critical_value
from assay.stats.result import Result

MOST_LEVELS = 5_000
"""The equations are inverted whole."""
NEGLIGIBLE = 1e-6


class RandomEffects:
    def __init__(
        self,
        design: Floats,
        codes: dict[str, Codes],
        deviations: dict[str, float],
        weights: Floats,
        method: str,
        confidence: float,
    ) -> None:
        self.design, self.codes, self.deviations, self.method, self.confidence = (
            design,
            codes,
            deviations,
            method,
            confidence,
        )
        rows, fixed = design.shape
        edges = np.cumsum([fixed, *map(count, codes.values())])
        self.spans = {name: slice(start, end) for name, start, end in zip(codes, edges[:-1], edges[1:], strict=True)}
        self.covariance: Floats | None = None
        """Of the coefficients and of each level's effect in units of its grouping's deviation."""
        if edges[-1] - fixed <= MOST_LEVELS:
            levels = [
                sparse.csr_array((np.full(rows, deviations[name]), (np.arange(rows), own)))
                for name, own in codes.items()
            ]
            everything = sparse.hstack([sparse.csr_array(design), *levels])
            precision = (everything.T @ sparse.diags_array(weights) @ everything).toarray()
            self.covariance = np.linalg.inv(precision + np.diag(np.arange(edges[-1]) >= fixed))

    def components(self) -> dict[str, Result]:
        spreads = self._spread_of_log_variances()
        results = {}
        for name, deviation in self.deviations.items():
            sizes = len(self.design), count(self.codes[name]) if name in self.codes else len(self.design)
            if (spread := spreads.get(name, 0)) <= 0 or spread > 4:
                reason = (
                    "too many levels" if self.covariance is None else "the data cannot tell this variance from zero"
                )
                results[name] = Result(deviation, *sizes, f"{self.method}; standard deviation; no interval: {reason}")
                continue
            df, tails = 2 / spread, np.array([1 - self.confidence, 1 + self.confidence]) / 2
            low, high = map(float, deviation * np.sqrt(df / chdtri(df, tails)))
            method = f"{self.method}; standard deviation, with Satterthwaite's chi-squared interval"
            results[name] = Result(deviation, *sizes, method, deviation * spread**0.5 / 2, low, high, df=df)
        return results

    def shrunken(
        self, name: str, labels: np.ndarray, coefficients: Floats, modes: Floats, logistic: bool
    ) -> dict[Any, Result]:
        centre, codes, span, fixed = (
            self.design.mean(0),
            self.codes[name],
            self.spans[name],
            slice(self.design.shape[1]),
        )
        values, scale = centre @ coefficients + modes, expit if logistic else np.asarray
        levels, sizes = labels[np.unique(codes, return_index=True)[1]].tolist(), np.bincount(codes).tolist()
        ends: list[Any] = [(None, None)] * len(levels)
        method = f"{self.method}; shrunken estimate; no interval: too many levels"
        if self.covariance is not None:
            deviation, covariance = self.deviations[name], self.covariance
            variance = centre @ covariance[fixed, fixed] @ centre + 2 * deviation * covariance[span, fixed] @ centre
            reach = critical_value(self.confidence, len(levels) - 1) * np.sqrt(
                variance + deviation**2 * covariance.diagonal()[span]
            )
            ends = scale(np.column_stack([values - reach, values + reach])).tolist()
            method = f"{self.method}; shrunken estimate, with an interval that takes the variances as known"
        return {
            level: Result(value, size, len(levels), method, low=low, high=high)
            for level, value, size, (low, high) in zip(levels, scale(values).tolist(), sizes, ends, strict=True)
        }

    def _spread_of_log_variances(self) -> dict[str, float]:
        """The diagonal of the inverse of the expected information."""
        if self.covariance is None:
            return {}
        rows, fixed = self.design.shape
        learned = np.eye(len(self.covariance)) - self.covariance
        spans = {name: span for name, span in self.spans.items() if np.trace(learned[span, span]) > NEGLIGIBLE}
        information = np.array([[np.sum(learned[a, b] ** 2) for b in spans.values()] for a in spans.values()]).reshape(
            len(spans), len(spans)
        )
        names = list(spans)
        if "residual" in self.deviations:
            traces = np.array([np.trace(learned[span, span]) for span in spans.values()])
            shared = (traces - information.sum(1))[:, None]
            own = rows - fixed - 2 * traces.sum() + information.sum()
            information, names = np.block([[information, shared], [shared.T, own]]), [*names, "residual"]
        if not names or np.linalg.matrix_rank(information) < len(names):
            return {}
        return dict(zip(names, np.linalg.inv(information / 2).diagonal().tolist(), strict=True))
