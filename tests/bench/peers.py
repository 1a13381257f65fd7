"""Times the native libraries on data that the benchmark has written to a file."""

import time

import lightgbm
import numpy as np
import xgboost
from serve import serve
from sklearn.metrics import log_loss

data = {}


def load(path, columns, training_rows):
    """The last column is the target. Features become row-major float32, which is quickest."""
    *features, y = np.fromfile(path).reshape(columns, -1)
    x = np.ascontiguousarray(np.column_stack(features), dtype=np.float32)
    data["training"] = x[:training_rows], y[:training_rows]
    data["held_out"] = x[training_rows:], y[training_rows:]


def timed(train, predict):
    start = time.perf_counter()
    model = train(*data["training"])
    seconds = time.perf_counter() - start
    x, y = data["held_out"]
    return {"seconds": seconds, "loss": log_loss(y, predict(model, x))}


def time_lightgbm(rounds, depth, layout):
    settings = {
        "objective": "binary",
        "max_depth": depth,
        "num_leaves": 2**depth,
        "learning_rate": 0.1,
        "lambda_l2": 1,
        "min_data_in_leaf": 1,
        "min_sum_hessian_in_leaf": 1,
        "num_threads": 1,
        f"force_{layout}_wise": True,
        "verbose": -1,
    }
    return timed(
        lambda x, y: lightgbm.train(settings, lightgbm.Dataset(x, y), rounds),
        lambda model, x: model.predict(x),
    )


def time_xgboost(rounds, depth):
    settings = {"objective": "binary:logistic", "max_depth": depth, "eta": 0.1, "nthread": 1}
    return timed(
        lambda x, y: xgboost.train(settings, xgboost.QuantileDMatrix(x, y, nthread=1), rounds),
        lambda model, x: model.inplace_predict(x),
    )


serve(globals())
