"""Times XGBoost as it scores the training rows with a model that FeatureBoost exported."""

import numpy as np
import xgboost
from loaded import case, timed


def load_model(text):
    case.model = xgboost.Booster(model_file=bytearray(text, "utf-8"))


def scorer(shap, threads):
    model, x = case.model, case.training.x
    model.set_param("nthread", threads)
    if not shap:
        return lambda: model.inplace_predict(x, validate_features=False)
    matrix = xgboost.DMatrix(x)
    return lambda: model.predict(matrix, pred_contribs=True, validate_features=False)[:, :-1]


def time_scoring(shap, threads, judge):
    return {"seconds": timed(scorer(shap, threads), threads)[0]}


def largest_gap(path, shap):
    return np.abs(np.fromfile(path) - scorer(shap, 1)().T.ravel()).max()
