"""Results as lines of text."""

from collections.abc import Sequence

from mobileviews.grounding.evaluation import Report
from mobileviews.grounding.filtering import Filtered
from mobileviews.grounding.recipe import Row

_BAR = 40


def histogram(filtered: Filtered) -> list[str]:
    counts, answers = filtered.histogram, len(filtered.histogram) - 1
    bars = [
        f"{hits:>4}  {count:>7,}  {'kept' if 0 < hits < answers else '':<4}  {'#' * -(-count * _BAR // max(counts))}"
        for hits, count in enumerate(counts)
    ]
    return [
        "hits  samples",
        *map(str.rstrip, bars),
        f"Answers with no point: {filtered.unparsable:,} of {filtered.samples * answers:,}.",
        f"Samples kept: {filtered.kept:,} of {filtered.samples:,}.",
    ]


def accuracies(report: Report) -> list[str]:
    rows = [
        [name, f"{score.samples:,}", f"{score.accuracy:.1%}", "{:.1%} to {:.1%}".format(*score.interval)]
        for name, score in [*report.splits.items(), ("all", report)]
    ]
    return [
        f"{report.model} ({report.family}) on {report.benchmark}",
        *_table(["split", "samples", "accuracy", "95% interval"], rows),
        f"Answers with no point, counted as misses: {report.unparsable:,}.",
    ]


def comparison(rows: Sequence[Row]) -> list[str]:
    """A Markdown table for each benchmark. As in the paper, only ScreenSpot-v2 is split."""
    lines = []
    for test, base in rows[0].reports.items():
        splits = [name for name in base.splits if "/" in name and base.benchmark == "screenspot-v2"]
        cells = []
        for row in rows:
            report, change = row.reports[test], ""
            if gain := row.gains.get(test):
                change = "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * x for x in (gain.difference, *gain.interval)))
            scores = [*(report.splits[name] for name in splits), report]
            cells.append([row.name, *(f"{100 * score.accuracy:.1f}" for score in scores), change])
        head = ["model", *splits, "all", "gain (95% interval)"]
        lines += ["", f"{test}: accuracy in percent, on {base.samples:,} samples", "", *_table(head, cells)]
    return lines[1:]


def _table(head: list[str], rows: list[list[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(head, *rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in widths)]
    return [
        f"| {' | '.join([name.ljust(first), *map(str.rjust, cells, widths)])} |" for name, *cells in [head, rule, *rows]
    ]
