"""One update or one visit of a run, and the lazy sequences that hold them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import partial
from operator import eq
from typing import TYPE_CHECKING, Any

import numpy as np

from .engine.arrays import Matrix, Vector
from .text import brief

if TYPE_CHECKING:
    from .run import Run


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Step:
    """A sample, and the model as it stood after it. Everything counts from 0."""

    index: int  # the sample; for a batch update, the first of `indices`
    epoch: int
    b: Any  # a number, or one for each class of a linear machine
    w: Vector | None = None  # None with a kernel, and for a linear machine
    alpha: Vector | None = None  # the dual form only
    W: Matrix | None = None  # a linear machine only, like `demoted`
    demoted: tuple[int, ...] | None = None

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(value, getattr(other, name)) for name, value in vars(self).items()
        )

    def __hash__(self) -> int:
        return hash((self.index, self.epoch))

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        shown = (
            f"{name}={brief(value) if isinstance(value, np.ndarray) else value}"
            for name, value in values
            if value is not None
        )
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Update(Step):
    """A change to the weights: the samples that caused it, and the visit at which it was made."""

    indices: list[int]
    visit: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Visit(Step):
    """A look at one sample: its score beforehand, and whether that was a mistake."""

    mistake: bool
    score: float  # w·x + b; for a linear machine, the score of the sample's own class
    scores: Vector | None = None  # a linear machine's, one for each class


class Steps[Item](Sequence[Item]):
    """A read-only list whose items are worked out when they are asked for."""

    def __init__(self, numbers: range, item: Callable[[int], Item]) -> None:
        self._numbers, self._item = numbers, item

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, key: Any) -> Any:
        try:
            chosen = self._numbers[key]
        except IndexError:
            raise IndexError(f"There is no step {key} among {len(self)}, counted from 0.") from None
        return Steps(chosen, self._item) if isinstance(chosen, range) else self._item(chosen)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list | Steps):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other, strict=True))

    def __add__(self, other: Sequence) -> list:
        return [*self, *other]

    def __radd__(self, other: Sequence) -> list:
        return [*other, *self]

    def __repr__(self) -> str:
        ends = [*self[:3], "...", *self[-3:]] if len(self) > 12 else self
        return "[" + ",\n ".join(map(str, ends)) + "]"


def updates_of(run: Run) -> Steps[Update]:
    return Steps(range(run.n_updates), partial(_update, run))


def visits_of(run: Run) -> Steps[Visit]:
    return Steps(range(run.n_visits), partial(_visit, run))


def _update(run: Run, number: int) -> Update:
    log, numbers = run.replay.log, np.array([number, number + 1], dtype=np.int64)
    indices = log.samples[slice(*log.mistakes_in(numbers))].tolist()
    visit = log.visits_of(numbers[:1])
    step = run.form.after_visit(run.replay.state(number), run.replay.state(number + 1), indices[0])
    epoch = int(log.epochs_of(visit)[0])
    return Update(index=indices[0], indices=indices, epoch=epoch, visit=int(visit[0]), **step)


def _visit(run: Run, number: int) -> Visit:
    log, numbers = run.replay.log, np.array([number, number + 1], dtype=np.int64)
    index, epoch = int(log.samples_at(numbers[:1])[0]), int(log.epochs_of(numbers)[0])
    before, after = (run.replay.state(int(k)) for k in log.updates_before(numbers))
    step = run.form.before_visit(before, index) | run.form.after_visit(before, after, index)
    return Visit(index=index, epoch=epoch, mistake=log.was_mistake(number), **step)
