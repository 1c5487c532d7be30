"""The look that every figure shares."""

import functools
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from . import formats
from .palette import CLASS_COLORS, FAINT, INK, MUTED, PAPER, PURPLE

SIZE = (4.8, 4.0)
PANEL_SIZE = (3.5, 3.4)
SHADES = LinearSegmentedColormap.from_list("shades", [to_rgba(PURPLE, 0.04), to_rgba(PURPLE, 0.7)])

# The first three ship with Matplotlib. The rest, where installed, draw Chinese class names.
FONTS = ["STIXGeneral", "DejaVu Serif", "DejaVu Sans", "Noto Sans CJK SC", "SimSun", "Songti SC"]
STYLE: dict[Any, Any] = {
    "font.family": [name for name in FONTS if name in fontManager.get_font_names()],
    "font.size": 13,
    "mathtext.fontset": "stix",
    "text.color": INK,
    "figure.figsize": SIZE,
    "figure.facecolor": PAPER,
    "figure.titlesize": 14,
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.wspace": 0.06,
    "figure.constrained_layout.hspace": 0.06,
    "axes.facecolor": "none",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.8,
    "axes.titlesize": 13.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=CLASS_COLORS),
    "axes.formatter.limits": (-5, 7),
    "axes.formatter.useoffset": False,
    "grid.color": FAINT,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 11.5,
    "ytick.labelsize": 11.5,
    "xtick.major.size": 3,
    "ytick.major.size": 3,
    "lines.linewidth": 1.9,
    "lines.solid_capstyle": "round",
    "patch.edgecolor": INK,
    "hatch.linewidth": 0.6,
    "legend.frameon": False,
    "legend.facecolor": PAPER,
    "legend.edgecolor": FAINT,
    "legend.fontsize": 12,
    "legend.handlelength": 1.5,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.1,
    "pdf.fonttype": 42,
}


def use_style() -> None:
    """Give every figure from now on the book's look and, in a notebook, the book's formats."""
    formats.register()
    mpl.rcParams.update(STYLE)


def styled[**P, T](draw: Callable[P, T]) -> Callable[P, T]:
    """Make a function draw in the book's look, and leave the caller's settings as they were."""

    @functools.wraps(draw)
    def in_style(*args: P.args, **kwargs: P.kwargs) -> T:
        # Not rc_context: leaving it would undo the set-up of a backend that loads inside it.
        before = {key: mpl.rcParams[key] for key, value in STYLE.items() if _differs(key, value)}
        mpl.rcParams.update({key: STYLE[key] for key in before})
        try:
            return draw(*args, **kwargs)
        finally:
            mpl.rcParams.update(before)

    return in_style


def _differs(key: Any, value: Any) -> bool:
    return bool(mpl.rcParams[key] != value)


@styled
def figure(columns: int = 1, rows: int = 1, *, size: tuple[float, float] | None = None) -> Any:
    """The axes of a new figure, or an array of them. `size` is one panel's, in inches."""
    from matplotlib import pyplot

    width, height = size or (SIZE if columns * rows == 1 else PANEL_SIZE)
    return pyplot.subplots(rows, columns, figsize=(width * columns, height * rows))[1]


def axes(ax: Axes | None, size: tuple[float, float] | None = None) -> Axes:
    """The caller's axes, or new ones."""
    return figure(size=size) if ax is None else ax


@styled
def offscreen(size: tuple[float, float], columns: int = 1) -> Figure:
    """A figure that pyplot does not know of, so that no notebook shows it by itself."""
    canvas = Figure(figsize=(size[0] * columns, size[1]), dpi=72)
    canvas.subplots(1, columns)
    return canvas
