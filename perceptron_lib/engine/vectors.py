"""The three vector operations that the loops use. `jit.forms` has the loops they compile as."""

from .arrays import Vector

LONG = 64  # entries from which Numba's own loop is the fastest way through a vector


def dot(w: Vector, x: Vector) -> float:
    """w·x"""
    return float(w.dot(x.astype(float, copy=False)))


def add_scaled(w: Vector, step: float, x: Vector) -> None:
    """w ← w + step·x"""
    w += step * x.astype(float, copy=False)


def assign(target: Vector, source: Vector) -> None:
    """target ← source"""
    target[:] = source
