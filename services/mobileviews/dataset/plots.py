"""Statistics as pictures."""

import io
import threading
import warnings
from collections.abc import Callable
from typing import Literal

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from mobileviews.dataset.stats import Stats

_BARS = 12
_COLOUR = "#2f6db5"
_DRAWING = threading.Lock()  # Matplotlib's settings are global.


def _screens_per_app(axes: Axes, found: Stats) -> None:
    bins = found.screens_per_app.apps
    axes.bar_label(axes.bar(list(bins), list(bins.values()), color=_COLOUR), fmt=lambda n: f"{n:,.0f}" if n else "")
    axes.yaxis.set(major_locator=MaxNLocator(integer=True), major_formatter=StrMethodFormatter("{x:,.0f}"))
    axes.tick_params("x", labelsize=8.5)
    axes.set(xlabel="Screens, by tree and picture", ylabel="Apps", ylim=(0, max(1, *bins.values()) * 1.1))


def _similarity(axes: Axes, found: Stats) -> None:
    others, shares = [point.others for point in found.similarity], [point.share for point in found.similarity]
    end = max([10, *others]) * 1.2
    axes.step([0, *others, end], [0, *shares, max(shares, default=0)], where="post", color=_COLOUR, linewidth=2)
    axes.set_xscale("symlog", linthresh=10, linscale=2)
    axes.set_xticks([tick for tick in (0, 2, 4, 6, 8, *(10**power for power in range(1, 8))) if tick < end])
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.set(xlim=(-0.1, end), ylim=(0, 1.03), ylabel="Screens with at most that many")
    axes.set_xlabel("Other screens with the same 64-bit perceptual hash")


def _ranking(axes: Axes, counts: dict[str, int], unit: str) -> None:
    shown, rest = list(counts.items())[:_BARS], list(counts.values())[_BARS:]
    if rest:
        unit += f" ({sum(rest):,} more are not shown)"
    names = ["".join(filter(str.isprintable, name))[:30] or "unknown" for name, _ in shown]
    bars = axes.barh(range(len(shown)), [number for _, number in shown], color=_COLOUR, height=0.7)
    axes.bar_label(bars, fmt="{:,.0f}", padding=3)
    axes.set_yticks(range(len(shown)), names)
    axes.xaxis.set(major_locator=MaxNLocator(5, integer=True), major_formatter=StrMethodFormatter("{x:,.0f}"))
    axes.set(xlabel=unit, ylim=(max(len(shown), 5) - 0.4, -0.6), xlim=(0, max([1, *(n for _, n in shown)]) * 1.15))


PLOTS: dict[str, tuple[str, Callable[[Axes, Stats], None]]] = {
    "screens-per-app": ("Screens per app", _screens_per_app),
    "similarity": ("Screen similarity", _similarity),
    "resolutions": ("Resolutions", lambda axes, found: _ranking(axes, found.resolutions, "Screens")),
    "languages": ("Languages", lambda axes, found: _ranking(axes, found.languages, "Screens")),
    "categories": ("Store categories", lambda axes, found: _ranking(axes, found.categories, "Apps")),
}
"""Each plot's title and drawing, by name."""


def render(found: Stats, name: str, form: Literal["svg", "png"] = "svg") -> bytes:
    """An SVG has its words as text, so that a viewer's own fonts show any script."""
    title, draw = PLOTS[name]
    out = io.BytesIO()
    with (
        _DRAWING,
        mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": name, "text.parse_math": False}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((6.4, 3.6), layout="constrained")
        axes = figure.subplots()
        axes.set_title(title, loc="left", fontweight="bold")
        axes.spines[["top", "right"]].set_visible(False)
        draw(axes, found)
        figure.savefig(out, format=form, dpi=150, metadata={"Date": None} if form == "svg" else None)
    return out.getvalue()
