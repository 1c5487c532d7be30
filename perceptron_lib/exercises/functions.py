"""Answers that are functions: try one on several inputs, and report the smallest that fails."""

import inspect
import math
import reprlib
import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from perceptron_lib.exercises.answers import Direction
from perceptron_lib.exercises.feedback import BLANK, Mistake, Result, diagnosis
from perceptron_lib.exercises.reading import Unreadable, is_blank, read_numbers
from perceptron_lib.exercises.running import Endless, run_cases


class _Brief(reprlib.Repr):
    def repr_float(self, value: float, level: int) -> str:
        return repr(float(f"{value:.8g}"))


_BRIEF = _Brief()
_BRIEF.maxlist = _BRIEF.maxtuple = 12
_BRIEF.maxlevel, _BRIEF.maxstring, _BRIEF.maxother = 3, 160, 160


class Edit(NamedTuple):
    """A mistaken rule, written as one change to the right function's source."""

    old: str
    new: str

    def apply(self, source: str) -> str:
        if self.old not in source:
            raise ValueError(f"{self.old!r} is not in the function that it should change")
        return source.replace(self.old, self.new)


class Function:
    """A function that must agree with `reference` on `cases`, which are tuples of plain data.

    The reference may use `np` and nothing else from its module, since its source is the model
    answer. With `bug`, the student starts from the reference with that edit made. Where several
    outputs are right, `accepts(output, *case)` decides in place of equality.
    """

    def __init__(
        self,
        reference: Callable[..., Any],
        cases: Sequence[tuple],
        *,
        bug: Edit | None = None,
        accepts: Callable[..., bool] | None = None,
    ) -> None:
        self.answer, self.name = reference, reference.__name__
        self.cases = sorted(cases, key=lambda case: len(repr(case)))
        self.bug, self.accepts = bug, accepts

    @cached_property
    def source(self) -> str:
        source = textwrap.dedent(inspect.getsource(self.answer))
        return f"import numpy as np\n\n\n{source}" if "np." in source else source

    @cached_property
    def starter(self) -> str:
        if self.bug:
            return self.bug.apply(self.source)
        head, docstring, _ = self.source.split('"""', 2)
        return f'{head}"""{docstring}"""\n    ...\n'

    @property
    def instruction(self) -> str:
        return (
            f"```python\n{self.starter}```\n\nAnswer with the {'mended ' if self.bug else ''}"
            f"function `{self.name}`. Vectors and tables reach it as plain lists, "
            "and it may return lists or arrays."
        )

    @cached_property
    def expected(self) -> list[Any]:
        return run_cases(self.answer, self.cases)

    def like(self, wrong: Edit | Callable[..., Any]) -> Function:
        """The function that a mistaken rule would give."""
        if isinstance(wrong, Edit):
            names: dict[str, Any] = {"__name__": "mistaken"}
            exec(wrong.apply(self.source), names)
            return Function(names[self.name], self.cases)
        return Function(wrong, self.cases)

    def check(self, answer: Any, mistakes: Mapping[Mistake, Function]) -> Result:
        if is_blank(answer):
            return BLANK
        if not callable(answer):
            return Result(False, f"Give the function itself, with no brackets: check({self.name}).")
        return self.judge(run_cases(answer, self.cases), mistakes)

    def judge(self, outputs: Sequence[Any], mistakes: Mapping[Mistake, Function]) -> Result:
        if not isinstance(outputs, list | tuple) or len(outputs) != len(self.cases):
            return Result(False, f"{self.name} did not give one result for each input.")
        if all(output is None or output is ... for output in outputs):
            return Result(False, f"{self.name} returns nothing yet: it needs a return.", blank=True)
        failed = next((i for i, out in enumerate(outputs) if not self._passes(i, out)), None)
        if failed is None:
            return Result(True, f"Correct on all {len(self.cases)} inputs.")
        report = self._report(failed, outputs[failed])
        for mistake, wrong in mistakes.items():
            if all(map(self._alike, outputs, wrong.expected, strict=True)):
                return Result(False, f"{diagnosis(mistake).message}\n{report}", mistake.name)
        return Result(False, f"Not yet. {report}")

    def _alike(self, output: Any, mistaken: Any) -> bool:
        """Where several outputs are right, a mistaken one is recognized at any scale."""
        if _same(output, mistaken):
            return True
        try:
            return bool(self.accepts and Direction(mistaken).check(output, {}))
        except TypeError, ValueError:
            return False

    def _passes(self, i: int, output: Any) -> bool:
        if isinstance(output, BaseException):
            return False
        try:
            if self.accepts:
                return bool(self.accepts(output, *self.cases[i]))
            return _same(output, self.expected[i])
        except Exception:
            return False

    def _report(self, i: int, output: Any) -> str:
        call = f"{self.name}({', '.join(map(repr, self.cases[i]))})"
        start = f"The smallest input that fails is {call}."
        if isinstance(output, Endless | KeyboardInterrupt | TimeoutError):
            return f"{start} It did not finish: look for a loop that never ends."
        if isinstance(output, BaseException):
            return f"{start} It raised {_described(output)}"
        right = "one right result is" if self.accepts else "it should be"
        return f"{start} The result was {_shown(output)}, and {right} {_shown(self.expected[i])}."


def _same(output: Any, expected: Any) -> bool:
    if isinstance(expected, BaseException):
        return isinstance(output, BaseException)
    if expected is None or isinstance(expected, str):
        return isinstance(output, type(expected)) and output == expected
    try:
        given, right = read_numbers(output), read_numbers(expected)
    except Unreadable:
        return False
    pairs = zip(given, right, strict=False)
    close = all(math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-8) for a, b in pairs)
    return close and len(given) == len(right)


def _described(error: BaseException) -> str:
    try:
        text = f"{type(error).__name__}: {str(error)[:200]}"
    except Exception:
        return type(error).__name__
    lists = "TypeError" in text or "AttributeError" in text
    advice = "\nThe arguments are plain lists: np.array(X) makes an array of one."
    return text + (advice if lists and ("'list'" in text or "sequence" in text) else "")


def _shown(output: Any) -> str:
    def listed(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else value

    try:
        if isinstance(output, tuple | list):
            output = type(output)(map(listed, output[:20]))
        return _BRIEF.repr(listed(output))
    except Exception:
        return f"a {type(output).__name__}"
