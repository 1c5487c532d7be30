"""A run is a value: the log of a training, and all that can be read from it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from . import ensembles
from .classifiers import Classifier
from .engine.arrays import ArrayLike, Vector
from .engine.exact import LARGEST_WHOLE, column_sizes, is_whole
from .engine.inputs import Table, check_count
from .engine.replay import Replay
from .engine.training import Training
from .engine.units import Units
from .form import Form
from .text import brief, count

if TYPE_CHECKING:
    from .steps import Update, Visit


class Run(Classifier):
    """What training returns. It predicts with its final weights, and can retell every step.

    Attributes:
        status: "converged", "cycle" (the state came round again) or "limit".
        n_updates: The number of changes to the weights.
        n_epochs: The number of passes over the data, the final clean one included.
        n_visits: The number of times that a sample was scored.
        cycle_length: The epochs in one turn of a cycle, or None.
        X: The samples.
        y: Their classes, as −1 and +1.
        classes: The caller's labels, as (negative, positive).
        settings: The rate, order, tie rule, margin and limits.
        rule: The name of the learning rule.
    """

    _FORM = Form

    def __init__(self, training: Training, table: Table, classes: Vector, units: Units) -> None:
        rule, problem, log = training.rule, training.problem, training.finish()
        self.replay, self.final_state = Replay(rule, problem, training.start, log), training.state
        if log.cycle_length:  # the search notices a cycle late: end where it first closed
            log = log.cut(self.replay.first_repeat(log.cycle_length))
            self.final_state = self.replay.state(log.n_updates)
            self.replay = Replay(rule, problem, training.start, log)
        self.form, self._log = self._FORM(problem, table, units, classes, log.settings.ties), log
        self.X, self.y, self.classes = table.values, problem.y, classes
        self.rule, self.settings, self.ties = rule.name, log.settings, log.settings.ties
        self.status, self.cycle_length = log.status, log.cycle_length
        self.n_updates, self.n_epochs, self.n_visits = log.n_updates, log.n_epochs, log.n_visits

    @property
    def w(self) -> Vector:
        """The final weights."""
        return self.form.parameters(self.final_state)["w"]

    @property
    def b(self) -> Any:
        """The final bias."""
        return self.form.parameters(self.final_state)["b"]

    @property
    def w0(self) -> Vector:
        """The weights at the start."""
        return self.form.parameters(self.replay.start)["w"]

    @property
    def b0(self) -> Any:
        """The bias at the start."""
        return self.form.parameters(self.replay.start)["b"]

    @cached_property
    def final(self) -> Any:
        """The classifier that the run ended with, without the run's log and data."""
        return self.form.model(self.final_state)

    @cached_property
    def exact(self) -> bool:
        """Was every step made without rounding, as with a pencil?"""
        problem, log = self.replay.problem, self._log
        if not self.form.units.whole or not is_whole(problem.X):
            return False
        sizes = column_sizes(problem.X)
        reach = self.form.reach(sizes, len(self.final_state))
        step = max(1.0, sizes.max()) * problem.eta * (log.n if log.batch else 1)
        slack = step * reach.sum() + problem.eta_b * log.n + problem.margin
        if abs(self.replay.start) @ reach + (log.n_updates + 1) * slack < LARGEST_WHOLE:
            return True
        largest = max((abs(states) @ reach).max() for _, states in self.replay.blocks())
        return bool(largest + (slack if log.batch else problem.margin) < LARGEST_WHOLE)

    @property
    def updates_per_epoch(self) -> list[int]:
        """The updates made in each epoch, which are not the errors left at its end."""
        return self._log.updates_per_epoch()

    @property
    def updates(self) -> Sequence[Update]:
        """Each update, with its sample's `index` and the `w` and `b` that it led to."""
        from .steps import updates_of

        return updates_of(self)

    @property
    def visits(self) -> Sequence[Visit]:
        """Each visit, with its `score`, whether it was a `mistake`, and `w` and `b` after it."""
        from .steps import visits_of

        return visits_of(self)

    @property
    def history(self) -> np.ndarray:
        """A row (w, b) for the start and for each update."""
        return np.concatenate([self.form.history(states) for _, states in self.replay.blocks()])

    def after(self, updates: int) -> Any:
        """The classifier as it stood after this many updates."""
        if check_count(updates, "updates") > self.n_updates:
            raise ValueError(f"The run made only {count(self.n_updates, 'update')}.")
        return self.form.model(self.replay.state(int(updates)))

    def scores(self, X: ArrayLike) -> np.ndarray:
        """The final model's score for each row of X."""
        return self.final.scores(X)

    def error_curve(self) -> Vector:
        """The number of training errors at the start and after each update."""
        return ensembles.curve(self, self.form.errors).astype(int)

    def loss_curve(self) -> Vector:
        """The perceptron loss at the start and after each update."""
        return ensembles.curve(self, self.form.losses) / self.form.score_scale

    def averaged(self) -> Any:
        """The classifier whose weights are the mean of the weights after each visit."""
        return ensembles.averaged(self)

    def pocket(self) -> Any:
        """The classifier with the fewest training errors that the run met.

        In a tie it is the first; of a run that converged, it is the final one.
        """
        return ensembles.pocket(self)

    def voted(self) -> Classifier:
        """The classifier in which all the run's weights vote, once for each visit they lasted."""
        return ensembles.VotedClassifier(self)

    def __repr__(self) -> str:
        cycle = f" of {count(self.cycle_length, 'epoch')}," if self.cycle_length else ""
        counts = f"{count(self.n_updates, 'update')} in {count(self.n_epochs, 'epoch')}"
        values = {k: v for k, v in self.form.parameters(self.final_state).items() if v is not None}
        model = ", ".join(f"{name} = {brief(np.asarray(v))}" for name, v in values.items())
        return f"{self.status}{cycle} after {counts}: {model}"

    def _repr_html_(self) -> str:
        from .display import table

        return table(self)._repr_html_()
