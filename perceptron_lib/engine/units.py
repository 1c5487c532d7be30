"""Restate a problem in whole numbers, where its data, rate, margin and start allow that.

With data scaled by s and weights by t, a score is scaled by s·t. So the bias and the margin are
scaled by s·t, the weights move at the rate ηt/s along a scaled sample, and the bias at ηts.
"""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .arrays import Matrix, Number, Vector
from .exact import LARGEST_WHOLE, as_fraction, common_denominator, in_units, scale_of
from .inputs import Table
from .rule import Problem
from .settings import Settings


class Units(NamedTuple):
    weights: int = 1  # t
    data: int = 1  # s
    whole: bool = False  # all is whole now; a large table is only presumed to be


def restate(
    table: Table,
    y: Vector,
    settings: Settings,
    rows: int,
    W0: Matrix | None,
    b0: Vector | None,
    scalable: bool = True,
) -> tuple[Problem, Vector, Units]:
    """The problem for the loop, its first state (rows of w and b, flattened), and their units.

    None for W0 or b0 stands for zeros.
    """
    s = None if not scalable else 1 if table.large else table.scale
    w_scale, b_scale = 1 if W0 is None else scale_of(W0), 1 if b0 is None else scale_of(b0)
    units, eta, eta_b, margin = _rates(*settings.written, s, w_scale, b_scale)
    X = table.whole if units.whole else table.values
    problem = Problem(X, y, eta, eta_b if settings.learn_bias else 0.0, margin, settings.tie)
    start = np.zeros((rows, X.shape[1] + 1))
    if W0 is not None:
        start[:, :-1] = in_units(W0, units.weights)
    if b0 is not None:
        start[:, -1] = in_units(b0, units.weights * units.data)
    return problem, start.ravel(), units


def restate_dual(
    G: Matrix, s: int, whole: bool, y: Vector, settings: Settings
) -> tuple[Problem, Units]:
    """The same for a Gram matrix that is already scaled by s. Here t scales α, at the rate ηt."""
    eta, margin = map(as_fraction, settings.written)
    t = common_denominator([eta, margin * s]) if whole and eta and margin is not None else None
    rate: Number = eta * t if t and eta else settings.eta
    clear: Number = margin * t if t and margin else settings.margin
    bias_rate = float(rate * s) if settings.learn_bias else 0.0
    problem = Problem(G, y, float(rate), bias_rate, float(clear * s), settings.tie)
    return problem, Units(t or 1, s, t is not None)


@lru_cache(typed=True)  # arithmetic in fractions takes longer than a short run
def _rates(
    eta: Number, margin: Number, s: int | None, w_scale: int | None, b_scale: int | None
) -> tuple[Units, float, float, float]:
    """The units for these scales of the data, w0 and b0; and in them, both rates and the margin."""
    rate, clear = as_fraction(eta), as_fraction(margin)
    if s and w_scale and b_scale and rate is not None and clear is not None:
        t = common_denominator([rate / s, clear * s, Fraction(1, w_scale), Fraction(s, b_scale)])
        if t and t * s < LARGEST_WHOLE:
            return Units(t, s, True), float(rate * t / s), float(rate * t * s), float(clear * t * s)
    return Units(), float(eta), float(eta), float(margin)
