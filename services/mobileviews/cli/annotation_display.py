"""What `annotate` prints: the estimate, a bar on a terminal or lines in a log, and the counts."""

import asyncio
import time
from collections.abc import Sequence
from typing import Self

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from mobileviews.annotation.sweep import Sweep
from mobileviews.cli.options import count, printable
from mobileviews.model.labels import AnnotationEstimate, AnnotationProgress, Tally

_LOG_SECONDS = 15
_REFRESH_SECONDS = 0.25
_LISTED_REASONS = 5


class Meter:
    def __init__(self, total: int) -> None:
        self._total = total
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False)
        columns = "Annotating", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
        self._bar = Progress(*columns, console=self._console, transient=True, auto_refresh=False)
        self._task = self._bar.add_task("", total=total)

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.live.stop()

    def notice(self, text: str) -> None:
        self._console.print(printable(text), style="yellow", soft_wrap=True)

    async def follow(self, sweep: Sweep) -> None:
        """Never ends."""
        logged = time.monotonic()
        while True:
            await asyncio.sleep(_REFRESH_SECONDS)
            if self._console.is_terminal:
                self._bar.update(self._task, completed=sweep.visited, refresh=True)
            elif time.monotonic() - logged > _LOG_SECONDS:
                logged = time.monotonic()
                self._console.print(f"{sweep.visited:,} of {count(self._total, 'screen')}")


def estimate(cost: AnnotationEstimate, prices: tuple[float, float] | None) -> None:
    requests = "up to " * bool(cost.unfiltered) + count(cost.requests, "request")
    tokens = f"about {cost.prompt_tokens:,} tokens in and {cost.completion_tokens:,} out"
    line = f"Cost estimate for {printable(cost.model)}: {requests}, {tokens}"
    if prices:
        line += (
            f", or {(prices[0] * cost.prompt_tokens + prices[1] * cost.completion_tokens) / 1e6:,.2f} at your prices"
        )
    click.echo(f"{line}.")
    if cost.unfiltered:
        click.echo(
            f"The filters have yet to see {count(cost.unfiltered, 'screen')}. Those that they drop cost nothing."
        )


def summarise(progress: AnnotationProgress, model: str) -> None:
    lines = {
        "candidates": f"{progress.candidates:,}",
        "screens kept": f"{progress.kept:,}",
        "screens dropped": _shares(progress.dropped),
        "controls verified": f"{progress.verified_controls:,}",
        "controls dropped": _shares(progress.dropped_controls),
    }
    if model or progress.annotated or progress.rejected:
        lines |= {
            "model-labelled": count(progress.annotated, "screen"),
            "replies rejected": _shares(progress.rejected),
            "tokens spent": f"{progress.tokens:,}",
        }
    for name, value in lines.items():
        click.echo(f"{name:<19}{printable(value)}")
    if not model and progress.kept > progress.annotated:
        click.echo("For summaries, questions and captions, run it with --model.")


def _shares(tallies: Sequence[Tally]) -> str:
    reasons = ", ".join(f"{each.reason} ({each.count:,})" for each in tallies[:_LISTED_REASONS] if each.count)
    return f"{sum(each.count for each in tallies):,}: {reasons}" if reasons else "0"
