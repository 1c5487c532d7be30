"""What a loop's state means: which weights it holds, and what they score."""

from typing import Any

import numpy as np

from .classifiers import LinearClassifier, is_positive
from .engine.arrays import Matrix, Vector, frozen
from .engine.inputs import Table
from .engine.rule import Problem
from .engine.units import Units
from .engine.weights import Weights


class Form:
    """The state is a = (w, b). The dual form and the linear machine each have a subclass.

    `states` is a matrix with a state in each row, and `rows` picks training samples.
    """

    def __init__(
        self, problem: Problem, table: Table, units: Units, classes: Vector, ties: str
    ) -> None:
        self.problem, self.table, self.units = problem, table, units
        self.y, self.classes, self.ties = problem.y, classes, ties
        self.score_scale = float(units.weights * units.data)

    def weights(self, states: np.ndarray, divisor: int = 1) -> Weights:
        rows = frozen(states.reshape(-1, self.table.values.shape[1] + 1))
        return Weights(rows, self.units.weights * divisor, self.units.data, self.table.columns)

    def model(self, state: Vector, divisor: int = 1) -> Any:
        """The classifier that the state, over the divisor, stands for."""
        return LinearClassifier.from_weights(self.weights(state, divisor), self.classes, self.ties)

    def parameters(self, state: Vector) -> dict[str, Any]:
        weights = self.weights(state)
        return {"w": weights.W[0], "b": float(weights.b[0])}

    def history(self, states: Matrix) -> np.ndarray:
        weights = self.weights(states)
        return np.column_stack([weights.W, weights.b])

    def scores(self, states: Matrix, query: Table) -> np.ndarray:
        """The score of each query (a row) under each state (a column)."""
        return self.weights(states).scores(query)

    def training_scores(self, states: Matrix, rows: slice) -> np.ndarray:
        """In the loop's units, with a row for each state."""
        scores = states[:, :-1] @ self.problem.X[rows].T
        scores += states[:, -1:]
        return scores

    def errors(self, states: Matrix, rows: slice) -> Vector:
        predicted = is_positive(self.training_scores(states, rows), self.ties)
        return np.count_nonzero(predicted != (self.y[rows] > 0), axis=1)

    def losses(self, states: Matrix, rows: slice) -> Vector:
        """In the loop's units."""
        scores = self.training_scores(states, rows)
        scores *= -self.y[rows].astype(float)
        return np.maximum(scores, 0, out=scores).sum(axis=1)

    def before_visit(self, state: Vector, index: int) -> dict[str, Any]:
        """What a `Visit` to this sample says of its score."""
        score = self.training_scores(state[None], slice(index, index + 1))[0, 0]
        return {"score": float(score) / self.score_scale + 0.0}

    def after_visit(self, before: Vector, after: Vector, index: int) -> dict[str, Any]:
        """What a `Visit` or an `Update` says of the model that it left."""
        return self.parameters(after)

    def reach(self, sizes: Vector, length: int) -> Vector:
        """The most that a score multiplies each entry of a state by, given the columns' sizes."""
        return np.resize(np.append(np.maximum(sizes, 1), 1), length)
