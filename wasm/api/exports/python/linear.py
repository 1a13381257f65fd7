import numpy as np
import pandas as pd
from sklearn import linear_model, svm

from .boost import anchored, boosted, labels, means, strengths, values, weights
from .settings import ANCHOR, FEATURES, GROUP, L2, OTHERS, SOFTMAX


def train_for_linear(training):
    """Returns a function from rows to scores. A boost raises its weight and moves no other."""
    names = list(FEATURES)
    categories = {name: kind for name, kind in FEATURES.items() if isinstance(kind, list)}
    levers = [(name, level) for name in names for level in categories.get(name, [None])]
    w, x = weights(training), values(training, levers)
    mean = np.append(means(training, levers), np.average(training[names].isna(), 0, w[:, 0]))

    def design(rows):
        """Numbers, levels and whether each feature is missing, less their means."""
        gaps = rows[names].isna()
        seen = {name: rows[name].where(rows[name].isin(training[name])) for name in categories}
        return np.nan_to_num(
            np.hstack([values(pd.DataFrame({**rows, **seen}), levers), gaps]) - mean
        )

    scale, boost = np.ones_like(mean), np.zeros_like(mean)
    for k, (name, level) in enumerate(levers):
        boost[k] = strengths().get((name, level), 0)
        if level is None and training[name].nunique() > 1:
            scale[k] = np.sqrt(
                np.nansum(w[:, 0] * (x[:, k] - mean[k]) ** 2) / w[training[name].notna()].sum()
            )

    shift = np.outer(boost * scale, boosted())
    slopes, intercept = solve(examples(design(training) / scale, training), levers, shift)
    slopes = (slopes + shift) / scale[:, None]
    if ANCHOR == "zero" and OTHERS == "keep":
        intercept = intercept + mean @ boost * boosted()
    intercept = settle(intercept - mean @ slopes) + mean @ slopes
    return anchored(lambda rows: design(rows) @ slopes + intercept, training)


def settle(intercept):
    return intercept - intercept.mean() if SOFTMAX else intercept


def settle_for_rank_svm(intercept):
    return 0


def examples(x, rows):
    return x, labels(rows), weights(rows)


def examples_for_rank_svm(x, rows):
    """Each pair's difference, both ways round, at half its weight."""
    y, w = labels(rows), weights(rows)
    groups = rows.groupby(GROUP).indices.values() if GROUP else [np.arange(len(y))]
    better, worse = np.vstack([group[np.argwhere(y[group] > y[group].T)] for group in groups]).T
    x, w = x[better] - x[worse], w[better] * w[worse] / 2
    return np.vstack([x, -x]), np.repeat([[1], [0]], len(x), 0), np.vstack([w, w])


def solve(data, levers, shift):
    x, y, w = data
    fitted = estimator().fit(x, y.argmax(1) if SOFTMAX else y[:, 0], sample_weight=w[:, 0])
    return np.atleast_2d(fitted.coef_).T, fitted.intercept_


def estimator():
    return linear_model.Ridge(L2) if L2 else linear_model.LinearRegression(tol=1e-10)


def estimator_for_logistic():
    return linear_model.LogisticRegression(
        C=1 / L2 if L2 else np.inf, solver="newton-cg", tol=1e-10
    )


def estimator_for_squared_hinge():
    # LinearSVC penalises the intercept, unless its column is large.
    return svm.LinearSVC(C=1 / L2, dual=False, intercept_scaling=1000, tol=1e-12)
