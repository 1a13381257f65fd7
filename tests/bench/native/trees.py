"""Times tree libraries as they train."""

from dataclasses import replace

from loaded import accuracy_of, case, timed
from rivals import train_lightgbm, train_xgboost
from scipy.sparse import csr_matrix
from sklearn.ensemble import AdaBoostClassifier


def time_training(train, threads, judge, sparse, **extra):
    form = csr_matrix if sparse else lambda x: x
    rows = replace(case.training, x=form(case.training.x))
    # A cap on leaves serves only boosts, and would put the peers on a slower path.
    options = {**case.options, "maxStep": 0}
    seconds, predict = timed(lambda: train(rows, options, threads, **extra), threads)
    accuracy = accuracy_of(predict(form(case.held_out.x))) if judge else None
    return {"seconds": seconds, "accuracy": accuracy}


def time_lightgbm(layout, **how):
    return time_training(train_lightgbm, **how, **{f"force_{layout}_wise": True})


def time_xgboost(**how):
    return time_training(train_xgboost, **how)


def time_adaboost(rounds, threads, judge):
    model = AdaBoostClassifier(n_estimators=rounds, random_state=0)
    # Its trees read one column at a time.
    x = case.training.x.copy(order="F")
    seconds, _ = timed(lambda: model.fit(x, case.training.y), threads)
    accuracy = accuracy_of(model.predict(case.held_out.x)) if judge else None
    return {"seconds": seconds, "units": len(model.estimators_), "accuracy": accuracy}
