"""Agreeing with the pencil: turn the numbers that a person would write into whole numbers.

float64 adds and multiplies whole numbers without error below 2⁵³. So a problem in integers,
fractions or short decimals is scaled to whole numbers before a loop, and scaled back after it.
"""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from numbers import Rational

import numpy as np

from .arrays import Matrix, Number, Vector, blocks

LARGEST_WHOLE = 2.0**53
LARGEST_TABLE = 10**5  # entries; a larger table is used as it is, without a scaled copy
DECIMAL_SCALES = (1, 10, 100, 1000, 10_000)


def fits(values: np.ndarray, scale: int) -> np.ndarray:
    """For each entry, is it the float that stands for some whole number over `scale`?"""
    with np.errstate(all="ignore"):
        whole = np.rint(values.astype(float) * scale)
        return ((whole / scale).astype(values.dtype) == values) & (abs(whole) < LARGEST_WHOLE)


def as_fraction(number: Number) -> Fraction | None:
    """The fraction that a person means by this number: 1/10 for 0.1, and None for π."""
    if not isinstance(number, float) and isinstance(number, Rational):  # the first test is quicker
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, Decimal):
        return Fraction(number)
    scale = DECIMAL_SCALES[-1]
    if abs(scaled := float(number) * scale) >= LARGEST_WHOLE:
        return None
    whole = round(scaled)
    return Fraction(whole, scale) if type(number)(whole / scale) == number else None


def common_denominator(numbers: Iterable[Number]) -> int | None:
    """The least factor that makes all these numbers whole, or None if there is no usable one."""
    scale = 1
    for number in numbers:
        fraction = as_fraction(number)
        if fraction is None:
            return None
        scale = math.lcm(scale, fraction.denominator)
        if scale >= LARGEST_WHOLE:
            return None
    return scale


def scale_of(values: np.ndarray) -> int | None:
    """A factor that makes every entry whole, or None if they are not pencil numbers."""
    if values.dtype.kind == "O":
        return common_denominator(set(values.flat))
    if values.dtype.kind != "f":
        return 1
    last = values.item(-1) if values.itemsize == 8 else values.flat[-1]
    if as_fraction(last) is None:  # most measured data leave here, at no cost
        return None
    return next((scale for scale in DECIMAL_SCALES if fits(values, scale).all()), None)


def to_whole(values: np.ndarray, scale: int) -> np.ndarray:
    """The entries times their scale, with the rounding error of that product removed."""
    return values if scale == 1 else np.rint(values * float(scale))


def in_units(values: np.ndarray, scale: int) -> np.ndarray:
    """Pencil numbers times a multiple of their own scale, which would magnify their rounding."""
    own = 1 if scale == 1 else scale_of(values) or 1
    return to_whole(values.astype(float), own) * float(scale // own)


def is_whole(X: Matrix) -> bool:
    """Is every entry a whole number?"""
    if X.dtype.kind != "f":
        return True
    return all((np.rint(X[rows]) == X[rows]).all() for rows in blocks(*X.shape))


def column_sizes(X: Matrix) -> Vector:
    """The largest absolute value in each column."""
    return np.maximum(X.max(axis=0).astype(float), -X.min(axis=0).astype(float))
