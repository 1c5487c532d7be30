"""The neuron with a fixed threshold and outputs 0 and 1."""

import numpy as np

from .engine.arrays import ArrayLike, Number
from .engine.inputs import check_number, check_option, read_table
from .engine.labels import read_labels, signs
from .engine.settings import Settings
from .engine.training import complete
from .primal import PRIMAL, begin
from .run import Run

THRESHOLD = PRIMAL._replace(name="threshold")


def train_threshold_unit(
    X: ArrayLike,
    d: ArrayLike,
    *,
    threshold: Number,
    w0: ArrayLike = None,
    eta: Number = 1,
    order: str = "cyclic",
    ties: str = "negative",
    max_epochs: int | None = None,
    max_updates: int | None = None,
    seed: int = 0,
) -> Run:
    """Output 1 when w·x > threshold, else 0, and learn by w ← w + η(d − output)x.

    On a mistake d − output is ±1, so this is the primal rule with the bias fixed at −threshold
    and a tie counted as the negative class. With ties="positive" the unit also fires when w·x
    equals the threshold. The other settings are those of `train_primal`.
    """
    check_option(ties, ("negative", "positive"), "ties")
    settings = Settings(eta, order, ties, 0, False, max_epochs, max_updates, seed)
    check_number(threshold, "threshold")
    bias = -int(threshold) if isinstance(threshold, np.integer) else -threshold  # uint8 would wrap
    table = read_table(X)
    targets = read_labels(d, len(table.values))
    allowed = {0, 1}
    plain = targets.dtype.kind in "biuf" and ((targets == 0) | (targets == 1)).all()
    for row, target in enumerate(() if plain else targets.tolist()):
        if target not in allowed:
            raise ValueError(
                f"The targets d must be 0 or 1, but row {row} (counting from 0) has {target!r}; "
                "use train_primal for other labels."
            )
    training, units = begin(THRESHOLD, table, signs(targets == 1), settings, w0, bias)
    complete([training])
    return Run(training, table, np.array([0, 1], bool if targets.dtype == bool else int), units)
