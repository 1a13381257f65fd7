import argparse

import pandas as pd

from .boost import usable
from .reading import read
from .settings import CLASSES, SOFTMAX
from .trees import train


def main():
    paths = command_line().parse_args()
    chunks = list(read(paths.data))
    write(paths.scores, train(usable(pd.concat(chunks))), chunks)


def command_line():
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("data")
    command.add_argument("scores")
    return command


def write(path, predict, chunks):
    names = [f"score_{name}" for name in CLASSES] if SOFTMAX else ["score"]
    with open(path, "w", encoding="utf-8", newline="") as file:
        for index, rows in enumerate(chunks):
            pd.DataFrame(predict(rows), columns=names).to_csv(file, header=index == 0, index=False)
