"""Runs what FeatureBoost exports in the programs that it is meant for."""

import runpy
import sqlite3
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import xgboost as xgb
from serve import serve


def xgboost_outputs(saved, x, rounds=0):
    with warnings.catch_warnings(action="error"):
        booster = xgb.Booster(model_file=bytearray(saved, "utf-8"))
    data = xgb.DMatrix(
        np.array(x, float).T,
        feature_names=booster.feature_names,
        feature_types=booster.feature_types,
        enable_categorical=True,
    )
    return {
        "names": booster.feature_names,
        "about": booster.attr("featureboost"),
        "scores": booster.predict(data, output_margin=True, iteration_range=(0, rounds)).ravel(),
        "responses": booster.predict(data).ravel(),
        "contributions": booster.predict(data, pred_contribs=True),
    }


def sqlite_scores(expression, columns):
    names = ", ".join('"' + name.replace('"', '""') + '"' for name in columns)
    database = sqlite3.connect(":memory:")
    database.execute(f"CREATE TABLE data ({names})")
    marks = ", ".join("?" * len(columns))
    database.executemany(f"INSERT INTO data VALUES ({marks})", zip(*columns.values(), strict=True))
    return [row[0] for row in database.execute(f"SELECT {expression} FROM data ORDER BY rowid")]


def script_scores(script, text, encoding="utf-8"):
    """Runs the script in this process, which has the slow imports already."""
    with tempfile.TemporaryDirectory() as folder:
        sys.argv = [str(Path(folder, name)) for name in ("train.py", "data.csv", "scores.csv")]
        Path(sys.argv[0]).write_bytes(script.encode())
        Path(sys.argv[1]).write_bytes(text.encode(encoding))
        try:
            runpy.run_path(sys.argv[0], run_name="__main__")
        except SystemExit as stop:
            return {"stopped": str(stop)}
        scores = pd.read_csv(sys.argv[2], skip_blank_lines=False)
    return {"names": list(scores), "scores": scores.to_numpy().ravel()}


serve(globals())
