"""The data set and options of the case in hand, and the clock."""

import time
from types import SimpleNamespace

import numpy as np
from references import metric
from rivals import Rows
from sklearn.metrics import mean_pinball_loss
from threadpoolctl import ThreadpoolController

METRICS = {
    "squared": ("rmse", "RMSE"),
    "huber": ("rmse", "RMSE"),
    "absolute": ("mae", "MAE"),
    "quantile": ("pinball", "Pinball"),
    "poisson": ("deviance", "Deviance"),
    "logistic": ("logLoss", "Log loss"),
    "pairwise": ("ndcg", "NDCG"),
    "lambdarank": ("ndcg", "NDCG"),
}

case = SimpleNamespace()
# The imports above have loaded every library that has a pool.
thread_pools = ThreadpoolController()


def load(path, is_category, classes, training_rows, options):
    """The file holds the target, the group and then each feature."""
    columns = np.fromfile(path).reshape(2 + len(is_category), -1)
    groups = np.unique(columns[1], return_inverse=True)[1] if "group" in options else None
    # Row-major float32 is what the tree libraries take without a copy.
    x = np.ascontiguousarray(columns[2:].T, dtype=np.float32)
    rows = Rows(x, columns[0], is_category, classes, groups)
    vars(case).clear()
    case.training = rows.take(slice(training_rows))
    case.held_out = rows.take(slice(training_rows, None))
    case.unrounded = columns[2:, :training_rows]
    case.options = options
    case.metric, label = METRICS.get(options.get("loss"), ("accuracy", "Accuracy"))
    return {"metric": label, "mostlyZero": np.mean(x == 0) > 0.5 and not any(is_category)}


def timed(work, threads):
    """The seconds that some work takes, and its result."""
    with thread_pools.limit(limits=threads):
        start = time.perf_counter()
        result = work()
        return time.perf_counter() - start, result


def accuracy_of(predicted):
    held = case.held_out
    if case.metric == "pinball":
        return mean_pinball_loss(held.y, predicted, alpha=case.options["quantile"])
    return metric(case.metric, held.y, predicted, None, held.groups)


def held_out_metric(path):
    return accuracy_of(np.fromfile(path))
