"""Timing, data and printing that the benchmarks share."""

import time
import tracemalloc

import numpy as np


def race(*calls, rounds=5, warm=0.3, turn=0.005):
    """The best time of each call. They take turns, so that a busy moment costs them all alike.

    A short call is repeated for `turn` seconds. With 0, it always finds the processor's caches
    filled by the call before it.
    """
    for call in calls:
        end = time.perf_counter() + warm
        call()
        while time.perf_counter() < end:
            call()
    best = [np.inf] * len(calls)
    for _ in range(rounds):
        for k, call in enumerate(calls):
            spent = 0
            while spent <= turn:
                start = time.perf_counter()
                call()
                taken = time.perf_counter() - start
                best[k], spent = min(best[k], taken), spent + taken
    return best


def peak_memory(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def planted(n, d, noise=0.05, classes=2, seed=0):
    """Gaussian samples labelled by a random linear machine, with a share of the labels wrong."""
    rng = np.random.default_rng([seed, n, d])
    X = rng.normal(size=(n, d))
    y = (X @ rng.normal(size=(d, classes))).argmax(axis=1)
    return X, (y + (rng.random(n) < noise)) % classes


def heading(title, *columns):
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(seconds):
    return f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def times(ratio):
    return f"{ratio:.1f}×"
