"""The outer loop of every rule: choose the order, run epochs, and know when to stop."""

from functools import cache
from typing import NamedTuple

import numpy as np

from .arrays import Matrix, Vector
from .compiled import Loop, portable
from .fetching import copy_rows, prefetch, repays_prefetch
from .rule import OVERFLOW, Problem, Rule
from .vectors import LONG, assign

RUNNING, CONVERGED, CYCLE, LIMIT, OVERFLOWED = range(5)
FETCHED = 32  # rows of a large table that a random order sends for at once

# status, visits, position in this epoch, finished epochs, mistakes, the mistakes before this
# epoch, and the epoch at whose end the state was last saved
type Clock = tuple[int, int, int, int, int, int, int]


class Plan(NamedTuple):
    shuffles: bool
    restarts: bool
    finds_cycles: bool
    max_epochs: int  # applies only once another epoch could pass `patience` visits
    patience: int
    max_updates: int


@portable
def draw(order: Vector, position: int, uniform: float) -> None:
    """One step of a Fisher–Yates shuffle: bring a random unvisited sample to this position."""
    other = position + int(uniform * (len(order) - position))
    order[position], order[other] = order[other], order[position]


@cache
def outer_loop(rule: Rule) -> Loop:
    """A loop that carries a run forward by up to len(found) visits, and can then be resumed.

    It writes into `found` which of these visits were mistakes and, under a random order, their
    samples into `samples`. Cycles are found by Brent's method, which keeps one earlier state.
    Given a tile, it copies the rows there, a few at a time, and the rule reads that copy.
    """
    epoch, same_state, batch, gram = rule.epoch, rule.same_state, rule.batch, rule.gram

    def advance(
        problem: Problem,
        plan: Plan,
        clock: Clock,
        state: Vector,
        saved: Vector,
        order: Vector,
        uniforms: Vector,
        found: Vector,
        samples: Vector,
        tile: Matrix | None,
    ) -> Clock:
        status, visits, position, epochs, total, before, saved_at = clock
        X, y, eta, eta_b, margin, tie = problem
        n, spent, logged = len(y), 0, 0
        fetches = plan.shuffles and not gram and repays_prefetch(X)
        most = 1 if plan.shuffles and plan.restarts else FETCHED if fetches else n
        if tile is not None:
            most = len(tile)
        while status == RUNNING and spent < len(found):
            length = min(most, n - position, len(found) - spent)
            room = 1 if plan.restarts else min(length, plan.max_updates - total)
            for k in range(length if plan.shuffles else 0):
                draw(order, position + k, uniforms[spent + k])
            for k in range(length if fetches else 0):
                prefetch(X, order[position + k])
            mistakes = found[logged : logged + room]
            first, stop = np.uint64(position), np.uint64(position + length)
            if tile is not None:
                copy_rows(tile, X, position, length)
                part = Problem(tile, y[first:stop], eta, eta_b, margin, tie)
                count = epoch(part, state, range(stop - first), mistakes)
            elif batch or plan.shuffles:
                count = epoch(problem, state, order[first:stop], mistakes)
            # Counting through the rows is a tenth faster than looking each one up. The call is
            # written three times so that the compiler fits each copy to its range of widths.
            elif X.shape[1] == 2:  # noqa: SIM114
                count = epoch(problem, state, range(first, stop), mistakes)
            elif 4 <= X.shape[1] < LONG:
                count = epoch(problem, state, range(first, stop), mistakes)
            else:
                count = epoch(problem, state, range(first, stop), mistakes)
            if count == OVERFLOW:
                status = OVERFLOWED
                break
            if count == room:
                length = int(mistakes[count - 1]) + 1
            for k in range(count if plan.shuffles else 0):
                samples[logged + k] = order[position + mistakes[k]]
            for k in range(count):
                mistakes[k] += spent
            spent, position = spent + length, position + length
            logged, total = logged + count, total + count

            if total == plan.max_updates:
                status, epochs = LIMIT, epochs + 1
            elif position == n or (plan.restarts and count > 0):
                position, epochs = 0, epochs + 1
                if total == before:
                    status = CONVERGED
                elif plan.finds_cycles and same_state(problem, state, saved):
                    status = CYCLE
                elif epochs >= plan.max_epochs and visits + spent + n > plan.patience:
                    status = LIMIT
                elif plan.finds_cycles and epochs > 2 * saved_at:
                    assign(saved, state)
                    saved_at = epochs
                before = total
        return status, visits + spent, position, epochs, total, before, saved_at

    return Loop(advance, f"advance_{epoch.__name__}")
