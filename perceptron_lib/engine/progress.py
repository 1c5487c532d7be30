"""A progress bar that appears only on long work, and only where someone is watching."""

import os
import sys
import time
from typing import Any

PATIENCE = 2.0  # seconds


class Progress:
    """Use in a `with` block. The environment variable TQDM_DISABLE=1 hides it altogether."""

    def __init__(self, task: str, unit: str, total: int | None = None) -> None:
        self.options = {"desc": task, "unit": f" {unit}", "total": total}
        self.start = time.monotonic()
        self.bar: Any = None

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.bar is not None:
            self.bar.close()

    def reach(self, done: int) -> None:
        if self.bar is not None:
            self.bar.update(done - self.bar.n)
        elif time.monotonic() - self.start > PATIENCE and _watched():
            from tqdm.auto import tqdm

            self.bar = tqdm(initial=done, leave=False, unit_scale=True, **self.options)


def _watched() -> bool:
    if os.environ.get("TQDM_DISABLE"):  # tqdm's own notebook bar overlooks this
        return False
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
