"""The perceptron as a student runs it, with a switch for each common slip.

Right answers come from the library. This loop supplies the wrong ones, and screens draws cheaply.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple


class Trace(NamedTuple):
    """Where a run ended, as (w, b), and the sample behind each update."""

    a: list[float]
    updates: list[int]


def trace(
    X: Sequence[Sequence[float]],
    y: Sequence[int],
    start: Sequence[float] | None = None,
    *,
    passes: int = 12,
    restart: bool = False,
    tie_is_mistake: bool = True,
    bias_steps: Sequence[float] | None = None,
    zero_one_labels: bool = False,
    stale: bool = False,
) -> Trace:
    """Run with η = 1 until a pass is clean, or for `passes` passes.

    `bias_steps` replaces what each sample adds to b, `zero_one_labels` makes the negative class
    add nothing, and `stale` scores a whole pass with the weights that it began with.
    """
    a: list[float] = list(start or [0] * (len(X[0]) + 1))
    Z = [[label * v for v in [*x, 1]] for x, label in zip(X, y, strict=True)]
    steps = [[*z[:-1], step] for z, step in zip(Z, bias_steps or y, strict=True)]
    updates: list[int] = []
    for _ in range(passes):
        before, count = a, len(updates)
        for i, z in enumerate(Z):
            score = sum(map(mul, before if stale else a, z, strict=True))
            if score > 0 or (score == 0 and not tie_is_mistake) or (zero_one_labels and y[i] < 0):
                continue
            a = [u + v for u, v in zip(a, steps[i], strict=True)]
            updates.append(i)
            if restart:
                break
        if len(updates) == count:
            break
    return Trace(a, updates)
