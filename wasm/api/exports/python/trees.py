import itertools

import numpy as np
import xgboost as xgb

from .boost import anchored, boosted, labels, offset_function, root, total, weights
from .losses import derivatives, influence
from .settings import (
    DEPTH,
    FEATURES,
    GAIN_SCALE,
    GROUP,
    L2,
    LEARNING_RATE,
    MAX_STEP,
    MIN_LEAF_WEIGHT,
    MONOTONE,
    ROUNDS,
    SEED,
    SOFTMAX,
    STEP,
    SUBSAMPLE,
)


def train(training):
    """Returns a function from rows to scores."""
    offset = offset_function(training)
    start = best_constant(offset, training)
    mean_weight = total(lambda rows: weights(rows).sum(), training) / total(len, training)

    def arrays(rows):
        return {
            "data": rows[list(FEATURES)].to_numpy(),
            "label": labels(rows),
            # Tiny weights could never fill a leaf.
            "weight": weights(rows)[:, 0] / (mean_weight if mean_weight < 0.1 else 1),
            "base_margin": signs() * (start - offset(rows)),
            # qid would need sorted rows, and one weight for a whole group.
            "label_lower_bound": rows[GROUP].factorize()[0] if GROUP else np.zeros(len(rows)),
        }

    booster = grow(arrays, training)

    def predict(rows):
        data = xgb.DMatrix(rows[list(FEATURES)].to_numpy(), **schema())
        return start + signs() * booster.predict(data).reshape(len(rows), len(start))

    return anchored(predict, training)


def best_constant(offset, training):
    start = np.zeros(1)
    if SOFTMAX:
        start = np.log(
            total(lambda rows: np.sum(weights(rows) * labels(rows), 0), training) + 1e-12
        )

    def slope(shift, rows):
        score = start + shift * boosted() - offset(rows)
        return np.sum(derivatives(labels(rows), score, weights(rows), None)[0] * boosted())

    start += root(lambda shift: total(lambda rows: slope(shift, rows), training)) * boosted()
    return start - start.mean() if SOFTMAX else start


def best_constant_for_pairs(offset, training):
    return np.zeros(1)


def best_constant_for_adaboost(offset, training):
    return np.zeros(1)


def signs():
    """A constraint holds the other classes the opposite way, so their trees are negated."""
    return 2 * boosted() - 1 if MONOTONE else 1


def schema():
    types = ["c" if isinstance(kind, list) else "q" for kind in FEATURES.values()]
    return {"feature_types": types, "enable_categorical": True}


def parameters():
    return {
        "max_depth": DEPTH,
        "eta": LEARNING_RATE,
        "lambda": L2 * GAIN_SCALE,
        "min_child_weight": MIN_LEAF_WEIGHT * GAIN_SCALE,
        "max_delta_step": MAX_STEP,
        "monotone_constraints": tuple(MONOTONE.get(name, 0) for name in FEATURES),
        "max_cat_to_onehot": 1,
        "max_cat_threshold": 255,
        "base_score": 0,
    } | overrides()


def overrides():
    return {}


def overrides_for_robust():
    return {"lambda": 0}


def overrides_for_adaboost():
    return {"min_child_weight": 0}


def grow(arrays, training):
    data = xgb.DMatrix(**arrays(training), **schema())
    return xgb.train(parameters(), data, ROUNDS, obj=objective(parameters()))


def grow_for_additive(arrays, training):
    data = xgb.DMatrix(**arrays(training), **schema())
    one_feature = parameters() | {"colsample_bytree": 1e-9}
    turns = itertools.cycle(1e9 * np.eye(len(FEATURES)))
    step = objective(one_feature)

    def take_turn(margin, data):
        data.set_info(feature_weights=next(turns))
        return step(margin, data)

    return xgb.train(one_feature, data, ROUNDS * len(FEATURES), obj=take_turn)


def objective(settings):
    random = np.random.default_rng(SEED)

    def step(margin, data):
        shape = data.num_row(), len(boosted())
        y, score = data.get_label().reshape(shape), signs() * margin.reshape(shape).astype(float)
        w, groups = data.get_weight()[:, None], data.get_float_info("label_lower_bound")
        gradient, hessian = derivatives(y, score, w, groups)
        drawn = GAIN_SCALE * (random.random(w.shape) < SUBSAMPLE)
        hessian = np.broadcast_to(w if STEP == "gradient" else hessian, shape)
        return refit(settings, data, y - score, drawn * signs() * gradient, drawn * hessian)

    return step


def refit(settings, data, residual, gradient, hessian):
    return gradient, hessian


def refit_for_robust(settings, data, residual, gradient, hessian):
    """Finds each leaf's best value on a trial tree, for the real tree to copy."""
    trial = xgb.train(
        settings | {"lambda": L2 * GAIN_SCALE}, data, 1, obj=lambda *_: (gradient, hessian)
    )
    leaves = trial.predict(data, pred_leaf=True).ravel()
    pull, best = influence(residual, hessian), np.zeros_like(residual)
    for leaf in np.unique(leaves):
        r, w = residual[leaves == leaf], hessian[leaves == leaf]
        best[leaves == leaf] = root(lambda value, r=r, w=w: -np.sum(w * pull(r - value)))
    return -best * hessian, hessian


def refit_for_adaboost(settings, data, residual, gradient, hessian):
    """Finds the votes and beta of a trial tree, for the real tree to copy."""
    trial = xgb.train(settings, data, 1, obj=lambda *_: (gradient, hessian))
    change = trial.predict(data, output_margin=True) - data.get_base_margin()
    votes = np.where(change > 0, 1, -1)[:, None]
    error = hessian[votes * gradient > 0].sum() / hessian.sum() or 0.5 / (len(votes) + 1)
    return -votes * np.log((1 - error) / error) / 2 * hessian, hessian
