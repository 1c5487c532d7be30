"""Learning several classes by reducing them to problems of two."""

from collections.abc import Sequence
from inspect import signature
from itertools import combinations
from typing import Any

import numpy as np

from .engine.arrays import ArrayLike, Matrix, Vector
from .engine.inputs import check_option, read_table, require_finite
from .engine.labels import many_classes, signs
from .engine.settings import Settings
from .engine.training import complete
from .engine.weights import Weights
from .geometry import augment
from .multiclass import Multiclass, OneVsOne, OneVsRest
from .primal import PRIMAL, begin
from .run import Run

SIGNS = np.array([-1, 1])
SETTINGS = ["w0", "b0", *signature(Settings).parameters]


def train_one_vs_rest(
    X: ArrayLike, y: ArrayLike, *, w0: ArrayLike = None, b0: Any = 0, **settings: Any
) -> OneVsRest:
    """Train a perceptron for each class (+1) against all the others (−1).

    It takes the settings of `train_primal` except `positive`, and keeps each class's run in `runs`.
    """
    chosen, table = _settings(settings), read_table(X)
    numbers, classes = many_classes(y, len(table.values))
    begun = [begin(PRIMAL, table, signs(numbers == k), chosen, w0, b0) for k in range(len(classes))]
    complete([training for training, _ in begun])
    runs = [Run(training, table, SIGNS, units) for training, units in begun]
    return _assemble(OneVsRest, runs, classes)


def train_one_vs_one(
    X: ArrayLike, y: ArrayLike, *, w0: ArrayLike = None, b0: Any = 0, **settings: Any
) -> OneVsOne:
    """Train a perceptron for each pair of classes, on their samples alone; the first is +1.

    It takes the settings of `train_primal` except `positive`, and keeps each pair's run in `runs`.
    """
    chosen, table = _settings(settings), read_table(X)
    numbers, classes = many_classes(y, len(table.values))
    require_finite(table.values)
    runs = []
    for i, j in combinations(range(len(classes)), 2):
        rows = np.flatnonzero((numbers == i) | (numbers == j))
        pair = table._replace(values=table.values[rows])
        training, units = begin(PRIMAL, pair, signs(numbers[rows] == i), chosen, w0, b0)
        complete([training])
        runs.append(Run(training, pair, classes[[j, i]], units))
    return _assemble(OneVsOne, runs, classes)


def kesler(X: ArrayLike, y: ArrayLike) -> Matrix:
    """Kesler's construction: a row for each sample and each wrong class, in that order.

    The row holds (x, 1) in the block of the true class and −(x, 1) in that of the wrong one, so
    a linear machine separates the classes just when its stacked rows score above 0 on every row.
    """
    augmented = augment(X)
    numbers, classes = many_classes(y, len(augmented))
    if augmented.size * len(classes) ** 2 > 4 * 10**8:
        raise ValueError("Kesler's rows would take over 3 GB of memory; use train_linear_machine.")
    sample, wrong = np.nonzero(numbers[:, None] != np.arange(len(classes)))
    rows = np.zeros((len(sample), len(classes), augmented.shape[1]))
    rows[np.arange(len(rows)), numbers[sample]] = augmented[sample]
    rows[np.arange(len(rows)), wrong] -= augmented[sample]
    return rows.reshape(len(rows), -1)


def _settings(given: dict[str, Any]) -> Settings:
    for name in given:
        check_option(name, SETTINGS, "setting")
    return Settings(**given)


def _assemble[Scheme: Multiclass](
    scheme: type[Scheme], runs: Sequence[Run], classes: Vector
) -> Scheme:
    weights = Weights.stack([run.final.weights for run in runs])
    model = scheme.from_weights(weights, classes, runs[0].ties)
    model.runs = runs
    return model
