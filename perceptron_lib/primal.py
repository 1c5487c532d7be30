"""The perceptron rule: on each mistake, move the weights towards the sample that was missed."""

from math import isfinite
from typing import Any

import numpy as np

from .engine.arrays import ArrayLike, Number, Vector
from .engine.compiled import portable
from .engine.inputs import Table, check_number, read_table, read_vector
from .engine.labels import two_classes
from .engine.rule import OVERFLOW, Problem, Rule, is_mistake
from .engine.settings import Settings
from .engine.training import Training, complete
from .engine.units import Units, restate
from .engine.vectors import add_scaled, dot
from .run import Run


@portable
def primal_epoch(problem: Problem, a: Vector, order: Vector, mistakes: Vector) -> int:
    """Visit the samples in order, and correct a = (w, b) on each mistake."""
    X, y, eta, eta_b, margin, tie = problem
    w, b, count = a[:-1], a[-1], 0
    for visit, i in enumerate(order):
        score = dot(w, X[i]) + b
        if not isfinite(score):
            return OVERFLOW
        if is_mistake(y[i], score, margin, tie):  # y·score ≤ 0, by default
            add_scaled(w, eta * y[i], X[i])  # w ← w + η·y·x
            b += eta_b * y[i]  # b ← b + η·y
            mistakes[count], count = visit, count + 1
            if count == len(mistakes):  # time to restart, or to stop
                break
    a[-1] = b
    return count


PRIMAL = Rule("primal", primal_epoch)


def train_primal(
    X: ArrayLike,
    y: ArrayLike,
    *,
    eta: Number = 1,
    w0: ArrayLike = None,
    b0: Number = 0,
    order: str = "cyclic",
    ties: str = "mistake",
    margin: Number = 0,
    learn_bias: bool = True,
    positive: Any = None,
    max_epochs: int | None = None,
    max_updates: int | None = None,
    seed: int = 0,
) -> Run:
    """While some sample has y(w·x + b) ≤ margin, set w ← w + ηyx and b ← b + ηy.

    With no limit given, a run stops when it converges, when its state comes round again, or,
    with a warning, after 10⁶ visits or 100 epochs, whichever is more.

    Args:
        X: The samples, a row each.
        y: Any two labels. In sorted order the second is +1.
        eta: The learning rate, above 0.
        w0: The first weights; zeros by default.
        b0: The first bias.
        order: "cyclic"; "restart" (back to the first sample after each update); "shuffle"
            (a new order each epoch); or "random" (a random misclassified sample).
        ties: What a score of 0 is: a "mistake" for either class, or a prediction of the
            "positive" or the "negative" class, in training and after. With a margin above 0,
            a score of 0 always causes an update.
        margin: The signed score that a sample must exceed to be left alone.
        learn_bias: If False, the bias stays at b0.
        positive: The label to treat as +1.
        max_epochs: Stop after this many epochs; only convergence stops the run sooner.
        max_updates: Stop after this many updates, likewise.
        seed: The only source of randomness in the random orders.
    """
    settings = Settings(eta, order, ties, margin, learn_bias, max_epochs, max_updates, seed)
    return train_linear(PRIMAL, read_table(X), y, positive, settings, w0, b0)


def train_linear(
    rule: Rule, table: Table, y: ArrayLike, positive: Any, settings: Settings, w0: Any, b0: Number
) -> Run:
    """Train any two-class rule whose state is a = (w, b)."""
    signs, classes = two_classes(y, len(table.values), positive)
    training, units = begin(rule, table, signs, settings, w0, b0)
    complete([training])
    return Run(training, table, classes, units)


def begin(
    rule: Rule, table: Table, signs: Vector, settings: Settings, w0: ArrayLike, b0: Number
) -> tuple[Training, Units]:
    """Set such a rule at its start."""
    W0 = None if w0 is None else read_vector(w0, table.values.shape[1], "w0")[None]
    biases = np.array([b0]) if check_number(b0, "b0") else None
    problem, start, units = restate(table, signs, settings, 1, W0, biases, rule.scalable)
    return Training(rule, problem, start, settings), units
