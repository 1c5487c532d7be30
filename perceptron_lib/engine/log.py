"""The log of mistakes: which sample, at which visit. All else about a run follows from it."""

from functools import cached_property

import numpy as np

from .arrays import Vector, blocks
from .compiled import Loop
from .epochs import draw
from .settings import Settings


class Log:
    def __init__(
        self,
        settings: Settings,
        batch: bool,
        n: int,
        status: str,
        n_visits: int,
        n_epochs: int,
        mistakes: list[Vector],
        drawn: list[Vector],
        cycle_length: int | None,
    ) -> None:
        self.settings, self.batch, self.n, self.status = settings, batch, n, status
        self.n_visits, self.n_epochs, self.cycle_length = n_visits, n_epochs, cycle_length
        self._visits, self._drawn = mistakes, drawn  # a piece from each step, joined when read
        self.n_updates = n_epochs - (status == "converged") if batch else sum(map(len, mistakes))

    @property
    def mistakes(self) -> Vector:
        """The visits that were mistakes, counted from the start of the run."""
        return _joined(self._visits)

    @cached_property
    def samples(self) -> Vector:
        """The sample of each mistake, which is logged only under a random order."""
        if self.settings.shuffles:
            return _joined(self._drawn)
        return self.positions(self.mistakes).astype(np.uint32, copy=False)

    def mistakes_in(self, updates: Vector) -> Vector:
        """How many mistakes went into the first so many updates."""
        return self._mistakes_before(updates * self.n) if self.batch else updates

    def visits_of(self, updates: Vector) -> Vector:
        """The visit at which each of these updates was made. A batch ends its epoch."""
        return (updates + 1) * self.n - 1 if self.batch else self.mistakes[updates].astype(np.int64)

    def updates_before(self, visits: Vector) -> Vector:
        """How many updates were made before each of these visits."""
        if self.batch:
            return np.minimum(visits // self.n, self.n_updates)
        return self._mistakes_before(visits)

    def epochs_of(self, visits: Vector) -> Vector:
        return self._mistakes_before(visits) if self.settings.restarts else visits // self.n

    def starts_of(self, epochs: Vector) -> Vector:
        """The first visit of each of these epochs."""
        if not self.settings.restarts or not len(self.mistakes):
            return epochs * self.n
        return np.where(epochs > 0, self.mistakes[epochs - 1].astype(np.int64) + 1, 0)

    def positions(self, visits: Vector) -> Vector:
        """How far into its epoch each of these visits came."""
        if not self.settings.restarts:
            return visits % self.n
        return visits - self.starts_of(self.epochs_of(visits))

    def samples_at(self, visits: Vector) -> Vector:
        return self._shuffled[visits] if self.settings.shuffles else self.positions(visits)

    def was_mistake(self, visit: int) -> bool:
        before, after = self._mistakes_before(np.array([visit, visit + 1]))
        return bool(after > before)

    def updates_per_epoch(self) -> list[int]:
        before = self.updates_before(self.starts_of(np.arange(self.n_epochs, dtype=np.int64)))
        return np.diff(before, append=self.n_updates).tolist()

    def lifetimes(self, first: int, stop: int) -> Vector:
        """After how many visits the weights stood as they did after first, …, stop − 1 updates."""
        inner = np.arange(max(first - 1, 0), min(stop, self.n_updates), dtype=np.int64)
        opening, closing = [0] * (first == 0), [self.n_visits] * (stop > self.n_updates)
        return np.diff(np.concatenate([opening, self.visits_of(inner), closing]))

    def cut(self, n_epochs: int) -> Log:
        """The log of the first so many epochs."""
        end = self.starts_of(np.array([n_epochs], dtype=np.int64))
        kept = self.mistakes[: self._mistakes_before(end)[0]]
        counts = self.n, self.status, int(end[0]), n_epochs
        return Log(self.settings, self.batch, *counts, [kept], self._drawn, self.cycle_length)

    def _mistakes_before(self, visits: Vector) -> Vector:
        return np.searchsorted(self.mistakes, np.asarray(visits).astype(self.mistakes.dtype))

    @cached_property
    def _shuffled(self) -> Vector:
        """The sample of every visit, found by making the run's random draws again."""
        random = np.random.default_rng(self.settings.seed)
        order, visited = np.arange(self.n, dtype=np.uint32), np.empty(self.n_visits, np.uint32)
        for part in blocks(self.n_visits, 1):
            positions = self.positions(np.arange(part.start, part.stop, dtype=np.int64))
            redraw = _REDRAW.choose(self.n_visits, order)
            redraw(order, positions, random.random(len(positions)), visited[part])
        return visited


def _joined(parts: list[Vector]) -> Vector:
    """The parts as one array, which then takes their place."""
    if len(parts) != 1:
        parts[:] = [np.concatenate([np.empty(0, np.uint32), *parts])]
    return parts[0]


def _redraw(order: Vector, positions: Vector, uniforms: Vector, visited: Vector) -> None:
    for k in range(len(positions)):
        draw(order, positions[k], uniforms[k])
        visited[k] = order[positions[k]]


_REDRAW = Loop(_redraw, "redraw")
