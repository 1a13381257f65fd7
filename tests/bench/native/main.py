"""Serves the benchmark's calls to the native libraries."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "oracle"))

import linear
import loaded
import scoring
import trees
from serve import serve

serve({**vars(loaded), **vars(linear), **vars(scoring), **vars(trees)})
