"""XGBoost and LightGBM at the settings that match FeatureBoost's resolved options."""

from dataclasses import dataclass

import lightgbm
import numpy as np
import xgboost
from references import metric, rows_of
from serve import serve

OBJECTIVES = {
    "squared": ("reg:squarederror", "l2"),
    "absolute": ("reg:absoluteerror", "l1"),
    "huber": ("reg:pseudohubererror", "huber"),
    "quantile": ("reg:quantileerror", "quantile"),
    # Their Poisson objectives inflate the hessian, which in effect lowers the learning rate.
    # Tweedie's with a power of 1 is the same loss without that.
    "poisson": ("reg:tweedie", "tweedie"),
    "logistic": ("binary:logistic", "binary"),
    "softmax": ("multi:softprob", "multiclass"),
    "pairwise": ("rank:pairwise", "lambdarank"),
    "lambdarank": ("rank:ndcg", "lambdarank"),
}


@dataclass
class Rows:
    """Categories and classes are indices. To train, the rows must be in order of group."""

    x: np.ndarray
    y: np.ndarray
    is_category: list[bool]
    classes: int
    groups: np.ndarray | None

    def take(self, rows):
        groups = None if self.groups is None else self.groups[rows]
        return Rows(self.x[rows], self.y[rows], self.is_category, self.classes, groups)


def translate(rows, options):
    """The objectives of both libraries, the settings that they spell alike, and their rounds."""
    loss, rounds = options["loss"], options["rounds"]
    shared = {
        "max_depth": options["depth"],
        "learning_rate": options["learningRate"],
        "reg_lambda": options["l2"],
        "min_child_weight": options["minLeafWeight"],
        "max_delta_step": options.get("maxStep", 0),
    }
    if loss == "poisson":
        shared["tweedie_variance_power"] = 1
    if rows.classes > 2:
        loss, shared["num_class"] = "softmax", rows.classes
    if options["model"] == "additive":
        # A round of ours has a tree for each feature.
        rounds *= rows.x.shape[1]
        shared["interaction_constraints"] = [[feature] for feature in range(rows.x.shape[1])]
    return OBJECTIVES[loss], shared, rounds


def train_xgboost(rows, options, threads=1):
    """Returns a function that predicts."""
    (objective, _), settings, rounds = translate(rows, options)
    settings.update(objective=objective, nthread=threads)
    if options["model"] == "additive":
        settings["interaction_constraints"] = str(settings["interaction_constraints"])
    if options["loss"] == "huber":
        settings["huber_slope"] = options["huberDelta"]
    if options["loss"] == "quantile":
        settings["quantile_alpha"] = options["quantile"]
    types = ["c" if flag else "q" for flag in rows.is_category]
    shape = {"feature_types": types, "enable_categorical": True, "nthread": threads}
    matrix = xgboost.QuantileDMatrix(rows.x, rows.y, qid=rows.groups, **shape)
    model = xgboost.train(settings, matrix, rounds)
    return lambda x: model.predict(xgboost.DMatrix(x, **shape))


def train_lightgbm(rows, options, threads=1, **extra):
    """Returns a function that predicts."""
    (_, objective), settings, rounds = translate(rows, options)
    settings.update(objective=objective, num_threads=threads, verbose=-1, **extra)
    settings["num_leaves"] = 2 ** options["depth"]
    # Neither FeatureBoost nor XGBoost asks for a number of rows in a bin or a leaf.
    settings.update(min_data_in_bin=1, min_data_in_leaf=0)
    if options["loss"] in ("huber", "quantile"):
        settings["alpha"] = options["huberDelta" if options["loss"] == "huber" else "quantile"]
    dataset = lightgbm.Dataset(
        rows.x,
        rows.y,
        group=None if rows.groups is None else np.unique(rows.groups, return_counts=True)[1],
        categorical_feature=np.flatnonzero(rows.is_category).tolist(),
    )
    return lightgbm.train(settings, dataset, rounds).predict


data = {}


def load(x, y, is_category, classes, groups):
    groups = None if groups is None else np.array(groups)
    data["all"] = Rows(rows_of(x), np.array(y, dtype=float), is_category, classes, groups)


def rival_metrics(name, options, held):
    rows = data["all"]
    training = np.setdiff1d(np.arange(len(rows.y)), held)
    if rows.groups is not None:
        training = sorted(training, key=rows.groups.__getitem__)
    training, held = rows.take(training), rows.take(held)
    return [
        metric(name, held.y, train(training, options)(held.x), None, held.groups)
        for train in (train_xgboost, train_lightgbm)
    ]


if __name__ == "__main__":
    serve(globals())
