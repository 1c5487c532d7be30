"""Reading a pencil answer from its source, without running anything.

A pencil answer is numbers, text, lists and arithmetic on them, with `Fraction`, `np.array` and
`sqrt`, perhaps by way of names that the same cell sets. Its value is the one Python would give.
"""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

MAX_BITS = 4096
MAX_ITEMS = 10_000

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
CONSTANTS = {"np.pi": math.pi, "math.pi": math.pi, "np.inf": math.inf, "math.inf": math.inf}
TYPES = {"float": float, "int": int, "np.float64": float, "np.int64": int}


class NotPencil(Exception):
    """The source is a program: only running it can tell its value."""


class BadPencil(Exception):
    """The source is pencil work that has no value, such as 1/0."""


def read_text(expression: str, after: str = "") -> Any:
    """The value of an expression, `after` some statements."""
    try:
        statements, last = ast.parse(after).body, ast.parse(expression.strip(), mode="eval").body
    except SyntaxError, ValueError, RecursionError, MemoryError:
        raise NotPencil from None
    reader = Reader()
    for statement in statements:
        reader.run(statement)
    return reader.read(last)


class Reader:
    """Works through a cell, and gives up once it has handled MAX_ITEMS numbers."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}
        self.items_left = MAX_ITEMS

    def run(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign(targets, value):
                result = self.read(value)
                for target in targets:
                    self._bind(target, result)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self.read(value))
            case ast.Expr(ast.Call(ast.Name("print" | "display"))) | ast.Pass():
                pass
            case ast.Expr(ast.Name()) | ast.Import() | ast.ImportFrom():
                pass
            case ast.Expr(value):
                self.read(value)
            case _:
                raise NotPencil

    def _bind(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name):
                self.names[name] = value
            case ast.Tuple(parts) if isinstance(value, list | tuple) and len(parts) == len(value):
                for part, item in zip(parts, value, strict=True):
                    self._bind(part, item)
            case _:
                raise NotPencil

    def read(self, node: ast.expr) -> Any:
        try:
            with np.errstate(all="ignore"):
                return self._value(node)
        except ZeroDivisionError:
            raise BadPencil("it divides by zero") from None
        except OverflowError, RecursionError:
            raise BadPencil("it is far too large") from None
        except TypeError, ValueError:
            raise NotPencil from None

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value) if not isinstance(value, bytes):
                return self._counted(value)
            case ast.List(items):
                return [self._value(item) for item in self._counted(items, deep=False)]
            case ast.Tuple(items):
                return tuple(self._value(ast.List(items)))
            case ast.Set(items):
                return set(self._value(ast.List(items)))
            case ast.Dict(keys, values) if all(keys):
                pairs = zip(filter(None, keys), values, strict=True)
                return {self._value(key): self._value(value) for key, value in pairs}
            case ast.Name(name) if name in self.names:
                return self._counted(self.names[name])
            case ast.Attribute() if _dotted(node) in CONSTANTS:
                return CONSTANTS[_dotted(node)]
            case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
                return OPERATORS[type(sign)](self._value(operand))
            case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
                return self._counted(_arithmetic(self._value(left), sign, self._value(right)))
            case ast.Call(function, arguments, keywords) if _dotted(function) in CALLS:
                options = {str(word.arg): _dtype(word) for word in keywords}
                return CALLS[_dotted(function)](*map(self._value, arguments), **options)
        raise NotPencil

    def _counted(self, value: Any, deep: bool = True) -> Any:
        """The value, once its size is paid for. Raises OverflowError when it cannot be."""
        self.items_left -= len(value) if isinstance(value, str) else 1
        if self.items_left < 0 or _bits(value) > MAX_BITS:
            raise OverflowError
        if deep and isinstance(value, list | tuple | set | dict | np.ndarray):
            parts = value.items() if isinstance(value, dict) else getattr(value, "flat", value)
            for part in parts:
                self._counted(part)
        return value


def _bits(value: Any) -> int:
    if isinstance(value, int | Fraction):
        return value.numerator.bit_length() + value.denominator.bit_length()
    return 0


def _arithmetic(left: Any, sign: ast.operator, right: Any) -> Any:
    """One operation on numbers, or on an array and a number. Nothing here can grow large."""
    operands = (left, right)
    arrays = [value for value in operands if isinstance(value, np.ndarray)]
    if not all(
        isinstance(value, int | float | Fraction | np.number | np.ndarray) for value in operands
    ):
        raise NotPencil
    if any(a.dtype.kind not in "if" or a.shape != arrays[0].shape for a in arrays):
        raise NotPencil
    if isinstance(sign, ast.Pow):
        if isinstance(right, np.ndarray):
            raise NotPencil
        if abs(right) * max(_bits(left), 1) > MAX_BITS:
            raise OverflowError
    return OPERATORS[type(sign)](left, right)


def _fraction(*parts: Any) -> Fraction:
    if any(isinstance(part, str) and "e" in part.lower() for part in parts):
        raise NotPencil  # Fraction("1e999999999") would write out every digit
    return Fraction(*parts)


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return {"numpy": "np"}.get(name, name)
        case ast.Attribute(ast.Name() as module, name):
            return f"{_dotted(module)}.{name}"
    return ""


def _dtype(word: ast.keyword) -> type:
    if word.arg != "dtype" or _dotted(word.value) not in TYPES:
        raise NotPencil
    return TYPES[_dotted(word.value)]


def _array(items: Any, dtype: type | None = None) -> np.ndarray:
    if dtype not in (None, *TYPES.values()):
        raise NotPencil
    return np.array(items, dtype=dtype)


CALLS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(["Fraction", "fractions.Fraction"], _fraction),
    **dict.fromkeys(["np.array", "np.asarray", "array"], _array),
    **dict.fromkeys(["sqrt", "math.sqrt"], math.sqrt),
    **{"np.sqrt": np.sqrt, "abs": abs, **TYPES},
}
