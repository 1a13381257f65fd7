"""Held-out metrics of XGBoost and LightGBM at FeatureBoost's default settings."""

import lightgbm
import numpy as np
import xgboost
from references import metric, rows_of
from serve import serve

OBJECTIVES = {
    "squared": ("reg:squarederror", "l2"),
    "absolute": ("reg:absoluteerror", "l1"),
    # Their Poisson objectives inflate the hessian, which in effect lowers the learning rate.
    # Tweedie's with a power of 1 is the same loss without that.
    "poisson": ("reg:tweedie", "tweedie"),
    "logistic": ("binary:logistic", "binary"),
    "softmax": ("multi:softprob", "multiclass"),
    "pairwise": ("rank:pairwise", "lambdarank"),
    "lambdarank": ("rank:ndcg", "lambdarank"),
}

data = {}


def load(x, is_category, y, groups):
    data.update(x=rows_of(x), is_category=is_category, y=np.array(y, dtype=float))
    data["groups"] = None if groups is None else np.array(groups)


def with_xgboost(objective, shared, training, held):
    def matrix(rows):
        types = ["c" if flag else "q" for flag in data["is_category"]]
        groups = None if data["groups"] is None else data["groups"][rows]
        shape = {"feature_types": types, "enable_categorical": True}
        return xgboost.DMatrix(data["x"][rows], data["y"][rows], qid=groups, **shape)

    settings = {"objective": objective, "nthread": 1, **shared}
    return xgboost.train(settings, matrix(training), 100).predict(matrix(held))


def with_lightgbm(objective, shared, training, held):
    groups = data["groups"]
    rows = lightgbm.Dataset(
        data["x"][training],
        data["y"][training],
        group=None if groups is None else np.unique(groups[training], return_counts=True)[1],
        categorical_feature=np.flatnonzero(data["is_category"]).tolist(),
    )
    # Neither FeatureBoost nor XGBoost asks for a number of rows in a bin or a leaf.
    no_row_counts = {"min_data_in_bin": 1, "min_data_in_leaf": 0}
    settings = {"objective": objective, "num_leaves": 16, "verbose": -1, **no_row_counts}
    return lightgbm.train({**settings, **shared}, rows, 100).predict(data["x"][held])


def rival_metrics(name, loss, classes, max_step, held):
    y, groups = data["y"], data["groups"]
    training = np.setdiff1d(np.arange(len(y)), held)
    if groups is not None:
        training, held = (sorted(rows, key=groups.__getitem__) for rows in (training, held))
    shared = {"max_depth": 4, "learning_rate": 0.1, "reg_lambda": 1, "min_child_weight": 1}
    shared["max_delta_step"] = max_step
    if loss == "poisson":
        shared["tweedie_variance_power"] = 1
    if classes > 2:
        loss, shared["num_class"] = "softmax", classes
    held_groups = None if groups is None else groups[held]
    return [
        metric(name, y[held], train(objective, shared, training, held), None, held_groups)
        for train, objective in zip((with_xgboost, with_lightgbm), OBJECTIVES[loss], strict=True)
    ]


serve(globals())
