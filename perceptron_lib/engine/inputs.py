"""Read the caller's numbers, or say what is wrong with them."""

import math
from collections.abc import Collection
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from .arrays import BLOCK, ArrayLike, Matrix, Number, Vector, all_finite, blocks, frozen
from .exact import LARGEST_TABLE, scale_of, to_whole

REALS = (int, float, Real, Decimal)  # the first two only because they are quick to test
NUMBERS = (*REALS, np.bool_)


class Table(NamedTuple):
    """Samples, a row each. A small table is a float64 copy; a large one is the caller's own."""

    values: Matrix
    scale: int | None = None  # makes every entry whole; None if nothing does, or if it is large
    columns: tuple | None = None
    large: bool = False

    @property
    def whole(self) -> Matrix:
        """The values times the scale, where there is one."""
        return to_whole(self.values, self.scale or 1)


def read_table(X: ArrayLike, name: str = "X") -> Table:
    """Check X. A large table is not searched for NaN, which its first use will meet for free."""
    columns = tuple(X.columns) if hasattr(X, "columns") else None
    raw = _as_array(X, name)
    _check_shape(raw, name)
    if raw.size > LARGEST_TABLE:
        native = raw.dtype.isnative and raw.dtype.char in "?bBhHiIlLqQfd"
        return Table(frozen(raw if native else _as_floats(raw, name)), None, columns, True)
    values = _as_floats(raw, name)
    require_finite(values, name)
    scale = scale_of(raw)
    if scale and raw.dtype.kind == "f" and raw.itemsize < 8:  # float32's 0.1 also means 1/10
        values = to_whole(values, scale) / scale
    values.setflags(write=False)
    return Table(values, scale, columns)


def as_matrix(X: ArrayLike, name: str = "X") -> Matrix:
    """X as a checked, read-only n × d array: float64, unless it is large."""
    table = read_table(X, name)
    if table.large:
        require_finite(table.values, name)
    return table.values


def read_vector(w: ArrayLike, length: int | None, name: str) -> np.ndarray:
    """Check a vector, and keep its entries in the caller's type, so that fractions stay exact."""
    raw = np.atleast_1d(_as_array(w, name))
    if raw.ndim != 1 or not raw.size or length not in (None, len(raw)):
        wanted = "numbers" if length is None else f"numbers of length {length}"
        raise ValueError(f"{name} must be a flat list of {wanted}, but has shape {raw.shape}.")
    require_finite(_as_floats(raw[None], name), name)
    return raw.astype(int) if raw.dtype == bool else raw


def as_vector(w: ArrayLike, length: int | None, name: str) -> Vector:
    """w as a checked float64 vector."""
    return read_vector(w, length, name).astype(float)


def check_number(value: Number, name: str) -> float:
    if not isinstance(value, REALS) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")
    return float(value)


def check_positive(value: Number, name: str) -> float:
    if (number := check_number(value, name)) <= 0:
        raise ValueError(f"{name} must be greater than 0, not {value}.")
    return number


def check_count(value: Number, name: str, least: int = 0) -> int:
    whole = value.is_integer() if isinstance(value, float) else isinstance(value, (int, Integral))
    if not whole or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def check_option(value: Any, known: Collection[str], name: str) -> str:
    if not isinstance(value, str) or value not in known:
        raise ValueError(f"Unknown {name} {value!r}; use one of {', '.join(map(repr, known))}.")
    return value


def require_finite(X: Matrix, name: str = "X") -> None:
    """Name the first NaN or infinity in X, if it has one."""
    if X.dtype.kind != "f" or (X.size <= BLOCK and all_finite(X)):
        return
    for rows in blocks(*X.shape):
        if not all_finite(X[rows]):
            i, j = np.argwhere(~np.isfinite(X[rows]))[0]
            found = "NaN (a missing value)" if np.isnan(X[rows][i, j]) else "infinity"
            raise ValueError(f"{name} has {found} {_place(rows.start + i, j)}; fill or drop it.")


def _place(row: int, column: int) -> str:
    return f"in row {row}, column {column} (counting from 0)"


def _as_array(X: ArrayLike, name: str) -> np.ndarray:
    if hasattr(X, "iloc") and X.ndim == 2:
        X = _frame_as_floats(X) if _needs_common_type(set(X.dtypes)) else X.to_numpy()
    if hasattr(X, "toarray"):
        raise ValueError(f"{name} is a sparse matrix; pass {name}.toarray().")
    if hasattr(X, "filled"):  # a masked array
        X = X.astype(float).filled(np.nan)
    try:
        raw = np.asarray(X)
    except ValueError:
        raise ValueError(_ragged(X, name)) from None
    return np.array(X, dtype=object) if raw.dtype.kind in "US" else raw


def _frame_as_floats(frame: Any) -> Matrix:
    """A float32 column's 0.1 still means 1/10 beside columns of other types."""
    values = frame.to_numpy(float, na_value=np.nan, copy=frame.size <= LARGEST_TABLE)
    for j, dtype in enumerate(frame.dtypes if 0 < frame.size <= LARGEST_TABLE else ()):
        if dtype.kind == "f" and dtype.itemsize < 8 and np.isfinite(values[:, j]).all():
            scale = scale_of(values[:, j].astype(f"f{dtype.itemsize}")) or 1
            values[:, j] = to_whole(values[:, j], scale) / scale
    return values


def _needs_common_type(dtypes: set) -> bool:
    """Are these a DataFrame's numeric columns, which NumPy would read as slow Python objects?"""
    plain = all(isinstance(dtype, np.dtype) for dtype in dtypes)
    return all(dtype.kind in "biuf" for dtype in dtypes) and (len(dtypes) > 1 or not plain)


def _ragged(X: ArrayLike, name: str) -> str:
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in X]
    for i, length in enumerate(lengths):
        if length != lengths[0]:
            return f"{name} is ragged: row 0 has length {lengths[0]}, but row {i} has {length}."
    return f"{name} is ragged: each row must be a flat list of numbers."


def _check_shape(raw: np.ndarray, name: str) -> None:
    if raw.size == 0:
        raise ValueError(f"{name} is empty: it needs at least one row and one column.")
    if raw.ndim == 1 and hasattr(raw[0], "__len__") and not isinstance(raw[0], str):
        raise ValueError(_ragged(raw, name))
    if raw.ndim == 1:
        raise ValueError(
            f"{name} is flat, but must have a row for each sample. For one feature use "
            f"np.reshape({name}, (-1, 1)); for one sample use [{name}]."
        )
    if raw.ndim != 2:
        cure = f"; use {name}.reshape(len({name}), -1)" if raw.ndim else "; pass a list of rows"
        raise ValueError(f"{name} must be a table with 2 dimensions, not {raw.ndim}{cure}.")


def _as_floats(raw: np.ndarray, name: str) -> Matrix:
    if raw.dtype.kind not in "biufO":
        raise ValueError(f"{name} must hold real numbers, not {raw.dtype.name}.")
    if raw.dtype.kind == "O" and not all(issubclass(t, NUMBERS) for t in set(map(type, raw.flat))):
        (i, j), value = next(e for e in np.ndenumerate(raw) if not isinstance(e[1], NUMBERS))
        found = "text" if isinstance(value, str | bytes) else "a missing or non-numeric value"
        raise ValueError(f"{name} has {found}, {value!r}, {_place(i, j)}; it needs numbers.")
    try:
        return raw.astype(float, "C")
    except OverflowError:
        raise ValueError(f"{name} has a number so large that it overflows a float.") from None
