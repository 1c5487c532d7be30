"""All that needs Numba. `compiled` imports it when a loop first has enough work."""

import inspect
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from numba.extending import overload

from .forms import FORMS, REORDERED

# The loops are handed their arrays and make none, so Numba need not count references to them.
OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
LIBRARY = Path(__file__).parents[2]


def compile_loop(source: Any, name: str, portable: Sequence[Any]) -> Callable[..., Any]:
    """Numba's cache goes by name and watches one file, so the name covers every source used."""
    for function in (*FORMS, *portable):
        _register(function)
    files = {*LIBRARY.glob("*.py"), *LIBRARY.glob("engine/**/*.py")}  # whether imported yet or not
    files |= {Path(inspect.getfile(function)) for function in portable}
    version = zlib.crc32(b"".join(file.read_bytes() for file in sorted(files)))
    copy = FunctionType(source.__code__, source.__globals__, closure=source.__closure__)
    copy.__qualname__ = f"{name}_{version:x}"
    try:
        return numba.njit(copy, cache=True, **OPTIONS)
    except RuntimeError:  # there is no folder that the cache may be written to
        return numba.njit(copy, **OPTIONS)


@cache
def _register(function: Callable[..., Any]) -> None:
    fastmath = {"reassoc", "contract"} if function in REORDERED else set()
    options: Any = {"fastmath": fastmath, "forceinline": True, **OPTIONS}
    form = FORMS.get(function, function)
    overload(function, jit_options=options, strict=False)(lambda *args: form)
