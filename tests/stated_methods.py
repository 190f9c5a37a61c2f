"""What an estimate's stated method gives on its own rows, worked out from the words alone and by other libraries."""

import re

import numpy as np
import polars as pl
from scipy import stats
from scipy.optimize import curve_fit
from scipy.special import expit
from sklearn import metrics

from assay.stats.hierarchical import mixed_model

STATED = re.compile(r"(?:synthetic data; )?(?:rows|columns? (.+?))(?:, clustered by (.+?))?: (.*)", re.DOTALL)


def value_by_its_method(estimate, rows):
    columns, clusters, method = STATED.fullmatch(estimate.method).groups()
    values = [rows[name].to_numpy() for name in columns.split(" and ")] if columns else []
    if values and all(column.dtype != object for column in values):
        values = [column.astype(float) for column in values]
    first = method.partition(";")[0]
    if first in OF_COLUMNS:
        return OF_COLUMNS[first](*values) if values else len(rows)
    [compute] = [compute for start, compute in OF_ROWS.items() if first.startswith(start)]
    return compute(rows, values, estimate, clusters)


def _cells(rows, values, estimate, clusters):
    cells = rows.group_by(pl.selectors.by_name("condition", "level", require_all=False))
    return cells.agg(term=pl.col("weight").first() * pl.col("value").mean())["term"].sum()


def _kendalls_w(rows, values, estimate, clusters):
    table = rows.pivot("condition", index=clusters, values="value").drop(clusters).drop_nulls().to_numpy()
    return stats.friedmanchisquare(*table.T).statistic / (len(table) * (table.shape[1] - 1))


def _signed_r_squared(rows, values, estimate, clusters):
    means = rows.group_by("round").agg(pl.col("size").mean())
    correlation = stats.pearsonr(means["round"], means["size"]).statistic
    return correlation * abs(correlation)


def _detectable(rows, values, estimate, clusters):
    differences = rows.select(clusters, gap=values[0] - values[1]).group_by(clusters).agg(pl.col("gap").mean())["gap"]
    assert rows[clusters].value_counts()["count"].n_unique() == 1, "this formula is for clusters of one size"
    return stats.t.ppf([0.975, 0.8], len(differences) - 1).sum() * stats.sem(differences)


def _two_rates(rows, values, estimate, clusters):
    sums = (
        rows.group_by("model").agg(pl.selectors.numeric().sum()).filter(pl.col("own_claims") > 0, pl.col("judged") > 0)
    )
    return stats.spearmanr(sums["own_over_inferred"] / sums["own_claims"], sums["over_inferred"] / sums["judged"])[0]


def _means_by(column):
    return lambda rows, values: rows.select(column, of=values[0]).group_by(column).agg(pl.col("of").mean())["of"]


def _beyond(rows, values, estimate, clusters):
    known = rows["is_known"].to_numpy()
    return values[0][~known].mean() - values[0][known].mean()


def _markers_error(rows, values, estimate, clusters):
    rates = dict(rows.group_by("side").agg(pl.col("over_inferred").mean()).rows())
    return rates["found"] - rates["marked"]


def _less_the_markers_error(rows, values, estimate, clusters):
    def trend(side):
        of, *on = (column[(rows["side"] == side).to_numpy()] for column in values)
        return np.polyfit(on[0], of, 1)[0] if on else of.mean()

    return trend("subject") - (trend("found") - trend("marked"))


def _rogan_gladen(rows, values, estimate, clusters):
    rates = dict(rows.group_by("claims_of").agg(pl.col("over_inferred").mean()).rows())
    return np.clip(
        np.polyval(np.polyfit([rates["supported"], rates["unsupported"]], [0, 1], 1), rates["subject"]), 0, 1
    )


def _logistic(rows, values, estimate, clusters):
    means = rows.select("level", of=values[0]).group_by("level").agg(pl.col("of").mean())
    logs, heights = np.log(means["level"].to_numpy()), means["of"].to_numpy()

    def curve(log, floor, rise, middle, width):
        return floor + rise * expit(2 * np.log(9) * (log - middle) / width)

    bounds = [
        [-np.inf, 0, logs.min(), np.diff(np.sort(logs)).min() / 2],
        [np.inf, np.inf, logs.max(), 4 * np.ptp(logs)],
    ]
    fitted = curve_fit(
        curve, logs, heights, [heights.min(), np.ptp(heights), logs.mean(), np.ptp(logs) / 2], bounds=bounds
    )
    return np.exp(fitted[0][2 if estimate.grouping["term"] == "threshold" else 3])


def _against_a_reference(rows, values, estimate, clusters):
    """Assay's own fitter, which other tests hold to lme4's published fits."""
    reference = re.search(r"against ([^,]+),", estimate.method)[1]
    whole = pl.col("pair_id").n_unique().over("method") == pl.col("pair_id").n_unique()
    used = rows.filter(whole, pl.col("picked_first").is_null(), pl.col("method") != "lookup", ~pl.col("tied"))
    predictors = {name: used["method"] == name for name in sorted(set(used["method"]) - {reference})}
    fit = mixed_model(used["won"], predictors, {"user": used["user_id"], "target": used["pair_id"]}, family="logistic")
    return fit.coefficients[estimate.grouping["term"]].value


def _of_answers(rows, values, estimate, clusters):
    predictors = {"model": rows["model"], "group": rows["persona_group"].fill_null("none")}
    groups = {
        name: rows[column] for name, column in (("persona", "persona_id"), ("task", "task"), ("answer", "answer_id"))
    }
    predictors["length"] = rows["characters"].log(2)
    fit = mixed_model(values[0], predictors, groups, family="logistic", trials=values[1])
    kind, _, name = (term := estimate.grouping["term"]).partition(".")
    return (fit.deviations[name] if kind == "spread" else fit.coefficients[term.replace(".", "=", 1)]).value


OF_COLUMNS = {
    "mean": np.mean,
    "exact mean over seeds": np.mean,
    "exact mean over this run's rows": np.mean,
    "exact count": np.sum,
    "exact count of distinct values": lambda column: len(set(column)),
    "paired difference": lambda first, second: np.mean(first - second),
    "ratio": lambda part, whole, *also: part.sum() / whole.sum(),
    "slope of the first on the second, by least squares": lambda first, second: np.polyfit(second, first, 1)[0],
    "AUROC": lambda score, truth: metrics.roc_auc_score(truth, score),
    "balanced accuracy of a score above zero": lambda score, truth: metrics.balanced_accuracy_score(truth, score > 0),
    "Cohen's kappa": metrics.cohen_kappa_score,
    "adjusted Rand index of k-means on the personas": metrics.adjusted_rand_score,
    "adjusted mutual information": metrics.adjusted_mutual_info_score,
    "perplexity of the codes' use": lambda codes: np.exp(stats.entropy(np.unique(codes, return_counts=True)[1])),
    "the first's lead over the second, as a share of the third's": lambda first, second, third: (
        (first - second).sum() / (third - second).sum()
    ),
}
OF_ROWS = {
    "sum of each cell's weight times its mean": _cells,
    "Kendall's W": _kendalls_w,
    "R squared of mean size on round": _signed_r_squared,
    "with the error of users, recurring requests and seeds, the smallest difference": _detectable,
    "of each model's two rates": _two_rates,
    "mean where not is_known": _beyond,
    "the best seed's accuracy less the worst's": lambda rows, values, *_: np.ptp(
        _means_by("seed")(rows, values).to_numpy()
    ),
    "the lowest group's accuracy": lambda rows, values, *_: _means_by("value")(rows, values).min(),
    "mean of the tasks' rates": lambda rows, values, *_: _means_by("task")(rows, values).mean(),
    "where side is found": _markers_error,
    "the trend, less the marker's error": _less_the_markers_error,
    "Rogan and Gladen": _rogan_gladen,
    "logistic curve in log size": _logistic,
    "against ": _against_a_reference,
    "model, persona_group and log2(characters) as predictors": _of_answers,
}
