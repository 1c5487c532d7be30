"""Augmented vectors: the plane through the origin, weight space, and the margin."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

import perceptron_lib as pl
from perceptron_lib import display as show
from perceptron_lib.display import Explorer, Slider
from perceptron_lib.display.diagrams.augmented import score_line
from perceptron_lib.display.explorers.own_data import MOST_EPOCHS, normalized
from perceptron_lib.display.numerals import count
from perceptron_lib.display.weights import walk
from perceptron_lib.engine.arrays import ArrayLike, Matrix, Vector

MOST_NAMED = 8
NAME: dict[str, Any] = {"ha": "center", "va": "center", "size": 12}


def plane_in_3d(
    X: ArrayLike = pl.examples.THREE_POINTS.X, y: ArrayLike = pl.examples.THREE_POINTS.y
) -> Explorer:
    """Walk round the plane a·(x, 1) = 0, and tilt it with the bias. w is the perceptron's."""
    Z, run = normalized(X, y, 2), pl.train_primal(X, y, max_epochs=MOST_EPOCHS)
    touching = np.round(run.b - run.scores(X), 10)  # the biases that put the line on a sample
    low, high = touching.min(), touching.max()
    biases = sorted({low, (low + high) / 2, high, run.b, 0.0})
    finer = sorted({*biases, *np.round(np.linspace(biases[0], biases[-1], 29), 2)})

    def frame(ax: Axes, b: float, azimuth: int) -> str:
        model = pl.LinearClassifier(run.w, b, run.classes)
        show.augmented_plane(X, y, model, azimuth=azimuth, ax=ax)
        return (
            f"a = {show.vector([*run.w, b])}. The line at height 1: {show.equation(run.w, b)} = 0."
            f"\nMistakes: {np.count_nonzero(run.y * model.scores(X) <= 0)} of {len(Z):,}."
        )

    controls = {
        "b": Slider("Bias b", biases, 0.0, live=finer),
        "azimuth": Slider("View from", range(-90, 1, 15), -60, live=range(-180, 181, 5), unit="°"),
    }
    return Explorer(
        frame,
        controls,
        title="The plane through the origin",
        alt="Samples on a level plane at height 1, a tilted plane through the origin, and the "
        "decision line in which the two planes meet.",
        still={"b": run.b, "azimuth": -30},
    )


def point_and_classifier(X: ArrayLike = ((0,), (-2,), (1,)), y: ArrayLike = (1, 1, -1)) -> Explorer:
    """Move a point through weight space, and see the classifier that it is. One feature."""
    Z, run = normalized(X, y, 1), pl.train_primal(X, y, max_epochs=MOST_EPOCHS)
    unit = np.ceil(max(abs(run.w[0]), abs(run.b), 1) / 2)

    def background(left: Axes, right: Axes) -> None:
        _weight_panel(left, unit * np.array([(-3, -3), (3, 3)]))
        show.weight_space(Z, names=False, ax=left)
        for i, z in enumerate(Z if len(Z) <= MOST_NAMED else [], 1):
            along = 2.6 * unit * np.array([z[1], -z[0]]) / np.abs(z).max()
            show.label(left, [along, -along], f"sample {i}", show.MUTED, size=12)
        _score_panel(right, X, y, 3.2 * unit * (1 + abs(Z[:, 0]).max()))

    def frame(left: Axes, right: Axes, w: float, b: float) -> str:
        scores = np.round(Z @ (w, b), 10)
        left.scatter(w, b, s=80, color=show.PURPLE, edgecolors=show.PAPER, zorder=5)
        _scores(right, X, w, b)
        show.ring(right, np.asarray(X)[scores <= 0])
        verdict = count(int((scores <= 0).sum()), "mistake")
        return f"a = {show.vector((w, b))}: {_threshold(w, b)}.\n{_signed(scores)}: {verdict}."

    values, finer = unit * np.arange(-3, 4), unit * np.arange(-3, 3.1, 0.25)
    return Explorer(
        frame,
        {
            "w": Slider("Weight w", values, 2 * unit, live=finer),
            "b": Slider("Bias b", values, -unit, live=finer),
        },
        background=background,
        panels=2,
        title="A point here is a classifier there",
        alt="Left: weight space, with a line for each sample, the solution region and the chosen "
        "point. Right: the samples on their axis and the score wx + b, with mistakes ringed.",
        still={"w": -3 * unit, "b": 2 * unit},
    )


def margin_and_region(X: ArrayLike = ((0,), (3,)), y: ArrayLike = (1, -1)) -> Explorer:
    """Raise the margin: the solution region recedes, and training walks further. One feature."""
    Z = normalized(X, y, 1)
    runs = [pl.train_primal(X, y, margin=margin, max_epochs=MOST_EPOCHS) for margin in range(9)]
    paths = [run.history for run in runs]

    def background(left: Axes, right: Axes) -> None:
        _weight_panel(left, np.vstack(paths))
        largest = max(float(abs(run.scores(X)).max()) for run in runs)
        _score_panel(right, X, y, 1.2 * max(len(runs), largest))

    def frame(left: Axes, right: Axes, margin: int) -> str:
        run, (w, b) = runs[margin], paths[margin][-1]
        show.weight_space(Z, margin, names=False, ax=left)
        walk(left, paths[margin], numbered=False)
        right.axhspan(-margin, margin, color=show.MUTED, alpha=0.2, linewidth=0)
        _scores(right, X, w, b)
        return (
            f"{count(run.n_updates, 'update')} ({run.status}). {_signed(run.y * run.scores(X))}.\n"
            f"a = {show.vector((w, b))}: {_threshold(w, b)}."
        )

    return Explorer(
        frame,
        {"margin": Slider("Margin m", range(len(runs)))},
        background=background,
        panels=2,
        title="The margin and the solution region",
        alt="Left: the solution region, the smaller region that clears the margin, and the path "
        "of training. Right: the final score wx + b, and a band of scores within the margin.",
        still={"margin": 3},
    )


def _weight_panel(ax: Axes, around: Matrix) -> None:
    centre, half = (around.min(axis=0) + around.max(axis=0)) / 2, np.ptp(around, axis=0).max() / 2
    show.view(ax, [centre - half, centre + half], pad=0.13, features=("$w$", "$b$"))
    ax.set_title("Weight space")


def _score_panel(ax: Axes, X: ArrayLike, y: ArrayLike, height: float) -> None:
    spare = 0.3 * (np.ptp(X) or 1)
    ax.set(xlim=(np.min(X) - spare, np.max(X) + spare), ylim=(-height, height))
    ax.set(title="Data space", xlabel="$x$", ylabel="score")
    ax.axhline(0, color=show.MUTED, linewidth=0.8)
    show.points(ax, X, y)


def _scores(ax: Axes, X: ArrayLike, w: float, b: float) -> None:
    """The score's graph, and the samples' numbers, which must move out of its way."""
    score_line(X, w, b, ax)
    for i, x in enumerate(np.ravel(X) if np.size(X) <= MOST_NAMED else [], 1):
        side = -1 if w * x + b > 0 else 1
        ax.annotate(str(i), (x, 0), (0, 16 * side), textcoords="offset points", **NAME)


def _threshold(w: float, b: float) -> str:
    if w == 0:
        return f"every score is {show.number(b)}"
    return f"the score is positive for x {'>' if w > 0 else '<'} {show.number(-b / w, 2)}"


def _signed(scores: Vector) -> str:
    return f"Signed scores {show.vector(scores)}"
