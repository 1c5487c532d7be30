"""What a learning rule is: a loop over some samples that changes a state and notes its mistakes.

    epoch(problem, state, order, mistakes) -> count

`state` is a flat float64 array that the loop changes in place. It visits the samples listed in
`order`, writes the position of each mistake into `mistakes`, stops when that is full, and returns
how many it made, or OVERFLOW. Orders, limits, cycles and the log are the business of `epochs`.
Only a batch rule may index `order`: the others may get a range, which Numba can only loop over.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from .arrays import Matrix, Vector
from .compiled import portable

OVERFLOW = -1


class Problem(NamedTuple):
    """What a loop reads and never changes, scaled to whole numbers where that is possible."""

    X: Matrix  # the samples, or their Gram matrix
    y: Vector  # ±1, or class numbers
    eta: float
    eta_b: float  # the bias's rate: η, or 0 where the bias is fixed
    margin: float
    tie: int  # the class that a score of exactly 0 is right for, or 0 for neither


type Epoch = Callable[[Problem, Vector, Any, Vector], int]


@portable
def is_mistake(y: int, score: float, margin: float, tie: int) -> bool:
    """y·score ≤ margin, unless the score is 0 and ties go to this class."""
    return y * score <= margin and not (score == 0 and y == tie)


@portable
def same_weights(problem: Problem, state: Vector, earlier: Vector) -> bool:
    for j in range(len(state)):  # noqa: SIM110 (Numba cannot compile a generator)
        if state[j] != earlier[j]:
            return False
    return True


class Rule(NamedTuple):
    name: str
    epoch: Epoch
    same_state: Callable[[Problem, Vector, Vector], bool] = same_weights
    batch: bool = False  # one update an epoch, made of all its mistakes
    gram: bool = False  # X is a Gram matrix, and the state has an entry for each sample
    additive: bool = True  # the sample alone decides the update, whatever the weights are
    scalable: bool = True  # it only adds and multiplies, so whole numbers stay whole
