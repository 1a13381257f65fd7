import sys

import numpy as np
from scipy import optimize

from .losses import response
from .settings import ANCHOR, BOOSTS, CLASSES, FEATURES, GROUP, POSITIVE, SOFTMAX, TARGET, WEIGHT


def usable(rows):
    rows = rows.dropna(subset=[TARGET, GROUP or TARGET])
    if not (weights(rows) >= 0).all():
        sys.exit(f"Give every row a weight of 0 or more in {WEIGHT!r}.")
    return rows[weights(rows)[:, 0] > 0]


def weights(rows):
    return rows[[WEIGHT]].to_numpy() if WEIGHT else np.ones((len(rows), 1))


def labels(rows):
    """Labels, scores and offsets have a column for each class of a softmax, or else one."""
    y = rows[[TARGET]].to_numpy()
    if not CLASSES:
        return y
    return 1.0 * (y == (np.arange(len(CLASSES)) if SOFTMAX else CLASSES.index(POSITIVE)))


def boosted():
    """1 for the score that boosts push, and 0 for the others."""
    return 1.0 * np.array([name == POSITIVE for name in CLASSES] if SOFTMAX else [True])


def total(function, rows):
    return function(rows)


def strengths():
    """Each boost by its lever: a feature, and a level or None."""
    return {
        (name, level): strength
        for name, boost in BOOSTS.items()
        for level, strength in (boost.items() if isinstance(boost, dict) else [(None, boost)])
    }


def values(rows, levers):
    x = np.empty((len(rows), len(levers)))
    for k, (name, level) in enumerate(levers):
        x[:, k] = rows[name] if level is None else rows[name] == FEATURES[name].index(level)
        x[rows[name].isna(), k] = np.nan
    return x


def means(training, levers):
    def sums(rows):
        x, w = values(rows, levers), weights(rows)
        return np.nansum([w * x, w * ~np.isnan(x)], 1)

    return np.divide(*total(sums, training))


def offset_function(training):
    """The offset is the sum of boost * (x - anchor). A missing x counts as the mean."""
    boosts = strengths()
    mean = means(training, boosts)

    def offset(rows):
        x = np.nan_to_num(values(rows, boosts) - mean) + (ANCHOR == "zero") * mean
        return np.outer(x @ list(boosts.values()), boosted())

    return offset


def root(rising):
    reach = 1.0
    while rising(-reach) > 0 or rising(reach) < 0:
        reach *= 2
    return optimize.brentq(rising, -reach, reach, maxiter=1000)


def anchored(predict, training):
    """Adds the constant that brings the mean response back to the labels' mean."""
    if ANCHOR == "zero" or not any(strengths().values()):
        return predict
    parts = each(lambda rows: (predict(rows), labels(rows), weights(rows)), training)

    def excess(shift, score, y, w):
        return np.sum(w * boosted() * (response(score + shift * boosted()) - y))

    shift = root(lambda shift: total(lambda part: excess(shift, *part), parts))
    return lambda rows: predict(rows) + shift * boosted()


def anchored_for_score(predict, training):
    """Only a probability or a count has a rate to keep."""
    return predict


def each(function, rows):
    return function(rows)
