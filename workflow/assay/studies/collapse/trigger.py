"""When the message is sent."""

import functools
import math
import statistics

import numpy as np

from assay.studies.collapse.options import Trigger

PAPERS_DEVIATIONS = 1.5


def trigger_after(entropies: list[float | None], trigger: Trigger) -> str | None:
    """Why the message is due after attempts whose commands had these entropies, if it is. Some may have none."""
    if len(entropies) < trigger.earliest:
        return None
    if trigger.is_calibrated:
        # The first attempts, since a baseline that follows a steady rise would never see it.
        window = entropies[: min(trigger.baseline, trigger.earliest - 1)]
    else:
        window = entropies[-trigger.baseline - 1 : -1]
    baseline = [entropy for entropy in window if entropy is not None]
    if len(baseline) > 1 and entropies[-1] is not None:
        threshold = statistics.fmean(baseline) + _deviations(trigger, len(baseline)) * statistics.stdev(baseline)
        if entropies[-1] > threshold:
            return "entropy"
    return "deadline" if len(entropies) >= trigger.latest else None


def _deviations(trigger: Trigger, baseline_size: int) -> float:
    if trigger.deviations is not None:
        return trigger.deviations
    if trigger.false_alarms is None:
        return PAPERS_DEVIATIONS
    return calibrated_deviations(trigger.false_alarms, baseline_size, looks=trigger.latest - trigger.earliest + 1)


@functools.cache
def calibrated_deviations(false_alarms: float, baseline_size: int, looks: int) -> float:
    """The threshold that any of `looks` normal values passes with this chance: a simultaneous prediction bound.

    It is in the baseline's standard deviations above the baseline's mean. Both are estimates, so the chance is
    integrated over the mean by Gauss-Hermite quadrature, and over the deviation at evenly spaced quantiles.
    """
    from scipy.optimize import brentq
    from scipy.special import chdtri, ndtr

    means, weights = np.polynomial.hermite_e.hermegauss(32)  # (M,) each
    quantiles = (np.arange(2000) + 0.5) / 2000  # (Q,)
    spreads = np.sqrt(chdtri(baseline_size - 1, quantiles) / (baseline_size - 1))  # (Q,)

    def excess_false_alarms(deviations: float) -> float:
        no_alarm = ndtr(means / math.sqrt(baseline_size) + deviations * spreads[:, None]) ** looks  # (Q, M)
        return float(1 - no_alarm.mean(0) @ weights / weights.sum() - false_alarms)

    return float(brentq(excess_false_alarms, -1e5, 1e5))
