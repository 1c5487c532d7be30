"""The multiclass perceptron: one weight vector a class, and the largest score wins."""

from math import inf, isfinite
from typing import Any

import numpy as np

from .engine.arrays import ArrayLike, Number, Vector
from .engine.compiled import portable
from .engine.inputs import as_matrix, check_option, read_table, read_vector
from .engine.labels import many_classes
from .engine.rule import OVERFLOW, Problem, Rule
from .engine.settings import Settings
from .engine.training import Training, complete
from .engine.units import restate
from .engine.vectors import add_scaled, dot
from .machine_run import MachineRun


@portable
def machine_epoch(problem: Problem, state: Vector, order: Vector, mistakes: Vector) -> int:
    """On each mistake, reward the true class and demote the best wrong one."""
    X, y, _, _, margin, _ = problem
    A, count = state.reshape(-1, X.shape[1] + 1), 0  # a row (w, b) for each class
    for visit, i in enumerate(order):
        own, rival, best = score(A[y[i]], X[i]), 0, -inf
        for j in range(len(A) - 1):
            k = j + (j >= y[i])  # each class in turn, stepping over the true one
            other = score(A[k], X[i])
            if other > best:  # the first, in a tie
                rival, best = k, other
        if not isfinite(own - best):
            return OVERFLOW
        if own - best <= margin:
            move(problem, A[y[i]], +1, X[i])  # reward the true class
            move(problem, A[rival], -1, X[i])  # demote its best rival
            mistakes[count], count = visit, count + 1
            if count == len(mistakes):  # time to restart, or to stop
                break
    return count


@portable
def rivals_epoch(problem: Problem, state: Vector, order: Vector, mistakes: Vector) -> int:
    """The same, but demote every wrong class that ties or wins. This may never converge."""
    X, y, _, _, margin, _ = problem
    A, count = state.reshape(-1, X.shape[1] + 1), 0
    for visit, i in enumerate(order):
        own, wrong = score(A[y[i]], X[i]), False
        for k in range(len(A)):
            lead = own - score(A[k], X[i])
            if not isfinite(lead):
                return OVERFLOW
            if k != y[i] and lead <= margin:
                move(problem, A[k], -1, X[i])  # demote this rival
                wrong = True
        if wrong:
            move(problem, A[y[i]], +1, X[i])  # reward the true class, once
            mistakes[count], count = visit, count + 1
            if count == len(mistakes):
                break
    return count


@portable
def score(a: Vector, x: Vector) -> float:
    """a·(x, 1)"""
    return dot(a[:-1], x) + a[-1]


@portable
def move(problem: Problem, a: Vector, sign: int, x: Vector) -> None:
    """a ← a ± η·(x, 1)"""
    add_scaled(a[:-1], sign * problem.eta, x)
    a[-1] += sign * problem.eta_b


@portable
def same_differences(problem: Problem, state: Vector, earlier: Vector) -> bool:
    """Adding one vector to every row changes no decision, so only the differences count."""
    width = problem.X.shape[1] + 1
    for j in range(width, len(state)):  # noqa: SIM110 (Numba has no generators)
        if state[j] - state[j % width] != earlier[j] - earlier[j % width]:
            return False
    return True


DEMOTE = {
    "top": Rule("machine", machine_epoch, same_differences, additive=False),
    "rivals": Rule("machine", rivals_epoch, same_differences, additive=False),
}


def train_linear_machine(
    X: ArrayLike,
    y: ArrayLike,
    *,
    demote: str = "top",
    eta: Number = 1,
    w0: ArrayLike = None,
    b0: Any = 0,
    order: str = "cyclic",
    margin: Number = 0,
    learn_bias: bool = True,
    max_epochs: int | None = None,
    max_updates: int | None = None,
    seed: int = 0,
) -> MachineRun:
    """Unless the true class leads every other by more than the margin, add η(x, 1) to its row.

    `demote="top"` takes the same from the best wrong class (the first, in a tie), and converges
    whenever some linear machine separates the data. `"rivals"` takes it from all that tie or
    win, and may not. `w0` has a row for each class in sorted order, and `b0` a number for each.
    The other settings are those of `train_primal`.
    """
    rule = DEMOTE[check_option(demote, DEMOTE, "demote")]
    settings = Settings(eta, order, "mistake", margin, learn_bias, max_epochs, max_updates, seed)
    table = read_table(X)
    numbers, classes = many_classes(y, len(table.values))
    shape = len(classes), table.values.shape[1]
    if w0 is not None and as_matrix(w0, "w0").shape != shape:
        raise ValueError(f"w0 needs a row of length {shape[1]} for each of {shape[0]} classes.")
    W0 = None if w0 is None else np.asarray(w0)
    biases = read_vector([b0] * shape[0] if np.ndim(b0) == 0 else b0, shape[0], "b0")
    problem, start, units = restate(table, numbers, settings, shape[0], W0, biases)
    training = Training(rule, problem, start, settings)
    complete([training])
    run = MachineRun(training, table, classes, units)
    run.demote = demote
    return run
