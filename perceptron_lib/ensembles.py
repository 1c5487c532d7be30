"""What can be made of all the weights that a run passed through: curves, pocket, mean and vote."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from .classifiers import Classifier
from .engine.arrays import ArrayLike, Matrix, Vector, blocks
from .engine.inputs import Table
from .engine.progress import Progress
from .engine.weights import read_query

if TYPE_CHECKING:
    from .run import Run

STATES = 256  # states scored together, so that each block of samples is read once for many


def averaged(run: Run) -> Any:
    if not run.n_visits:
        return run.form.model(run.replay.start)
    lifetimes = run.replay.log.lifetimes
    total = sum(lifetimes(part.start, part.stop) @ states for part, states in run.replay.blocks())
    return run.form.model(np.asarray(total), divisor=run.n_visits)


def pocket(run: Run) -> Any:
    """A state is dropped as soon as it has more errors than the best so far."""
    if run.status == "converged":
        return run.final
    best = run.final_state
    fewest = 1 + sum(run.form.errors(best[None], rows)[0] for rows in _rows(run))
    for _, states in _states(run, "Pocket"):
        errors = np.zeros(len(states), int)
        for rows in _rows(run):
            errors += run.form.errors(states, rows)
            if errors.max() >= fewest:
                states, errors = states[errors < fewest], errors[errors < fewest]
            if not len(states):
                break
        else:
            best, fewest = states[errors.argmin()], errors.min()
    return run.form.model(best)


def curve(run: Run, measure: Callable[[Matrix, slice], Vector]) -> Vector:
    """A sum over the training samples, for the start and for each update."""
    totals = np.zeros(run.n_updates + 1)
    for part, states in _states(run, "Scoring"):
        for rows in _rows(run):
            totals[part] += measure(states, rows)
    return totals


class VotedClassifier(Classifier):
    """Each of a run's models votes for its own prediction, once for each visit that it lasted."""

    def __init__(self, run: Run) -> None:
        self.run, self.classes = run, run.classes

    def scores(self, X: ArrayLike) -> np.ndarray:
        """The votes for the positive class less those against; with more classes, each one's."""
        run = self.run
        query = read_query(X, run.X.shape[1], run.form.table.columns)
        votes = np.zeros((len(query.values), len(self.classes)))
        for part, states in _states(run, "Voting"):
            lifetimes = run.replay.log.lifetimes(part.start, part.stop)
            for rows in blocks(len(votes), STATES):
                chosen = run.decide(run.form.scores(states, Table(query.values[rows], query.scale)))
                for number in range(1, len(self.classes)):
                    votes[rows, number] += (chosen == number) @ lifetimes
        votes[:, 0] = run.n_visits - votes.sum(axis=1)
        return votes if run.rule == "machine" else votes[:, 1] - votes[:, 0]

    def decide(self, scores: np.ndarray) -> np.ndarray:
        return self.run.decide(scores)

    def __repr__(self) -> str:
        return f"VotedClassifier({self.run.n_updates + 1:,} voters)"


def _rows(run: Run) -> Iterator[slice]:
    return blocks(len(run.X), STATES)


def _states(run: Run, task: str) -> Iterator[tuple[slice, Matrix]]:
    with Progress(task, "updates", run.n_updates) as bar:
        for part, states in run.replay.blocks(min(2**22, STATES * len(run.replay.start))):
            bar.reach(part.start)
            yield part, states
