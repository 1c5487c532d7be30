"""Recover the state after any update, by running the rule again on the logged samples alone."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from .arrays import BLOCK, Matrix, Vector, blocks
from .compiled import Loop
from .exact import LARGEST_TABLE
from .fetching import prefetch, repays_prefetch
from .log import Log
from .rule import Problem, Rule
from .vectors import assign

AHEAD = 8  # updates before its turn that a sample is sent for


class Replay:
    def __init__(self, rule: Rule, problem: Problem, start: Vector, log: Log) -> None:
        self.rule, self.problem, self.start, self.log = rule, problem, start, log
        self._stride = max(64, math.isqrt(log.n_updates))
        self._recent: dict[int, Matrix] = {}
        self._witness = self._sample_of_table()

    def blocks(self, entries: int = BLOCK) -> Iterator[tuple[slice, Matrix]]:
        """The states after 0, 1, 2, … updates, a block of rows at a time."""
        state = self.start
        for part in blocks(self.log.n_updates + 1, len(state), entries):
            states = self._states(state, max(part.start - 1, 0), range(part.start, part.stop))
            state = states[-1]
            yield part, states

    def state(self, updates: int) -> Vector:
        """The state after this many updates. It keeps about 3√U states, of a run's U."""
        number, offset = divmod(updates, self._stride)
        if number not in self._recent:
            first = number * self._stride
            wanted = range(first, min(first + self._stride, self.log.n_updates + 1))
            states = self._states(
                self._checkpoints[number] if number else self.start, first, wanted
            )
            self._recent = dict([*self._recent.items()][-1:]) | {number: states}
        return self._recent[number][offset]

    def first_repeat(self, period: int) -> int:
        """The first epoch of a cycling run that ends where an earlier one did."""

        def repeats(epoch: int) -> bool:
            ends = self.log.starts_of(np.array([epoch, epoch - period], dtype=np.int64))
            later, earlier = (self.state(int(k)) for k in self.log.updates_before(ends))
            return self.rule.same_state(self.problem, later, earlier)

        return bisect_left(range(self.log.n_epochs), True, lo=period, key=repeats)

    @cached_property
    def _checkpoints(self) -> list[Vector]:
        states = [self.start]
        for done in range(self._stride, self.log.n_updates + 1, self._stride):
            states.append(self._states(states[-1], done - self._stride, range(done, done + 1))[0])
        return states

    def _states(self, state: Vector, done: int, wanted: range) -> Matrix:
        """From the state after `done` updates, the states after each wanted number of them."""
        if self._sample_of_table() != self._witness:
            raise ValueError("X was changed after training, so this run cannot be replayed.")
        marks = self.log.mistakes_in(np.arange(done, wanted.stop, dtype=np.int64))
        samples, ends = self.log.samples[marks[0] : marks[-1]], marks[-len(wanted) :] - marks[0]
        states = np.empty((len(wanted), len(state)))
        loop = _replay_loop(self.rule)
        replay = loop.choose(len(self.log.mistakes), self.problem.X)
        replay(self._forced, state.copy(), samples, ends, np.empty_like(samples), states)
        loop.visits += len(samples)
        return states

    @cached_property
    def _forced(self) -> Problem:
        """The problem on which every visit is a mistake, however its score is rounded."""
        return self.problem._replace(margin=math.inf, tie=0) if self.rule.additive else self.problem

    def _sample_of_table(self) -> bytes:
        """A large X is not copied, so a sample of it is kept to notice a change in place."""
        X = self.problem.X
        if X.size <= LARGEST_TABLE:
            return b""
        return X[:: len(X) // 16 + 1, :: X.shape[1] // 64 + 1].tobytes()


@cache
def _replay_loop(rule: Rule) -> Loop:
    epoch, gram = rule.epoch, rule.gram

    def replay(
        problem: Problem, state: Vector, samples: Vector, ends: Vector, spare: Vector, out: Matrix
    ) -> None:
        done, fetches = 0, not gram and repays_prefetch(problem.X)
        for k in range(len(ends)):
            if fetches and done + AHEAD < len(samples):
                prefetch(problem.X, samples[done + AHEAD])
            epoch(problem, state, samples[done : ends[k]], spare)
            assign(out[k], state)
            done = ends[k]

    return Loop(replay, f"replay_{epoch.__name__}")
