"""Statistics as labelled bars, which a page can show without a plotting library."""

from typing import NamedTuple

from mobileviews.dataset.stats import Stats

_RANKED = 12
_OTHERS = (0, 1, 2, 5, *(10**power for power in range(1, 10)))


class Chart(NamedTuple):
    title: str
    unit: str
    bars: list[tuple[str, float]]
    form: str = "{:,.0f}"
    """Of a bar's figure."""


def charts(found: Stats) -> dict[str, Chart]:
    """By name. Labels come from apps and stores, so the caller must escape them."""
    return {
        "screens-per-app": Chart("Screens per app", "Apps", list(found.screens_per_app.apps.items())),
        "similarity": _similarity(found),
        "resolutions": _ranking("Resolutions", "Screens", found.resolutions),
        "languages": _ranking("Languages", "Screens", found.languages),
        "categories": _ranking("Store categories", "Apps", found.categories),
    }


def _similarity(found: Stats) -> Chart:
    bars = []
    for others in _OTHERS:
        bars.append((f"at most {others:,}" if others else "none", found.share_within(others)))
        if all(point.others <= others for point in found.similarity):
            break
    return Chart(
        "Screen similarity", "Screens, by how many others have the same 64-bit perceptual hash", bars, "{:.1%}"
    )


def _ranking(title: str, unit: str, counts: dict[str, int]) -> Chart:
    shown, rest = list(counts.items())[:_RANKED], list(counts.values())[_RANKED:]
    if rest:
        unit += f" ({sum(rest):,} more are not shown)"
    return Chart(title, unit, [("".join(filter(str.isprintable, name))[:30] or "unknown", n) for name, n in shown])
