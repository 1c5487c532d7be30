"""The names that annotations give to arrays."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

type ArrayLike = Any  # a list, tuple, array or DataFrame, as the caller has it
type Number = Any  # an int, float, Fraction, Decimal or NumPy scalar
type Matrix = np.ndarray
type Vector = np.ndarray
type Kernel = Callable[[Matrix, Matrix], Matrix]

BLOCK = 2**17  # entries that a temporary array may hold and still sit in the cache


def blocks(n: int, width: int, entries: int = BLOCK) -> Iterator[slice]:
    """Cut n rows of this width into slices of about `entries` entries."""
    step = max(1, entries // max(1, width))
    return (slice(start, min(start + step, n)) for start in range(0, n, step))


def all_finite(values: np.ndarray) -> bool:
    """Is there no NaN or infinity?"""
    return all_set(np.isfinite(values))


def all_set(flags: np.ndarray) -> bool:
    """Is none of these one-byte entries 0? On a small array this is far quicker than `all`."""
    return 0 not in flags.tobytes("A")


def frozen(array: np.ndarray) -> np.ndarray:
    """A view of the array that cannot be written to."""
    view = array.view()
    view.setflags(write=False)
    return view


def aligned(values: Vector) -> Vector:
    """A float64 copy that starts on a cache line, so that no wide load or store straddles two."""
    if len(values) < 8:  # too short for wide loads
        return values.astype(float)
    spare = np.empty(len(values) + 7)
    copy = spare[-spare.__array_interface__["data"][0] // 8 % 8 :][: len(values)]
    copy[:] = values
    return copy
