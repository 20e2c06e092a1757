"""Centre-point accuracy on a benchmark."""

import tempfile
from collections import defaultdict
from pathlib import Path

import msgspec

from mobileviews.files import write_whole
from mobileviews.grounding.asking import ask
from mobileviews.grounding.folders import claimed
from mobileviews.grounding.layouts import Benchmark
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.scores import Score, score
from mobileviews.grounding.settings import GREEDY, Asking
from mobileviews.grounding.sheet import contact_sheet

SHEET = "misses.html"


class Report(Score, frozen=True):
    """The accuracy is over all samples, as in the paper, and not a mean of the splits."""

    unparsable: int
    benchmark: str
    model: str
    family: str
    splits: dict[str, Score]


def evaluate(policy: Policy, benchmark: Benchmark, asking: Asking, out: Path | None) -> tuple[Report, list[bool]]:
    """The report, and whether each case was hit. Without `out`, nothing is kept."""
    cases, settings = benchmark.cases, {"command": "eval", "benchmark": benchmark.layout, **policy.settings()}
    with tempfile.TemporaryDirectory() as scratch, claimed(folder := out or Path(scratch), settings):
        pairs = list(zip(cases, ask(policy, cases, GREEDY, asking, folder), strict=True))
        hits = [case.holds(attempt.points[0]) for case, attempt in pairs]
        splits = defaultdict(list)
        for case, hit in zip(cases, hits, strict=True):
            for name in case.splits:
                splits[name].append(hit)
        report = Report(
            **msgspec.structs.asdict(score(hits)),
            unparsable=sum(attempt.points[0] is None for _, attempt in pairs),
            benchmark=benchmark.layout,
            model=policy.name,
            family=policy.family.name,
            splits={name: score(splits[name]) for name in _in_order(list(splits))},
        )
        if out:
            write_whole(out / "report.json", msgspec.json.format(msgspec.json.encode(report)))
            misses = [pair for pair, hit in zip(pairs, hits, strict=True) if not hit]
            write_whole(out / SHEET, contact_sheet(policy.name, misses, len(cases)).encode())
    return report, hits


def _in_order(splits: list[str]) -> list[str]:
    """The paper's order: groups as they come, text before icon, and then what spans the groups."""
    groups = [name.rpartition("/")[0] for name in splits]
    rank = {name: (not group, groups.index(group)) for name, group in zip(splits, groups, strict=True)}
    return sorted(splits, key=lambda name: (rank[name], name.endswith("icon"), name))
