"""Finds scikit-learn's fastest way to FeatureBoost's objective, and times it."""

import math
import warnings

import numpy as np
from design import Design
from loaded import case, timed
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.svm import LinearSVC

# The likeliest come first, because each gives up once it is slower than the best so far.
SOLVERS = {
    "least-squares": ["unscaled", "scaled"],
    "logistic": ["lbfgs", "newton-cholesky", "newton-cg", "liblinear", "sag", "saga"],
    "hinge": ["dual"],
    "squared-hinge": ["primal", "dual"],
    "rank-svm": ["primal", "dual"],
}
# Single runs are noisy, so a solver is given some room.
SLACK = 1.5


def our_objective(path, squares):
    case.design = Design(case.unrounded, case.training, case.options)
    case.optimum = case.design.objective(np.fromfile(path), squares)
    return case.optimum


def estimator(name, stop):
    loss = case.design.loss
    if loss == "least-squares":
        return LinearRegression()
    shared = {"C": 1 / case.options["l2"], "random_state": 0, **stop}
    if loss == "logistic":
        return LogisticRegression(solver=name, **shared)
    return LinearSVC(
        loss="hinge" if loss == "hinge" else "squared_hinge",
        dual=name == "dual",
        fit_intercept=loss != "rank-svm",
        **shared,
    )


def time_linear(solver, threads=1, judge=True):
    design, model = case.design, estimator(solver["name"], solver["stop"])
    standardise = solver["name"] != "unscaled"

    def train():
        model.fit(*design.examples(design.matrix(solver["form"], standardise)))

    # Stopping early is deliberate, and the objective is checked instead.
    with warnings.catch_warnings(action="ignore"):
        seconds, _ = timed(train, threads)
    if not judge:
        return {"seconds": seconds}
    weights = model.coef_.astype(float)
    scores = design.matrix("float64", standardise) @ weights.T + model.intercept_
    return {"seconds": seconds, "accuracy": design.objective(scores, np.sum(weights**2))}


def stopping_rules():
    """Ever stricter."""
    if case.design.loss == "least-squares":
        return [{}]
    if case.design.loss == "hinge":
        # It rechecks the rows that it set aside only when it meets its tolerance.
        return [{"tol": tol, "max_iter": 100_000} for tol in (1, 0.5, 0.3, 0.1, 0.03, 0.01, 0.001)]
    limits = sorted({math.ceil(1.25**power) for power in range(36)})
    return [{"tol": 1e-10, "max_iter": limit} for limit in limits]


def candidates():
    # Float32 comes last, so that its speed does not cut short the search among the others.
    for form in sorted(case.design.forms, key="float32".__eq__):
        for name in SOLVERS[case.design.loss]:
            # LIBLINEAR would only convert float32 back, and has no softmax.
            if form == "float32" and name in ("liblinear", "primal", "dual"):
                continue
            if name != "liblinear" or case.training.classes == 2:
                yield name, form


def tune_solvers(patience):
    """
    The solvers that reach our objective, each under the loosest rule that does. If none does in a
    run of `patience` seconds, those that reach the best objective that any of them found.
    """
    margin = 1 + (1e-4 if case.options["model"] == "svm" else 1e-6)
    attempts = []
    for name, form in candidates():
        last = None
        for stop in stopping_rules():
            solver = {"name": name, "form": form, "stop": stop}
            run = time_linear(solver)
            attempts.append((run["accuracy"], solver))
            if run["accuracy"] <= margin * case.optimum:
                patience = min(patience, SLACK * run["seconds"])
                break
            if run["accuracy"] == last or run["seconds"] > patience:
                break
            last = run["accuracy"]
    best = min(objective for objective, _ in attempts)
    short = best > margin * case.optimum
    loosest = {
        (solver["name"], solver["form"]): {**solver, "short": short}
        for objective, solver in reversed(attempts)
        if objective <= margin * (best if short else case.optimum)
    }
    return list(loosest.values())
