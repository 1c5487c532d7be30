"""Checked samples of two classes, for the methods that return one plane and keep no run."""

from typing import Any, NamedTuple

from .classifiers import LinearClassifier
from .engine.arrays import ArrayLike, Matrix, Number, Vector
from .engine.exact import LARGEST_WHOLE, is_whole
from .engine.inputs import read_table, require_finite
from .engine.labels import two_classes

BY_HAND = 60  # entries; a pencil problem of up to this size is always answered in fractions


class Samples(NamedTuple):
    X: Matrix
    y: Vector  # −1 and +1
    classes: Vector
    scale: int | None  # makes X whole, if it is in pencil numbers
    columns: tuple | None

    @property
    def by_hand(self) -> bool:
        """Is this a problem that someone might check with a pencil?"""
        return bool(self.scale) and self.X.size <= BY_HAND


def read_samples(X: ArrayLike, y: ArrayLike, positive: Any) -> Samples:
    table = read_table(X)
    signs, classes = two_classes(y, len(table.values), positive)
    if table.large:
        require_finite(table.values)
    X = table.values
    scale = table.scale or (1 if is_whole(X[:1]) and is_whole(X) else None)
    if scale and max(float(X.max()), -float(X.min())) * scale >= LARGEST_WHOLE:
        scale = None
    return Samples(X, signs, classes, scale, table.columns)


def plane_of[Plane: LinearClassifier](
    kind: type[Plane], samples: Samples, w: Vector, b: Number
) -> Plane:
    """A classifier with the samples' labels and column names."""
    plane = kind(w, b, samples.classes)
    plane.weights = plane.weights._replace(columns=samples.columns)
    return plane
