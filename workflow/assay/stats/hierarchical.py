"""Mixed models with crossed random intercepts, linear or logistic, with an interval for each of their terms.

The method is that of R's lme4, because statsmodels' variational fit gives standard errors several times too small.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from assay.stats.inputs import Codes, Floats, as_codes, as_numbers, count
from assay.stats.means import describe_t, with_t_test
from assay.stats.mixed_fit import Fit, fit_linear, fit_logistic
from assay.stats.random_effects import RandomEffects
from assay.stats.result import Method, Result

SINGULAR = 1e-4
"""A deviation below this, beside the residual's in a linear model, is taken to be zero."""


@dataclass(frozen=True)
class MixedFit:
    status: Literal["ok", "singular", "failed"]
    method: str
    coefficients: dict[str, Result] = field(default_factory=dict)
    """On the logit scale, if logistic. A text predictor gives "name=level", against its first level in sorted order."""
    deviations: dict[str, Result] = field(default_factory=dict)
    """The variance components, as a standard deviation for each grouping, and "residual" if linear."""
    shrunken: dict[str, dict[Any, Result]] = field(default_factory=dict)
    """Each level's outcome at the average of the predictors, drawn towards the others as far as its data are thin."""
    deviance: float | None = None


def mixed_model(
    outcome: ArrayLike,
    predictors: Mapping[str, ArrayLike],
    groups: Mapping[str, ArrayLike],
    *,
    family: Literal["linear", "logistic"] = "linear",
    trials: ArrayLike | None = None,
    confidence: float = 0.95,
) -> MixedFit:
    """With `trials`, a logistic model's outcome counts successes. A failed fit has no numbers."""
    y = as_numbers(outcome)
    sizes = np.ones(len(y)) if trials is None else as_numbers(trials, len(y))
    if family not in ("linear", "logistic") or not groups:
        raise ValueError('a mixed model is "linear" or "logistic", and needs at least one grouping')
    if family == "logistic" and ((y < 0) | (y > sizes) | (sizes < 1) | (y % 1 != 0)).any():
        raise ValueError("a logistic model's outcome is 0 or 1, or a count of its row's trials")
    columns = _design(predictors, len(y))
    codes = {name: as_codes(labels) for name, labels in groups.items()}
    method = Method(f"{family} mixed model with random intercepts for {' and '.join(groups)}")
    design = np.column_stack(list(columns.values()))
    if isinstance(fit := _fit(y, sizes, design, codes, family), str):
        return MixedFit("failed", Method(method.name, missing=f"failed: {fit}"))
    residual = 1 / math.sqrt(fit.weights[0]) if family == "linear" else 1
    deviations = {
        name: float(deviation) if deviation > SINGULAR * residual else 0.0
        for name, deviation in zip(codes, fit.deviations, strict=True)
    }
    caveat = ""
    if is_singular := not all(deviations.values()):
        least_varied = min(deviations, key=deviations.__getitem__)
        caveat = f"singular: the variance for {least_varied} is estimated at zero, so the intervals may be too narrow"
        method = method.with_detail(caveat)
    fewest_levels = min(map(count, codes.values()))
    coefficients = {}
    for index, name in enumerate(columns):
        value, se = float(fit.coefficients[index]), float(fit.se[index])
        df = _between_df(columns[name], columns, codes) if fit.df is None else float(fit.df[index])
        wald = method.with_detail(f"Wald {describe_t(df)}" if df else "Wald z")
        estimate = Result(value, len(y), fewest_levels, wald, caveat=caveat)
        coefficients[name] = with_t_test(estimate, se=se, df=df, confidence=confidence)
    if family == "linear":
        deviations["residual"] = residual
    effects = RandomEffects(
        design=design,
        codes=codes,
        deviations=deviations,
        weights=fit.weights,
        method=method,
        confidence=confidence,
    )
    shrunken = {
        name: effects.shrunken(name, np.asarray(groups[name]), fit.coefficients, modes, family == "logistic")
        for name, modes in zip(codes, fit.effects, strict=True)
    }
    return MixedFit(
        status="singular" if is_singular else "ok",
        method=method,
        coefficients=coefficients,
        deviations=effects.components(),
        shrunken=shrunken,
        deviance=fit.deviance,
    )


def _design(predictors: Mapping[str, ArrayLike], rows: int) -> dict[str, Floats]:
    """Returns the design matrix's columns by name. A text predictor gives one for each level but its first."""
    columns = {"intercept": np.ones(rows)}
    for name, predictor in predictors.items():
        if (values := np.asarray(predictor)).dtype.kind in "biuf":
            columns[name] = as_numbers(values, rows)
        else:
            columns |= {f"{name}={level}": as_numbers(values == level, rows) for level in np.unique(values)[1:]}
    return columns


def _fit(y: Floats, sizes: Floats, design: Floats, codes: dict[str, Codes], family: str) -> Fit | str:
    """Returns the fit, or the reason that there is none."""
    for name, levels in codes.items():
        if count(levels) < 2 or (family == "linear" and count(levels) == len(y)):
            return f"{name} needs two or more levels, and in a linear model some with several rows"
    if np.ptp(y / sizes) == 0:
        return "the outcome never varies"
    if np.linalg.matrix_rank(design) < design.shape[1]:
        return "some predictors are constant, or repeat each other"
    groupings = list(codes.values())
    try:
        with np.errstate(all="ignore"):
            fit = fit_linear(y, design, groupings) if family == "linear" else fit_logistic(y, sizes, design, groupings)
    except (np.linalg.LinAlgError, ValueError):
        return "it did not converge"
    if family == "logistic" and (fit.se * [column.std() or 1 for column in design.T]).max() > 25:
        return "the predictors or the groups separate the outcomes, so some effect has no finite estimate"
    if not fit.converged or not (np.isfinite(fit.se).all() and (fit.se > 0).all()):
        return "it did not converge"
    return fit


def _between_df(column: Floats, columns: dict[str, Floats], codes: dict[str, Codes]) -> float | None:
    """A predictor that is constant within a grouping's levels is known only as well as the levels are many."""

    def is_constant_within(values: Floats, levels: Codes) -> bool:
        return bool(np.allclose(values, (np.bincount(levels, values) / np.bincount(levels))[levels]))

    counts = [
        count(levels) - sum(is_constant_within(other, levels) for other in columns.values())
        for levels in codes.values()
        if is_constant_within(column, levels)
    ]
    return float(max(1, min(counts))) if counts else None
