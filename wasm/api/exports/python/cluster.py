import contextlib

import dask.array as da
import distributed
import numpy as np
import pandas as pd
from xgboost import dask as dxgb

from .boost import each, usable
from .main import command_line, write
from .reading import read
from .settings import GROUP, ROUNDS
from .trees import objective, parameters, schema, train


def main_for_dask():
    command = command_line()
    command.add_argument("scheduler", nargs="?", help="its address; default: a local cluster")
    paths = command.parse_args()
    with (
        contextlib.nullcontext(paths.scheduler)
        if paths.scheduler
        else distributed.LocalCluster(
            host="127.0.0.1", dashboard_address=None, n_workers=2
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        predict = train(spread(client, read(paths.data)))
    write(paths.scores, predict, read(paths.data))


def spread(client, chunks):
    """Deals the rows out as they are read: one frame for each worker, and groups stay whole."""
    client.wait_for_workers(1, timeout=60)
    piles = {worker: [] for worker in client.nthreads()}
    for rows in map(usable, chunks):
        turn = (rows[GROUP] if GROUP else rows.index) % len(piles)
        for index, (worker, pile) in enumerate(piles.items()):
            pile.append(client.scatter(rows[turn == index], workers=[worker], hash=False))
    return [client.submit(pd.concat, pile, workers=[worker]) for worker, pile in piles.items()]


def each_for_dask(function, parts):
    return distributed.get_client().map(function, parts, pure=False)


def total_for_dask(function, parts):
    return sum(future.result() for future in each(function, parts))


def grow_for_dask(arrays, training):
    client, parts = distributed.get_client(), each(arrays, training)
    shapes = client.gather(each(lambda part: {k: np.shape(v) for k, v in part.items()}, parts))

    def column(key):
        pieces = zip(each(lambda part: part[key], parts), shapes, strict=True)
        return da.concatenate(
            [da.from_delayed(piece, shape[key], float) for piece, shape in pieces]
        )

    data = dxgb.DaskDMatrix(client, **{key: column(key) for key in shapes[0]}, **schema())
    return dxgb.train(client, parameters(), data, ROUNDS, obj=objective(parameters()))["booster"]
