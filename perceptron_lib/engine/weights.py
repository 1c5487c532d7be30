"""Weights held as whole numbers over a scale, so that scores come out as on paper."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .arrays import ArrayLike, Matrix, Vector, blocks
from .exact import DECIMAL_SCALES, LARGEST_WHOLE, fits, in_units, scale_of, to_whole
from .inputs import Table, read_table, require_finite


class Weights(NamedTuple):
    """A row (w·scale, b·scale·data_scale) for each of k linear functions."""

    rows: Matrix
    scale: float = 1
    data_scale: int = 1
    columns: tuple | None = None  # the names of the features, where training had them

    @classmethod
    def of(cls, W: Matrix, b: Vector) -> Weights:
        """From a caller's checked numbers."""
        scales = scale_of(W), scale_of(b)
        scale = math.lcm(*scales) if scales[0] and scales[1] else 1  # type: ignore[arg-type]
        return cls(np.column_stack([in_units(W, scale), in_units(b, scale)]), scale)

    @classmethod
    def stack(cls, each: Sequence[Weights]) -> Weights:
        """The functions of several models of one table, over the first one's scale."""
        rows = np.vstack([weights.rows * (each[0].scale / weights.scale) for weights in each])
        return each[0]._replace(rows=rows)

    @property
    def W(self) -> Matrix:
        return self.rows[:, :-1] / float(self.scale) + 0.0  # adding 0.0 turns −0.0 into 0.0

    @property
    def b(self) -> Vector:
        return self.rows[:, -1] / float(self.scale * self.data_scale) + 0.0

    def scores(self, table: Table) -> Matrix:
        """w·x + b: a row for each sample and a column for each function."""
        scores, scale = self.scaled_scores(table)
        if table.scale is None and (np.rint(self.rows) == self.rows).all():
            self._settle_ties(table.values, scores)
        if scale != 1:
            scores /= scale
        return scores

    def scaled_scores(self, table: Table) -> tuple[Matrix, float]:
        """The scores times a scale that makes them whole on pencil numbers, and that scale."""
        common = math.lcm(table.scale or 1, self.data_scale)
        if table.scale and common < LARGEST_WHOLE:
            X, bias = to_whole(table.values, common), self.rows[:, -1] * (common / self.data_scale)
        else:
            X, bias, common = table.values, self.rows[:, -1] / self.data_scale, 1
        W, scores = self.rows[:, :-1].T, np.empty((len(X), len(self.rows)))
        with np.errstate(all="ignore"):
            for rows in blocks(len(X), max(W.shape), entries=max(2**17, 256 * len(W))):
                part = np.matmul(X[rows].astype(float, copy=False), W, out=scores[rows])
                part += bias + 0.0
                if not np.isfinite(part).all():
                    require_finite(table.values)
                    raise ValueError("The scores overflow a float; scale X down.")
        return scores, float(self.scale * common)

    def _settle_ties(self, X: Matrix, scores: Matrix) -> None:
        """Score a row on its own pencil numbers if rounding could have decided its sign."""
        size, scale = np.abs(scores), DECIMAL_SCALES[-1]
        usual = max(size.max(), np.abs(self.rows).max())  # every score may be a tie
        near = np.flatnonzero((size <= 1e-9 * usual).any(axis=1))
        for part in blocks(len(near), X.shape[1]) if X.dtype.kind == "f" else ():
            rows = near[part][fits(X[near[part]], scale).all(axis=1)]
            exact, factor = self.scaled_scores(Table(X[rows].astype(float), scale))
            scores[rows] = exact / (factor / self.scale)


def read_query(X: ArrayLike, d: int, columns: tuple | None) -> Table:
    """Check that X has the features that a model was trained on."""
    table = read_table(X)
    if table.values.shape[1] != d:
        raise ValueError(
            f"X has rows of length {table.values.shape[1]}, but the model has {d} features."
        )
    names = table.columns
    if columns and names and names != columns and set(names) == set(columns):
        raise ValueError(f"X has its columns in another order than in training: {list(columns)}.")
    return table
