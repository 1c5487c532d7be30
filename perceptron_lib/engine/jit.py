"""All that needs Numba. `compiled` imports this module when a loop first has enough work."""

import inspect
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from numba.extending import overload

# The loops are handed their arrays and make none, so Numba need not count references to them.
OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
LIBRARY = Path(__file__).parents[1]


def compile_loop(source: Any, name: str, portable: Sequence[tuple]) -> Callable[..., Any]:
    """Numba's cache goes by name and watches one file, so the name covers every source used."""
    for plain, loop, reorder in portable:
        _register(plain, loop, reorder)
    files = {*LIBRARY.glob("*.py"), *LIBRARY.glob("engine/*.py")}  # whether imported yet or not
    files |= {Path(inspect.getfile(plain)) for plain, _, _ in portable}
    version = zlib.crc32(b"".join(file.read_bytes() for file in sorted(files)))
    copy = FunctionType(source.__code__, source.__globals__, closure=source.__closure__)
    copy.__qualname__ = f"{name}_{version:x}"
    try:
        return numba.njit(copy, cache=True, **OPTIONS)
    except RuntimeError:  # there is no folder that the cache may be written to
        return numba.njit(copy, **OPTIONS)


@cache
def _register(plain: Callable[..., Any], loop: Callable[..., Any], reorder: bool) -> None:
    fastmath = {"reassoc", "contract"} if reorder else set()
    options: Any = {"fastmath": fastmath, "forceinline": True, **OPTIONS}
    overload(plain, jit_options=options, strict=False)(lambda *args: loop)
