"""Carry runs to their end in short steps, so that Ctrl-C and the progress bar get their turn."""

import sys
import warnings
from collections.abc import Sequence

import numpy as np

from .arrays import Vector, aligned, all_finite
from .epochs import CONVERGED, CYCLE, LIMIT, OVERFLOWED, RUNNING, Clock, Plan, outer_loop
from .fetching import tile_for
from .inputs import require_finite
from .log import Log
from .progress import Progress
from .rule import Problem, Rule
from .settings import Settings

DEFAULT_VISITS, DEFAULT_EPOCHS = 10**6, 100
NEVER = 2**62
STEP_VISITS, STEP_ENTRIES = 2**17, 2**24  # a step ends at either: a few milliseconds' work
SHARED_BYTES = 2**22  # the rows that runs on one table take turns on, while they are in the cache
NO_SAMPLES, NO_DRAWS = np.empty(0, np.uint32), np.empty(0)
STATUS = {CONVERGED: "converged", CYCLE: "cycle", LIMIT: "limit"}


class ConvergenceWarning(UserWarning):
    """A run reached the default limit before it had separated its data."""


class Training:
    """A run in progress."""

    def __init__(self, rule: Rule, problem: Problem, start: Vector, settings: Settings) -> None:
        self.rule, self.problem, self.start, self.settings = rule, problem, start, settings
        for own in problem.X, problem.y, start:  # a caller's X is here only as a view
            own.setflags(write=False)
        self.n, self.plan = len(problem.y), _plan(settings, rule.batch)
        self.state, self.saved = aligned(start), start.copy()
        listed = rule.batch or self.plan.shuffles
        self.order = np.arange(self.n, dtype=np.uint32) if listed else NO_SAMPLES
        self.random = np.random.default_rng(settings.seed) if self.plan.shuffles else None
        self.in_turn = not (listed or self.plan.restarts or rule.gram)  # it reads row after row
        status = RUNNING if self.plan.max_epochs and self.plan.max_updates else LIMIT
        self.clock: Clock = (status, 0, 0, 0, 0, 0, 0)
        self.mistakes: list[Vector] = []
        self.drawn: list[Vector] = []

    @property
    def running(self) -> bool:
        return self.clock[0] == RUNNING

    def step(self, most: int) -> None:
        """Make up to `most` more visits, and log their mistakes."""
        loop, (_, visits, _, _, total, _, _) = outer_loop(self.rule), self.clock
        advance = loop.choose(self.n * len(self.state) // 1000 + self.n, self.problem.X)
        size = min(most, 2048) if advance == loop.interpreted else most
        if self.random:  # draw few numbers for a run that may soon be over
            size = min(size, max(self.n, 8192, 8 * visits))
        if self.rule.batch:
            size = max(1, size // self.n) * self.n
        found, uniforms, samples = np.empty(size, np.uint32), NO_DRAWS, NO_SAMPLES
        if self.random:
            uniforms, samples = self.random.random(size), np.empty_like(found)
        tile = tile_for(self.problem.X) if self.in_turn else None
        arrays = self.state, self.saved, self.order, uniforms, found, samples, tile
        self.clock = advance(self.problem, self.plan, self.clock, *arrays)
        loop.visits += self.clock[1] - visits
        if count := self.clock[4] - total:
            width = np.uint32 if self.clock[1] < 2**32 else np.int64
            self.mistakes.append(found[:count] + width(visits) if visits else found[:count].copy())
            if self.random:
                self.drawn.append(samples[:count].copy())

    def finish(self) -> Log:
        """The log of the finished run, or the error that stopped it."""
        status, visits, _, epochs, _, _, saved_at = self.clock
        saw_all = status == CONVERGED or (visits >= self.n and not self.settings.restarts)
        if status == OVERFLOWED or not saw_all:
            require_finite(self.problem.X)
        if status == OVERFLOWED or not all_finite(self.state):
            raise ValueError("The scores overflow a float; scale X down, or use a smaller eta.")
        period = epochs - saved_at if status == CYCLE else None
        counts = self.n, STATUS[status], visits, epochs
        return Log(self.settings, self.rule.batch, *counts, self.mistakes, self.drawn, period)


def complete(trainings: Sequence[Training]) -> None:
    """Run to the end. Runs on one table advance together, so that memory is read once for all."""
    first = trainings[0]
    most = min(STEP_VISITS, STEP_ENTRIES // len(first.state) + 1)
    if len(trainings) > 1 and first.problem.X.nbytes > SHARED_BYTES:
        most = min(most, SHARED_BYTES // first.problem.X[0].nbytes + 1)
    with Progress("Training", "epochs", first.settings.max_epochs) as bar:
        while running := [training for training in trainings if training.running]:
            bar.reach(running[0].clock[3])
            for training in running:
                training.step(most)
    if not first.settings.limited and any(t.clock[0] == LIMIT for t in trainings):
        warn_unfinished(
            "Training stopped at the default limit and has not converged. The data may not be "
            "separable, or may need longer: scale the features, or set max_epochs."
        )


def warn_unfinished(message: str) -> None:
    """Warn at the caller's own line."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("perceptron_lib."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, ConvergenceWarning, stacklevel=level)


def _plan(settings: Settings, batch: bool) -> Plan:
    order = settings.shuffles, settings.restarts
    if not settings.limited:
        return Plan(*order, not settings.shuffles, DEFAULT_EPOCHS, DEFAULT_VISITS, NEVER)
    epochs = NEVER if settings.max_epochs is None else min(settings.max_epochs, NEVER)
    updates = NEVER if settings.max_updates is None else min(settings.max_updates, NEVER)
    if batch:
        epochs, updates = min(epochs, updates), NEVER
    return Plan(*order, False, epochs, 0, updates)
