"""What scikit-learn, XGBoost and exact arithmetic give. Matrices arrive as lists of columns."""

from fractions import Fraction

import numpy as np
import xgboost
from scipy import optimize, special
from serve import serve
from sklearn import ensemble, linear_model, metrics, svm


def rows_of(columns):
    return np.array(columns, dtype=float).T


def linear_weights(kind, x, y, l2, weights):
    model = (
        linear_model.Ridge(alpha=l2, solver="svd")
        if kind == "least-squares"
        else linear_model.LogisticRegression(C=1 / l2, solver="newton-cg", tol=1e-12, max_iter=999)
    )
    model.fit(rows_of(x), y, sample_weight=weights)
    return np.ravel(model.coef_)


def svm_optimum(loss, x, y, l2, weights):
    x, signs, weights = rows_of(x), 2 * np.array(y) - 1, np.array(weights)
    power = 1 if loss == "hinge" else 2

    def objective(point):
        shortfalls = np.maximum(0, 1 - signs * (x @ point[1:] + point[0]))
        return weights @ shortfalls**power + l2 * point[1:] @ point[1:] / 2

    if loss == "hinge":
        model = svm.SVC(kernel="linear", C=1 / l2, tol=1e-8).fit(x, y, sample_weight=weights)
        return objective(np.r_[model.intercept_, model.coef_[0]])
    # LinearSVC would penalise the intercept.
    return optimize.minimize(objective, np.zeros(x.shape[1] + 1), tol=1e-10).fun


def rank_svm_objectives(x, y, groups, l2, weights, ours):
    """The objective at LinearSVC's solution on explicit pairs, and at ours."""
    x, y, groups, weights = rows_of(x), np.array(y), np.array(groups), np.array(weights)
    better, worse = np.nonzero((groups[:, None] == groups) & (y[:, None] > y))
    differences, pair_weights = x[better] - x[worse], weights[better] * weights[worse]
    signs = np.resize([1, -1], len(better))
    model = svm.LinearSVC(C=1 / l2, fit_intercept=False, dual=False, tol=1e-10)
    model.fit(differences * signs[:, None], signs, sample_weight=pair_weights)
    return [
        pair_weights @ np.maximum(0, 1 - differences @ w) ** 2 + l2 * w @ w / 2
        for w in (model.coef_[0], np.array(ours))
    ]


def exact_least_squares(x, y):
    """The intercept and weights, by elimination on the normal equations in rational numbers."""
    columns = [[Fraction(value) for value in column] for column in [[1] * len(y), *x, y]]
    system = [[sum(map(Fraction.__mul__, a, b)) for b in columns] for a in columns[:-1]]
    for i, pivot in enumerate(system):
        for row in system:
            if row is not pivot:
                ratio = row[i] / pivot[i]
                row[:] = [a - ratio * b for a, b in zip(row, pivot, strict=True)]
    return [float(row[-1] / row[i]) for i, row in enumerate(system)]


def adaboost_betas(x, y, offset, rounds):
    exponents = (2 * np.array(y) - 1) * np.array(offset)
    model = ensemble.AdaBoostClassifier(n_estimators=rounds, random_state=0)
    model.fit(rows_of(x), y, sample_weight=np.exp(exponents))
    return model.estimator_weights_ / 2


def sklearn_trees(x, y, offset, settings):
    """For losses of the residual alone, training on f - o is training on y + o."""
    model = ensemble.GradientBoostingRegressor(random_state=0, **settings)
    return model.fit(rows_of(x), np.add(y, offset)).predict(rows_of(x))


def poisson_derivatives(scores, data):
    """XGBoost's own Poisson objective inflates the hessian by exp(max_delta_step)."""
    means = np.exp(scores.astype(float))
    return data.get_weight() * (means - data.get_label()), data.get_weight() * means


def best_constants(objective, y, offset, weights):
    """Minimises the loss over one constant for each column of the offset."""
    classes = offset.shape[1]

    def gradient(constants):
        scores = constants - offset
        if classes > 1:
            sums = weights @ (special.softmax(scores, axis=1) - np.eye(classes)[y])
            return sums + constants.sum()
        mean = {"binary:logistic": special.expit, "poisson": np.exp}.get(objective, np.positive)
        return weights @ (mean(scores) - y[:, None])

    return optimize.root(gradient, np.zeros(classes), tol=1e-13).x


def xgboost_scores(x, types, y, offsets, weights, objective, rounds, settings):
    """Trains from the margin f_0 - o, and predicts from f_0."""
    y, offset, weights = np.array(y), rows_of(offsets), np.array(weights)
    constants = best_constants(objective, y, offset, weights)

    def matrix(margin):
        shape = {"feature_types": types, "enable_categorical": True}
        return xgboost.DMatrix(rows_of(x), y, weight=weights, base_margin=margin, **shape)

    settings = {"nthread": 1, **settings}
    if objective != "poisson":
        settings["objective"] = objective
    if len(constants) > 1:
        settings["num_class"] = len(constants)
    custom = poisson_derivatives if objective == "poisson" else None
    model = xgboost.train(settings, matrix(constants - offset), rounds, obj=custom)
    return model.predict(matrix(constants + 0 * offset), output_margin=True).ravel()


def metric(name, y, predicted, weights, groups):
    y, predicted = np.array(y), np.array(predicted).reshape(len(y), -1).squeeze()
    if name == "ndcg":
        members = [np.array(groups) == group for group in set(groups)]
        ordered = [rows for rows in members if np.ptp(y[rows]) > 0]
        return np.mean([metrics.ndcg_score([y[rows]], [predicted[rows]]) for rows in ordered])
    if name == "accuracy":
        predicted = predicted.argmax(axis=1) if predicted.ndim > 1 else predicted > 0.5
    return {
        "rmse": metrics.root_mean_squared_error,
        "mae": metrics.mean_absolute_error,
        "r2": metrics.r2_score,
        "pinball": metrics.mean_pinball_loss,
        "deviance": metrics.mean_poisson_deviance,
        "logLoss": metrics.log_loss,
        "auc": metrics.roc_auc_score,
        "accuracy": metrics.accuracy_score,
    }[name](y, predicted, sample_weight=weights)


if __name__ == "__main__":
    serve(globals())
