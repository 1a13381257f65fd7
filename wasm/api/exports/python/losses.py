import numpy as np
from scipy import special

from .settings import HUBER_DELTA, QUANTILE


def response(score):
    return special.expit(score)


def response_for_doubled_sigmoid(score):
    return special.expit(2 * score)


def response_for_softmax(score):
    return special.softmax(score, 1)


def response_for_poisson(score):
    return np.exp(np.minimum(score, 60))


def derivatives(y, score, w, groups):
    return w * (score - y), w


def derivatives_for_sigmoid(y, score, w, groups):
    p = response(score)
    return w * (p - y), w * p * (1 - p)


def derivatives_for_softmax(y, score, w, groups):
    p = response(score)
    return w * (p - y), 2 * w * p * (1 - p)


def derivatives_for_poisson(y, score, w, groups):
    return w * (response(score) - y), w * response(score)


def derivatives_for_doubled_sigmoid(y, score, w, groups):
    hessian = w * np.exp(np.minimum((1 - 2 * y) * score, 60))
    return (1 - 2 * y) * hessian, hessian


def derivatives_for_adaboost(y, score, w, groups):
    hessian = w.sum() * special.softmax(np.log(w) + (1 - 2 * y) * score)
    return (1 - 2 * y) * hessian, hessian


def derivatives_for_hinge(y, score, w, groups):
    return w * (1 - 2 * y) * ((2 * y - 1) * score < 1), w


def derivatives_for_squared_hinge(y, score, w, groups):
    hessian = 2 * w * ((2 * y - 1) * score < 1)
    return hessian * (score + 1 - 2 * y), hessian


def derivatives_for_robust(y, score, w, groups):
    return -w * influence(y - score, w)(y - score), w


def influence(residual, w):
    return np.sign


def influence_for_quantile(residual, w):
    return lambda r: QUANTILE * (r > 0) + (QUANTILE - 1) * (r < 0)


def influence_for_huber(residual, w):
    size = np.abs(residual)
    delta = HUBER_DELTA or np.quantile(size, 0.9, weights=w, method="inverted_cdf") or size.max()
    return lambda r: np.clip(r, -delta, delta)


def derivatives_for_pairs(y, score, w, groups):
    order = np.argsort(groups, kind="stable")
    queries = np.split(order, np.flatnonzero(np.diff(groups[order])) + 1)
    queries = [rows for rows in queries if np.ptp(y[rows]) > 0]
    size, gains = np.mean([len(rows) for rows in queries]), y - min(0, y.min())
    gradient, hessian = np.zeros_like(score), np.zeros_like(score)
    for rows in queries:
        wrong = special.expit(score[rows].T - score[rows])
        pull = w[rows] * w[rows].T * stakes(gains[rows], score[rows], size) * wrong
        curve = pull * (1 - wrong)
        gradient[rows, 0] = pull.sum(0) - pull.sum(1)
        hessian[rows, 0] = curve.sum(0) + curve.sum(1)
    return gradient, hessian


def stakes(gain, score, size):
    return gain > gain.T


def stakes_for_lambdarank(gain, score, size):
    """What swapping each pair does to NDCG, times the mean size of a group."""
    discount = 1 / np.log2(2 + np.lexsort((-gain, -score), 0).argsort(0))
    best = np.sum(-np.sort(-gain, 0) * -np.sort(-discount, 0))
    return size * np.maximum(gain - gain.T, 0) * np.abs(discount - discount.T) / best
