"""The dual form: keep a count for each sample, and see the data only through inner products."""

from math import isfinite
from typing import Any

import numpy as np

from .dual_run import DualRun
from .engine.arrays import ArrayLike, Kernel, Matrix, Number, Vector
from .engine.compiled import portable
from .engine.inputs import Table, read_table, require_finite
from .engine.labels import two_classes
from .engine.rule import OVERFLOW, Problem, Rule, is_mistake
from .engine.settings import Settings
from .engine.training import Training, complete
from .engine.units import restate_dual
from .engine.vectors import add_scaled
from .kernels import check_gram_size, inner_products, kernel_matrix, linear_kernel


@portable
def dual_epoch(problem: Problem, state: Vector, order: Vector, mistakes: Vector) -> int:
    """Visit the samples in order. sums[i] is kept equal to Σⱼ αⱼ·yⱼ·G[j, i]."""
    G, y, eta, eta_b, margin, tie = problem
    alpha, sums, b, count = state[: len(y)], state[len(y) : -1], state[-1], 0
    for visit, i in enumerate(order):
        score = sums[i] + b
        if not isfinite(score):
            return OVERFLOW
        if is_mistake(y[i], score, margin, tie):  # y·score ≤ 0, by default
            alpha[i] += eta  # αᵢ ← αᵢ + η
            b += eta_b * y[i]  # b ← b + η·y
            add_scaled(sums, eta * y[i], G[i])  # so every sum gains η·y·G[i, ·]
            mistakes[count], count = visit, count + 1
            if count == len(mistakes):  # time to restart, or to stop
                break
    state[-1] = b
    return count


@portable
def same_scores(problem: Problem, state: Vector, earlier: Vector) -> bool:
    """α only grows, so it is the scores that come round again."""
    for j in range(len(problem.y), len(state) - 1):  # noqa: SIM110 (Numba has no generators)
        if state[j] + state[-1] != earlier[j] + earlier[-1]:
            return False
    return True


DUAL = Rule("dual", dual_epoch, same_scores, gram=True)


def train_dual(
    X: ArrayLike,
    y: ArrayLike,
    *,
    kernel: Kernel | None = None,
    eta: Number = 1,
    order: str = "cyclic",
    ties: str = "mistake",
    margin: Number = 0,
    learn_bias: bool = True,
    positive: Any = None,
    max_epochs: int | None = None,
    max_updates: int | None = None,
    seed: int = 0,
) -> DualRun:
    """While some sample has yᵢ(Σⱼ αⱼyⱼK(xⱼ, xᵢ) + b) ≤ margin, set αᵢ ← αᵢ + η and b ← b + ηyᵢ.

    `kernel(A, B)` returns K for each row of A and each row of B; by default it is the inner
    product. X may have up to 20,000 rows. The run starts from α = 0 and b = 0, so there is no
    `w0` or `b0`. The other settings are those of `train_primal`.
    """
    settings = Settings(eta, order, ties, margin, learn_bias, max_epochs, max_updates, seed)
    table = read_table(X)
    signs, classes = two_classes(y, len(table.values), positive)
    check_gram_size(len(signs))
    require_finite(table.values)
    kernel = None if kernel is linear_kernel else kernel
    problem, units = restate_dual(*_gram(table, kernel), signs, settings)
    training = Training(DUAL, problem, np.zeros(2 * len(signs) + 1), settings)
    complete([training])
    run = DualRun(training, table, classes, units)
    run.form.kernel = kernel
    return run


def _gram(table: Table, kernel: Kernel | None) -> tuple[Matrix, int, bool]:
    """The Gram matrix times a scale, that scale, and whether the product may be whole."""
    if kernel is None:
        G, scale = inner_products(table, table)
        return G, int(scale), table.large or table.scale is not None
    gram = read_table(kernel_matrix(kernel, table.values, table.values))
    return gram.whole, gram.scale or 1, gram.large or gram.scale is not None
