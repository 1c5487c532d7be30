"""What all pencil answers share: how one is checked, here and on the published page."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import permutations
from typing import Any

from perceptron_lib.exercises.feedback import BLANK, CORRECT, Mistake, Result, diagnosis
from perceptron_lib.exercises.reading import Unreadable, is_blank, read_numbers

CLEAR_GAP = 3  # In a fair problem, rival answers lie at least this many tolerances apart.


class Value(ABC):
    """The answer to a pencil question.

    `answer` is a right one as plain data, and `values` the same as a flat list. `instruction`
    ends the statement. `faults` holds a message for each way in which `fault` can find one.
    """

    answer: Any
    values: list[float]
    instruction: str
    faults: list[str]

    @abstractmethod
    def fault(self, values: list[float], slack: float = 1) -> int | None:
        """None if `values` is right, or else an index into `faults`."""

    @abstractmethod
    def test(self) -> dict[str, Any]:
        """The data from which box.js computes `fault`."""

    @abstractmethod
    def like(self, answer: Any) -> Value:
        """What would be right if a mistaken rule, which gives `answer`, were the true one."""

    def read(self, answer: Any) -> list[float]:
        values = read_numbers(answer)
        if len(values) != len(self.values):
            raise Unreadable(self.wrong_size.replace("#", str(len(values))))
        return values

    @property
    def wanted(self) -> str:
        return "one number" if len(self.values) == 1 else f"{len(self.values)} numbers"

    @property
    def wrong_size(self) -> str:
        return (
            f"This question asks for {self.wanted}, and your answer has #. "
            "Commas go between numbers, and decimals take a point."
        )

    @property
    def unreadable(self) -> str:
        listed = "" if len(self.values) == 1 else ", in order, with commas between them"
        return f"That could not be read. Give {self.wanted}, written like -3, 0.25 or 1/2{listed}."

    def check(self, answer: Any, mistakes: Mapping[Mistake, Value]) -> Result:
        if is_blank(answer):
            return BLANK
        try:
            values = self.read(answer)
        except Unreadable as error:
            return Result(False, str(error) or self.unreadable)
        fault = self.fault(values)
        if fault is None:
            return CORRECT
        known = (diagnosis(m) for m, wrong in mistakes.items() if wrong.fault(values) is None)
        return next(known, Result(False, self.faults[fault]))

    def tells_apart(self, mistakes: Mapping[Mistake, Value]) -> bool:
        """Whether each mistaken answer is clearly neither the right one nor another mistake's."""
        pairs = permutations([self, *mistakes.values()], 2)
        wrong = ((one, other) for one, other in pairs if other is not self)
        return all(one.fault(other.values, CLEAR_GAP) is not None for one, other in wrong)
