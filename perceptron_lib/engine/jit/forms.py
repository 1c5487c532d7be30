"""The loops that the NumPy one-liners of `vectors` and `fetching` compile as."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import fetching, vectors
from ..arrays import Matrix, Vector
from ..fetching import SIDE
from ..vectors import LONG
from .intrinsics import as_dense, copy_square, fetch_ahead, fetch_line, is_dense
from .lanes import add_four, plus, products, total

LINE = 64  # bytes that the processor fetches at once


def dot(w: Vector, x: Vector) -> float:
    """A row of a view such as data[:, :-1] is dense, though its type does not say so."""
    if len(x) < 4:
        return sum_last(w, x)
    if not (is_dense(w) and is_dense(x)):
        return sum_in_order(w, x)
    return sum_short(w, x) if len(x) < LONG else sum_in_any_order(as_dense(w), as_dense(x))


def sum_in_order(w: Vector, x: Vector) -> float:
    result = 0.0
    for j in range(len(x)):
        result += product(w, x, j)
    return result


def sum_in_any_order(w: Vector, x: Vector) -> float:
    """Compiled as `sum_in_order`, but free to reorder, so that it can use wide registers."""
    return sum_in_order(w, x)


def sum_short(w: Vector, x: Vector) -> float:
    """In pieces of 4, 16, …, 16, 8 and 4 entries, sending for later rows on the way."""
    n, j, sums = len(x), 4, products(w, x, 0, 4)
    fetch_ahead(x, 0)
    while j + 16 <= n:
        fetch_ahead(x, j)
        fetch_ahead(x, j + 8)
        sums, j = plus(sums, products(w, x, j, 16)), j + 16
    if (n - 4) & 8:
        fetch_ahead(x, j)
        sums, j = plus(sums, products(w, x, j, 8)), j + 8
    if (n - 4) & 4:
        sums = plus(sums, products(w, x, j, 4))
    return total(sums) + sum_last(w, x) if n & 3 else total(sums)


def sum_last(w: Vector, x: Vector) -> float:
    """The one, two or three entries that follow the last group of four."""
    n, j = len(x), len(x) & ~3
    result = product(w, x, j)
    if n & 2:
        result += product(w, x, j + 1)
        if n & 1:
            result += product(w, x, j + 2)
    return result


def product(w: Vector, x: Vector, j: int) -> float:
    """An unsigned index saves the test for a negative one."""
    return np.float64(w[np.uint64(j)]) * np.float64(x[np.uint64(j)])


def add_scaled(w: Vector, step: float, x: Vector) -> None:
    """A short row goes four entries at a time, and then the last few one by one."""
    n, last = len(x), len(x) & ~3
    if n >= 4 and not (is_dense(w) and is_dense(x)):
        add_each(w, step, x)
    elif n >= LONG:
        add_each(w, step, as_dense(x))
    else:
        for j in range(0, last, 4):
            add_four(w, step, x, j)
        if n & 3:
            add_one(w, step, x, last)
            if n & 2:
                add_one(w, step, x, last + 1)
                if n & 1:
                    add_one(w, step, x, last + 2)


def add_each(w: Vector, step: float, x: Vector) -> None:
    for j in range(len(x)):
        add_one(w, step, x, j)


def add_one(w: Vector, step: float, x: Vector, j: int) -> None:
    w[np.uint64(j)] += step * x[np.uint64(j)]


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


HELPERS = sum_in_order, sum_short, sum_last, product, add_each, add_one, assign
FORMS: dict[Callable[..., Any], Callable[..., Any]] = {
    vectors.dot: dot,
    vectors.add_scaled: add_scaled,
    vectors.assign: assign,
    fetching.prefetch: prefetch,
    fetching.copy_rows: copy_rows,
    sum_in_any_order: sum_in_order,
    **{helper: helper for helper in HELPERS},
}
# These may reorder sums and fuse them with products, which changes nothing on whole numbers.
REORDERED = {sum_in_any_order, sum_last, product}
