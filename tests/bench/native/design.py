"""FeatureBoost's linear problem, restated for scikit-learn: its columns and its objective."""

import numpy as np
from scipy import sparse, special


class Design:
    def __init__(self, columns, rows, options):
        self.y, self.options = rows.y, options
        self.loss = options["loss"] if options["model"] == "svm" else options["model"]
        numbers, counts, indicators = [], [], []
        for column, is_category in zip(columns, rows.is_category, strict=True):
            missing = np.isnan(column)
            values = np.unique(column[~missing])
            if is_category:
                for level in values:
                    is_level = column == level
                    indicators.append(np.where(missing, is_level[~missing].mean(), is_level))
            elif len(values) > 1:
                numbers.append(np.where(missing, np.nanmean(column), column))
                counts.append(np.sum(~missing))
            if missing.any():
                indicators.append(missing)
        numbers, indicators = (
            np.array(part, dtype=float).reshape(-1, len(rows.y)).T for part in (numbers, indicators)
        )
        # A filled-in cell does not count toward its column's scale.
        self.counts = np.array(counts)
        self.forms = {
            name: (numbers.astype(name, order="C"), indicators.astype(name, order="C"))
            for name in ("float64", "float32")
        }
        if indicators.shape[1] > 0:
            self.forms["sparse"] = (self.forms["float64"][0], sparse.csr_matrix(indicators))
        if self.loss == "rank-svm":
            self.better, self.worse = list_pairs(rows.y, rows.groups)

    def matrix(self, form, standardise):
        numbers, indicators = self.forms[form]
        if standardise:
            numbers = numbers - numbers.mean(axis=0)
            numbers /= np.sqrt(np.einsum("ij,ij->j", numbers, numbers) / self.counts)
        if form == "sparse":
            return sparse.hstack([sparse.csr_matrix(numbers), indicators], format="csr")
        return np.hstack([numbers, indicators]) if indicators.shape[1] > 0 else numbers

    def examples(self, x):
        """What the estimator fits. Every other pair is turned round, to make two classes."""
        if self.loss != "rank-svm":
            return x, self.y
        signs = np.resize([1, -1], len(self.better))
        first = np.where(signs > 0, self.better, self.worse)
        return x[first] - x[self.better + self.worse - first], signs

    def objective(self, scores, squares):
        """`squares` is the sum of the squared standardised weights."""
        scores = np.asarray(scores, dtype=float).reshape(len(self.y), -1).squeeze()
        return self.losses(scores).sum() + self.options["l2"] * squares / 2

    def losses(self, scores):
        if self.loss == "least-squares":
            # Without the floor, exact fits would be ranked by their rounding errors.
            return (self.y - scores) ** 2 / 2 + 1e-12 * self.y.var()
        if self.loss == "rank-svm":
            return np.maximum(0, 1 - scores[self.better] + scores[self.worse]) ** 2
        if scores.ndim > 1:
            return -special.log_softmax(scores, axis=1)[np.arange(len(scores)), self.y.astype(int)]
        margins = (2 * self.y - 1) * scores
        if self.loss == "logistic":
            return np.logaddexp(0, -margins)
        return np.maximum(0, 1 - margins) ** (1 if self.loss == "hinge" else 2)


def list_pairs(y, groups):
    """The better and the worse row of every pair in a group."""
    members = np.split(np.arange(len(y)), np.flatnonzero(np.diff(groups)) + 1)
    return np.hstack([rows[np.array(np.nonzero(y[rows, None] > y[rows]))] for rows in members])
