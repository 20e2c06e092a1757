"""Statistics as pictures."""

import io
import warnings

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from mobileviews.dataset.charts import Chart, charts
from mobileviews.dataset.stats import Stats

_COLOUR = "#2f6db5"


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


def _ranking(axes: Axes, chart: Chart) -> None:
    places, numbers = range(len(chart.bars)), [number for _, number in chart.bars]
    axes.bar_label(axes.barh(places, numbers, color=_COLOUR, height=0.7), fmt=chart.form, padding=3)
    axes.set_yticks(places, [name for name, _ in chart.bars])
    axes.xaxis.set(major_locator=MaxNLocator(5, integer=True), major_formatter=StrMethodFormatter("{x:,.0f}"))
    axes.set(xlabel=chart.unit, ylim=(max(len(places), 5) - 0.4, -0.6), xlim=(0, max([1, *numbers]) * 1.15))


_DISTRIBUTIONS = {"screens-per-app": _screens_per_app, "similarity": _similarity}


def render(found: Stats, name: str, form: str = "svg") -> bytes:
    """One of `charts`, as `svg` or `png`. An SVG has its words as text, so that a viewer's fonts show any script."""
    chart = charts(found)[name]
    out = io.BytesIO()
    with (
        mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": name, "text.parse_math": False}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((6.4, 3.6), layout="constrained")
        axes = figure.subplots()
        axes.set_title(chart.title, loc="left", fontweight="bold")
        axes.spines[["top", "right"]].set_visible(False)
        if name in _DISTRIBUTIONS:
            _DISTRIBUTIONS[name](axes, found)
        else:
            _ranking(axes, chart)
        figure.savefig(out, format=form, dpi=150, metadata={"Date": None} if form == "svg" else None)
    return out.getvalue()
