import numpy as np
from scipy import optimize, special

from .boost import boosted, strengths
from .settings import L2, MONOTONE, OTHERS


def solve_for_scipy(data, levers, shift):
    """Returns the weights less their boosts. Unlike scikit-learn, it can bound and hold them."""
    signs, held = np.zeros_like(shift), np.zeros_like(shift, bool)
    pushed = {name for (name, _), strength in strengths().items() if strength}
    for k, (name, _) in enumerate(levers):
        signs[k], held[k] = MONOTONE.get(name, 0) * (2 * boosted() - 1), name in pushed
    low, high = np.where(signs > 0, 0, -np.inf), np.where(signs < 0, 0, np.inf)
    if OTHERS == "keep":
        return minimise(*data, 0, low - shift, high - shift)
    fixed = np.clip(minimise(*data, 0, low, high)[0], low - shift, high - shift)
    return minimise(*data, data[0] @ shift, *np.where(held, fixed, [low, high]))


def minimise(x, y, w, offset, low, high):
    x = np.hstack([x, np.ones_like(w)])
    free = np.full_like(low[:1], np.inf)
    bounds = optimize.Bounds(np.append(low, -free), np.append(high, free))
    penalty = np.append(np.full(len(low), L2), 0)[:, None]

    def objective(flat, width):
        slopes = flat.reshape(len(penalty), -1)
        value, slope = loss(y, x @ slopes + offset, width)
        value = np.sum(w * value) + np.sum(penalty * slopes**2) / 2
        return value, (x.T @ (w * slope) + penalty * slopes).ravel()

    flat, options = np.zeros_like(bounds.lb), {"ftol": 0, "gtol": 0, "maxcor": 50}
    for width in np.logspace(0, -6, 7):
        flat = optimize.minimize(
            objective, flat, width, "L-BFGS-B", True, bounds=bounds, options=options
        ).x
    slopes = flat.reshape(len(penalty), -1)
    return slopes[:-1], slopes[-1]


def loss(y, score, width):
    return (score - y) ** 2 / 2, score - y


def loss_for_sigmoid(y, score, width):
    return np.logaddexp(0, score) - y * score, special.expit(score) - y


def loss_for_softmax(y, score, width):
    return -y * special.log_softmax(score, 1), special.softmax(score, 1) - y


def loss_for_hinge(y, score, width):
    """Its corner is rounded over `width`."""
    shortfall = 1 - (2 * y - 1) * score
    pull = np.clip(shortfall / width, 0, 1)
    return pull * (shortfall - pull * width / 2), (1 - 2 * y) * pull


def loss_for_squared_hinge(y, score, width):
    shortfall = np.maximum(1 - (2 * y - 1) * score, 0)
    return shortfall**2, (2 - 4 * y) * shortfall
