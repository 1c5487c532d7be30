"""Our public calls against scikit-learn and mlpack, on the same data for the same epochs."""

import compileall
import subprocess
import sys
import sysconfig
from functools import partial
from statistics import geometric_mean

import mlpack
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, Perceptron, Ridge, SGDClassifier, SGDRegressor
from sklearn.svm import SVC

import perceptron_lib as pl
from perceptron_lib.estimators import PerceptronClassifier

from .timing import duration, heading, peak_memory, planted, race, row, times

# samples, features, epochs, the share of wrong labels (enough that no run converges early)
SHAPES = [
    (100, 2, 1000, 0.05),
    (200, 60, 1000, 0.2),
    (10_000, 20, 100, 0.05),
    (1_000_000, 2, 5, 0.05),
    (1_000_000, 20, 5, 0.05),
    (60_000, 784, 5, 0.05),
]
COLUMNS = "Work", "Ours", "scikit-learn", "mlpack", "Ours over streaming X"


def scikit_learn(X, y, epochs, shuffle=False):
    return Perceptron(shuffle=shuffle, tol=None, max_iter=epochs).fit(X, y)


def with_mlpack(X, y, epochs, **more):
    return mlpack.perceptron(training=X, labels=y, max_iterations=epochs, **more)


def two_classes(name, X, y, epochs, **timing):
    """Print a row, having checked that all three do the same work; return the lesser ratio."""
    run, floats = pl.train_primal(X, y, max_epochs=epochs), np.asarray(X, dtype=float)
    peer = scikit_learn(floats, y, run.n_epochs)
    assert np.allclose([*run.w, run.b], [*peer.coef_[0], *peer.intercept_])
    predicted = with_mlpack(floats, y, run.n_epochs, test=floats[:2000].copy())["predictions"]
    ties = "positive" if y[0] else "negative"  # mlpack gives a tie to the first sample's class
    alike = pl.train_primal(X, y, ties=ties, max_epochs=run.n_epochs)
    assert np.array_equal(predicted, alike.predict(floats[:2000]))
    raw = np.asarray(X).ravel(order="K").view(np.uint8)
    ours, first, second, stream = race(
        lambda: pl.train_primal(X, y, max_epochs=epochs),
        lambda: scikit_learn(X, y, run.n_epochs),
        lambda: with_mlpack(X, y, run.n_epochs),
        raw.max,
        rounds=9,
        **timing,
    )
    bound = times(ours / stream / run.n_epochs) if raw.nbytes > 10**8 else ""
    work = f"{len(X):,} × {X.shape[1]}{name}, {run.n_epochs:,} epochs"
    row(work, duration(ours), times(first / ours), times(second / ours), bound)
    return min(first, second) / ours


def other_inputs():
    for n, d, epochs in (3000, 7, 200), (50_000, 150, 10):
        X, y = planted(n, d, seed=1)
        two_classes(", noisy", X, y, epochs)
        two_classes(", separable", *planted(n, d, noise=0, seed=1), epochs)
        two_classes(", float32", X.astype(np.float32), y, epochs)
        two_classes(", three decimals", X.round(3) + 0.0, y, epochs)
        two_classes(", uint8", (X * 30 + 128).clip(0, 255).astype(np.uint8), y, epochs)
        two_classes(", DataFrame", pd.DataFrame(dict(enumerate(X.T))), y, epochs)
        two_classes(", `data[:, :-1]`", np.column_stack([X, y])[:, :-1], y, epochs)
    for n, d, epochs, _ in SHAPES[:2]:
        two_classes(", separable, one call a turn", *planted(n, d, noise=0), epochs, turn=0)


def against(name, ours, *peers, rounds=5):
    mine, *theirs = race(ours, *peers, rounds=rounds)
    row(name, duration(mine), times(min(theirs) / mine))


def other_work():
    X, y = planted(20_000, 784, classes=10)
    one_vs_rest = partial(pl.train_one_vs_rest, X, y, max_epochs=3)
    assert np.allclose(one_vs_rest().W, scikit_learn(X, y, 3).coef_)
    against("One-vs-rest, 20,000 × 784, 10 classes", one_vs_rest, lambda: scikit_learn(X, y, 3))
    machine = partial(pl.train_linear_machine, X, y, max_epochs=3)
    against("Linear machine, the same (mlpack)", machine, lambda: with_mlpack(X, y, 3))

    X, y = planted(100_000, 50)
    solvers = [LinearDiscriminantAnalysis(solver=name) for name in ("lsqr", "eigen", "svd")]
    axis = solvers[0].fit(X, y).coef_[0]
    assert np.allclose(pl.fisher_discriminant(X, y).w, axis / np.linalg.norm(axis))
    fits = [partial(solver.fit, X, y) for solver in solvers]
    against("Fisher, 100,000 × 50", lambda: pl.fisher_discriminant(X, y), *fits)

    ours, peer = PerceptronClassifier(max_epochs=10), partial(scikit_learn, X, y, 10)
    against("`PerceptronClassifier.fit`, the same", lambda: ours.fit(X, y), peer)
    shuffled = partial(pl.train_primal, X, y, order="shuffle", max_epochs=10)
    against("Shuffled, the same", shuffled, lambda: peer(shuffle=True))
    rule = {"loss": "perceptron", "learning_rate": "constant", "eta0": 1, "penalty": None}
    in_order = {"shuffle": False, "tol": None, "max_iter": 10}
    mean = SGDClassifier(**rule, **in_order, average=True)
    train = partial(pl.train_primal, X, y, max_epochs=10)
    against("Averaged, the same", lambda: train().averaged(), lambda: mean.fit(X, y))
    against("`predict`, the same", partial(train().predict, X), partial(peer().predict, X))
    eta, signs = pl.train_lms(X, y, max_epochs=1).eta, 2.0 * y - 1
    lms = SGDRegressor(**rule | {"loss": "squared_error", "eta0": eta}, **in_order)
    against("LMS, the same", lambda: pl.train_lms(X, y, max_epochs=10), lambda: lms.fit(X, signs))
    fits = [partial(model.fit, X, signs) for model in (LinearRegression(), Ridge(alpha=0))]
    against("`least_squares`, the same", lambda: pl.least_squares(X, y), *fits)
    for n, d in (100, 2), (1000, 10):
        X, y = planted(n, d, noise=0)
        widest = partial(SVC(kernel="linear", C=1e9).fit, X, y)
        against(f"`max_margin`, {n:,} × {d}", partial(pl.max_margin, X, y), widest)


def new_process():
    for folder in pl.__path__[0], sysconfig.get_path("purelib"):  # not every installer does this
        compileall.compile_dir(folder, quiet=2)
    data = "X, y = [[3., 3], [4, 3], [1, 1]], [1, 1, 0]"
    programs = [
        "import perceptron_lib as pl; pl.train_primal(X, y)",
        "from sklearn.linear_model import Perceptron; Perceptron().fit(X, y)",
        "import mlpack; mlpack.perceptron(training=X, labels=y)",
    ]
    commands = [[sys.executable, "-c", f"{data}; {program}"] for program in programs]
    starts = [partial(subprocess.run, command, check=True) for command in commands]
    against("A new process: import, train the three points", *starts, rounds=20)


def memory():
    for name, dtype in ("float64", float), ("uint8", np.uint8):
        X, y = planted(60_000, 784)
        X = (X * 30 + 128).clip(0, 255).astype(dtype)
        train = partial(pl.train_primal, X, y, max_epochs=5)
        updates = train().n_updates
        ours, peer = peak_memory(train), peak_memory(partial(scikit_learn, X, y, 5))
        row(
            f"60,000 × 784, {name}, {updates:,} updates", f"{ours / 1e6:.1f} MB", times(peer / ours)
        )


def main():
    for name, noisy in ("noisy", True), ("separable", False):
        heading(f"Two classes, {name}: each peer's time over ours", *COLUMNS)
        ratios = [
            two_classes("", *planted(n, d, noise * noisy), epochs) for n, d, epochs, noise in SHAPES
        ]
        print(f"\nGeometric mean against the faster peer: {times(geometric_mean(ratios))}")
    heading("Other inputs", *COLUMNS)
    other_inputs()
    heading("Other work", "Work", "Ours", "The faster peer's time over ours")
    other_work()
    new_process()
    heading("Peak memory beside X", "Work", "Ours", "scikit-learn's over ours")
    memory()
