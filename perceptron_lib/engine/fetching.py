"""Reading a table that is larger than the cache. `jit.forms` has the compiled forms."""

import numpy as np

from .arrays import BLOCK, Matrix
from .compiled import portable

SIDE = 8  # rows and columns of the squares in which a table is transposed


@portable
def repays_prefetch(X: Matrix) -> bool:
    """Would a visit to a random row mostly wait for memory?"""
    return X.size > BLOCK and X.shape[1] >= 8 and X.strides[1] == X.itemsize


def prefetch(X: Matrix, i: int) -> None:
    """Start to fetch row i from memory. Plain Python is too slow to gain from that."""


def tile_for(X: Matrix) -> Matrix | None:
    """Room for a few rows, if X is wide and stored by columns, as a DataFrame is."""
    if X.strides[0] != X.itemsize or (d := X.shape[1]) < 2 * SIDE:
        return None
    return np.empty((SIDE * max(1, min(16, BLOCK // (SIDE * d))), d), X.dtype)


def copy_rows(tile: Matrix, X: Matrix, first: int, count: int) -> None:
    """Copy so many rows of X to the top of its tile."""
    tile[:count] = X[first : first + count]
