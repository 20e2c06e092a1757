"""What a phone saw one crawler do."""

import math
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

import msgspec


class Find(msgspec.Struct, frozen=True):
    """When a page was first photographed, counted from the start of the crawler's process."""

    second: float
    action: int
    route: str
    """Empty for an unseen app, whose structure must stay unknown to whoever tunes the explorer."""
    linked: bool
    """It is one of the routes that links lead to. Forms lead to a few more."""


class Score(msgspec.Struct, frozen=True):
    crawler: str
    app: str
    group: str
    seed: int
    routes: int
    """How many routes links lead to, or 0 if they were not counted."""
    found: list[Find]
    seconds: float
    actions: int
    """Inputs and launches."""
    ended: str
    """The crawler's own reason, or "budget" or "stalled" if the benchmark stopped it."""
    risky_taps: list[str]
    writes: list[str]
    unanswered: list[str]
    """Commands that the simulator does not know."""
    crawler_cpu_seconds: float
    machine_busy: float
    """The share of all processors' time that was in use meanwhile. Near 1, the phones slowed each other."""

    def pages(self, seconds: float = math.inf, actions: float = math.inf) -> int:
        return sum(find.second <= seconds and find.action <= actions for find in self.found)

    def routes_found(self, actions: float = math.inf) -> int:
        return sum(find.linked and find.action <= actions for find in self.found)

    def write(self, file: Path) -> None:
        draft = file.with_suffix(".part")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(self)))
        draft.replace(file)

    @classmethod
    def read(cls, file: Path) -> "Score":
        return msgspec.json.decode(file.read_bytes(), type=cls)


def by_app(scores: Iterable[Score]) -> dict[str, list[Score]]:
    apps: dict[str, list[Score]] = {}
    for score in scores:
        apps.setdefault(score.app, []).append(score)
    return apps


def mean_pages(scores: Iterable[Score], seconds: float = math.inf, actions: float = math.inf) -> float:
    """The mean over each app's seeds, summed over the apps."""
    return sum(fmean(score.pages(seconds, actions) for score in seeds) for seeds in by_app(scores).values())


def share_of_routes(scores: Iterable[Score], actions: int) -> float:
    """Of all the apps' routes together, as the mean over each app's seeds. With 0 actions, the whole crawl counts."""
    apps = by_app(scores).values()
    found = sum(fmean(score.routes_found(actions or math.inf) for score in seeds) for seeds in apps)
    return found / sum(seeds[0].routes for seeds in apps)
