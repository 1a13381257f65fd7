"""Repeats a FeatureBoost training: python train.py data.csv scores.csv"""

TARGET = "y"
CLASSES = []
POSITIVE = None
SOFTMAX = False
WEIGHT = None
GROUP = None
# "number", "date" (days since 1970) or a list of levels.
FEATURES = {}

# Score units per raw unit. The loss sees the score less the boosts, so the score grows by them.
BOOSTS = {}
ANCHOR = "mean"
OTHERS = "keep"
MONOTONE = {}

L2 = 1
ROUNDS = 100
DEPTH = 4
LEARNING_RATE = 0.1
MIN_LEAF_WEIGHT = 1
STEP = "newton"
MAX_STEP = 0
SUBSAMPLE = 1
QUANTILE = 0.5
HUBER_DELTA = 0
SEED = 0
# XGBoost ignores gains below 1e-6. Scaling every weight alike lifts them and changes no leaf.
GAIN_SCALE = 1

# How the file is written. None works it out.
ENCODING = "utf-8"
DELIMITER = None
DECIMAL = None
DATE_ORDER = None
SKIP_LINES = 0
HEADER = True
MISSING = []
