"""The installed apps, and what each remembers."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from mobileviews.simulator.apps import system
from mobileviews.simulator.apps.generator import generate_app, package_of
from mobileviews.simulator.spec.app import App
from mobileviews.simulator.spec.effects import Once


@dataclass
class AppData:
    """What outlives a force-stop."""

    start: str | None = None
    flipped: frozenset[str] = frozenset()
    spent: set[Once] = field(default_factory=set)
    granted: set[str] = field(default_factory=set)


@functools.lru_cache(maxsize=16)
def _index(apps: tuple[App | int, ...]) -> Mapping[str, App | int]:
    """Cached, so that a rack of phones with the same thousands of apps holds one index."""
    return {package_of(app) if isinstance(app, int) else app.package: app for app in apps}


class Packages(Mapping[str, App]):
    """Apps by package. A numbered app is generated only when it is looked up."""

    def __init__(self, apps: Iterable[App | int]) -> None:
        self._apps = _index((system.LAUNCHER, system.SETTINGS, *apps))
        self.data: defaultdict[str, AppData] = defaultdict(AppData)

    def __getitem__(self, package: str) -> App:
        app = self._apps[package]
        return generate_app(app) if isinstance(app, int) else app

    def __iter__(self) -> Iterator[str]:
        return iter(self._apps)

    def __len__(self) -> int:
        return len(self._apps)
