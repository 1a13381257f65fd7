"""What XGBoost's and LightGBM's per-feature weights do to the first feature of a table."""

import lightgbm
import numpy as np
import xgboost
from serve import serve


def rise(predict, x):
    """The mean score were every row's first feature 0.9, less the mean were it 0.1."""
    high, low = x.copy(), x.copy()
    high[:, 0], low[:, 0] = 0.9, 0.1
    return float(np.mean(predict(high) - predict(low)))


def with_xgboost(columns, y, weight):
    x = np.array(columns).T
    rows = xgboost.DMatrix(x, y, feature_weights=[weight, 1, 1])
    # Feature weights act only through sampling: each node is offered one feature of the three.
    settings = {"max_depth": 2, "learning_rate": 0.1, "colsample_bynode": 0.34, "nthread": 1}
    model = xgboost.train(settings, rows, 100)
    splits = model.get_score(importance_type="weight")
    return {"share": splits["f0"] / sum(splits.values()), "rise": rise(model.inplace_predict, x)}


def with_lightgbm(columns, y, weight):
    x = np.array(columns).T
    settings = {"max_depth": 2, "learning_rate": 0.1, "num_leaves": 4, "verbose": -1}
    rows = lightgbm.Dataset(x, np.array(y))
    model = lightgbm.train({**settings, "feature_contri": [weight, 1, 1]}, rows, 100)
    splits = model.feature_importance("split")
    return {"share": float(splits[0] / splits.sum()), "rise": rise(model.predict, x)}


serve(globals())
