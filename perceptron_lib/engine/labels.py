"""Turn the caller's labels into signs or class numbers."""

from typing import Any

import numpy as np

from .arrays import ArrayLike, Vector, all_set


def two_classes(y: ArrayLike, n: int, positive: Any = None) -> tuple[Vector, Vector]:
    """The sign of each label, and the classes as [negative, positive].

    In sorted order the second class is positive, unless `positive` names the other.
    The labels −1 and +1 mean themselves, even where only one occurs.
    """
    labels = read_labels(y, n)
    found, classes = _two_numbers(labels) or _two_labels(labels)
    if positive is not None and positive not in classes.tolist():
        raise ValueError(f"positive={positive!r} is not one of the labels {classes.tolist()}.")
    if positive is not None and positive == classes[0]:
        return -found, classes[::-1].copy()
    return found, classes


def many_classes(y: ArrayLike, n: int) -> tuple[Vector, Vector]:
    """The number of each label's class, and the classes in sorted order."""
    labels = read_labels(y, n)
    classes = _distinct(labels)
    _require_several(classes)
    return np.searchsorted(classes, labels).astype(np.int32), classes


def signs(is_positive: Vector) -> Vector:
    """+1 for True and −1 for False, in one byte each."""
    return is_positive.view(np.int8) * np.int8(2) - np.int8(1)


def read_labels(y: ArrayLike, n: int) -> Vector:
    """y as a flat array of n labels."""
    try:
        labels = np.asarray(y)
    except ValueError:
        raise ValueError("y is ragged; it must be a flat list with one label a sample.") from None
    if labels.dtype.kind == "U" and not isinstance(y, np.ndarray):
        mixed = np.array(y, dtype=object)  # NumPy would turn a NaN among words into "nan"
        labels = labels if all(isinstance(label, str) for label in mixed.flat) else mixed
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise ValueError(f"y must be a flat list of labels, but has shape {labels.shape}.")
    if len(labels) != n:
        raise ValueError(f"The lengths differ: X has {n} rows, but y has {len(labels)} labels.")
    return labels


def _two_numbers(labels: Vector) -> tuple[Vector, Vector] | None:
    """Signs and sorted classes in two passes, if the labels are just two numbers."""
    if labels.dtype.kind not in "biuf":
        return None
    is_first = labels == labels[0]
    other = int(is_first.argmin())
    marks = [(0, is_first), (other, labels == labels[other])]
    (low, is_low), (high, is_high) = marks if labels.item(0) < labels.item(other) else marks[::-1]
    found = np.subtract(is_high.view(np.int8), is_low.view(np.int8))  # 0: NaN, or a third label
    return (found, labels.take((low, high))) if all_set(found) else None


def _two_labels(labels: Vector) -> tuple[Vector, Vector]:
    classes = _distinct(labels)
    if len(classes) == 1 and classes.dtype != bool and classes[0] in (-1, 1):
        classes = np.array([-1, 1], dtype=float if classes.dtype.kind == "f" else int)
    _require_several(classes)
    if len(classes) > 2:
        raise ValueError(
            f"y has {len(classes)} classes; use train_linear_machine for more than two."
        )
    return signs(labels == classes[1]), classes


def _distinct(labels: Vector) -> Vector:
    found = list(set(labels.tolist())) if labels.dtype == object else _few_distinct(labels)
    if any(map(_is_missing, found)):
        row = next(i for i, label in enumerate(labels) if _is_missing(label))
        raise ValueError(f"y has a missing label in row {row} (counting from 0).")
    try:
        return np.array(sorted(found), dtype=labels.dtype)
    except TypeError:
        kinds = " and ".join(sorted({type(label).__name__ for label in found}))
        raise ValueError(f"y mixes labels of type {kinds}; use one type.") from None


def _few_distinct(labels: Vector) -> list:
    """The distinct labels, without sorting them all in the usual case of two."""
    others = labels != labels[0]
    second = labels[others.argmax()]
    if (others & (labels != second)).any():
        return list(np.unique(labels))
    return list({labels[0], second})


def _is_missing(label: Any) -> bool:
    if isinstance(label, str):
        return not label.strip()
    same = label == label  # False for NaN, and not even a boolean for pandas' NA
    return label is None or not (isinstance(same, bool | np.bool_) and same)


def _require_several(classes: Vector) -> None:
    if len(classes) == 1:
        raise ValueError(
            f"y has only one class, {classes.tolist()[0]!r}; learning needs samples of two."
        )
