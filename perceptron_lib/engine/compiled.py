"""Run one source two ways: as plain Python on short jobs, and compiled by Numba on long ones."""

from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

# Loading Numba takes about half a second. A loop stays in Python until it has made this many
# visits, about a tenth of a second's worth, or a tenth as many once Numba is loaded anyway.
PYTHON_VISITS = 40_000

_portable: list[Callable[..., Any]] = []


def portable[Function: Callable[..., Any]](function: Function) -> Function:
    """Mark a function that compiled loops may call. It stays an ordinary Python function."""
    _portable.append(function)
    return function


class Loop:
    """A function that is compiled once it has been given enough work to repay that.

    In neither form does it warn of overflow, which its caller must look for.
    """

    def __init__(self, source: Callable[..., Any], name: str) -> None:
        self.source, self.name = source, name
        self.visits = 0
        self.compiled: dict[tuple, Callable[..., Any]] = {}

    def interpreted(self, *arguments: Any) -> Any:
        with np.errstate(all="ignore"):
            return self.source(*map(_with_plain_ints, arguments))

    def choose(self, visits: int, X: Any) -> Callable[..., Any]:
        """The form to call for a job on the table X that is sure to take this many visits."""
        if not self.compiled:
            allowance = PYTHON_VISITS // 10 if _jit.cache_info().currsize else PYTHON_VISITS
            if self.visits + visits < allowance or _jit() is None:
                return self.interpreted
        layout = "rows" if X.flags.c_contiguous else "columns" if X.flags.f_contiguous else "view"
        kind = X.dtype, layout
        if kind not in self.compiled:
            jit: Any = _jit()
            name = f"{self.name}_{X.dtype}_{layout}"
            self.compiled[kind] = jit.compile_loop(self.source, name, _portable)
        return self.compiled[kind]


def _with_plain_ints(value: Any) -> Any:
    """Entries of a memoryview are Python's integers, which Python uses faster than NumPy's."""
    if isinstance(value, np.ndarray):
        return value.data if value.ndim == 1 and value.dtype.kind in "iu" else value
    return value._make(map(_with_plain_ints, value)) if hasattr(value, "_make") else value


@cache
def _jit() -> ModuleType | None:
    try:
        from . import jit
    except ImportError:  # there is no Numba here
        return None
    return jit
