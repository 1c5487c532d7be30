"""The loops that the NumPy one-liners of `vectors` and `fetching` compile as."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import fetching, vectors
from ..arrays import Matrix, Vector
from ..fetching import SIDE
from .intrinsics import as_dense, copy_square, fetch_line, is_dense

LINE = 64  # bytes that the processor fetches at once


def dot(w: Vector, x: Vector) -> float:
    """A row of a view such as data[:, :-1] is dense, though its type does not say so."""
    return sum_in_any_order(w, as_dense(x)) if is_dense(x) else sum_in_order(w, x)


def sum_in_order(w: Vector, x: Vector) -> float:
    total = 0.0
    for j in range(len(w)):
        total += np.float64(w[j]) * np.float64(x[j])
    return total


def sum_in_any_order(w: Vector, x: Vector) -> float:
    """Compiled as `sum_in_order`, but free to reorder, so that it can use wide registers."""
    return sum_in_order(w, x)


def add_scaled(w: Vector, step: float, x: Vector) -> None:
    if is_dense(x):
        add_each(w, step, as_dense(x))
    else:
        add_each(w, step, x)


def add_each(w: Vector, step: float, x: Vector) -> None:
    for j in range(len(w)):
        w[j] += step * x[j]


def assign(target: Vector, source: Vector) -> None:
    for j in range(len(target)):
        target[j] = source[j]


def prefetch(X: Matrix, i: int) -> None:
    """The processor finds the rest of a long row by itself."""
    for j in range(0, min(X.shape[1], 16 * LINE // X.itemsize), LINE // X.itemsize):
        fetch_line(X, i, j)
    fetch_line(X, i, X.shape[1] - 1)


def copy_rows(tile: Matrix, X: Matrix, first: int, count: int) -> None:
    """A square at a time, while the next tile's rows are on their way; then the odd rows."""
    (n, d), rows = X.shape, count - count % SIDE
    for corner in range(0, d, SIDE):
        j = min(corner, d - SIDE)  # the last squares overlap their neighbours
        for i in range(0, rows, SIDE):
            for k in range(SIDE):
                fetch_line(X, min(first + count + i, n - 1), j + k)
            copy_square(tile, X, i, first + i, j)
    for i in range(rows, count):
        assign(tile[i], X[first + i])


FORMS: dict[Callable[..., Any], Callable[..., Any]] = {
    vectors.dot: dot,
    vectors.add_scaled: add_scaled,
    vectors.assign: assign,
    fetching.prefetch: prefetch,
    fetching.copy_rows: copy_rows,
    sum_in_any_order: sum_in_order,
    **{helper: helper for helper in (sum_in_order, add_each, assign)},
}
REORDERED = {sum_in_any_order}
