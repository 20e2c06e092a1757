"""Reads the selected part of a dataset, one app at a time, at one moment and in constant memory."""

import io
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from PIL import Image

from mobileviews.dataset.records import IMPORTED, Trajectory
from mobileviews.dataset.selection import Selection
from mobileviews.model.apps import AppInfo
from mobileviews.model.hierarchy import parse_tree
from mobileviews.model.labels import ScreenLabels
from mobileviews.model.screens import Screen
from mobileviews.model.steps import Step
from mobileviews.model.views import Tree
from mobileviews.storage import rows
from mobileviews.storage.bucket import Bucket
from mobileviews.storage.schema import apps, labels, runs, screens, steps

HAS_HISTORY = (runs.c.job != IMPORTED) & ((runs.c.actions > 0) | runs.c.reason.is_not(None))
"""Of a run: that it is more than a place in a queue, or a holder of imported screens."""

_READ_AHEAD = 8


@dataclass
class Pair:
    """A screen. Its picture and tree are fetched, and checked against their hashes, when they are first used."""

    screen: Screen
    labels: ScreenLabels | None
    _bucket: Bucket = field(repr=False, compare=False)
    _objects: dict[str, bytes] = field(default_factory=dict, repr=False, compare=False)

    @property
    def picture(self) -> bytes:
        """JPEG or PNG, as captured."""
        return self._get(self.screen.picture_key)

    @property
    def xml(self) -> str:
        return self._get(self.screen.tree_key).decode()

    @property
    def suffix(self) -> str:
        return Path(self.screen.picture_key).suffix

    @property
    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.picture))

    @property
    def tree(self) -> Tree:
        """The app's visible views."""
        return parse_tree(self.xml).of(self.screen.package)

    def _get(self, key: str) -> bytes:
        if key not in self._objects:
            self._objects[key] = self._bucket.get(key)
        return self._objects[key]


class Contents:
    def __init__(self, db: sa.Connection, bucket: Bucket, selection: Selection) -> None:
        self.db, self.bucket, self.selection = db, bucket, selection
        self._selected = selection.condition

    def sizes(self, *conditions: sa.ColumnElement[bool]) -> dict[str, int]:
        """How many screens each app has."""
        query = sa.select(screens.c.package, sa.func.count()).where(self._selected, *conditions)
        return dict(self.db.execute(query.group_by(screens.c.package).order_by(screens.c.package)).all())

    def screenless(self) -> set[str]:
        """The apps that have only a run's ending or metadata. A filter on screens takes none of them."""
        known = sa.union(sa.select(runs.c.package).where(HAS_HISTORY), sa.select(apps.c.package)).subquery()
        query = sa.select(known).where(~sa.exists().where(screens.c.package == known.c.package))
        found = set() if self.selection.narrows_apps else set(self.db.scalars(query))
        return found.intersection(self.selection.apps) if self.selection.apps else found

    def pairs(self, packages: Iterable[str], *conditions: sa.ColumnElement[bool]) -> Iterator[Pair]:
        """By app, and then in the order of capture."""
        names = ScreenLabels.__struct_fields__
        columns = [labels.c[name].label(f"labels_{name}") for name in names]
        query = sa.select(screens, *columns).outerjoin_from(screens, labels).where(self._selected, *conditions)
        query = query.where(screens.c.package == sa.bindparam("package")).order_by(screens.c.captured_at, screens.c.id)
        for package in packages:
            for row in rows.stream(self.db, query, package=package):
                found = dict(zip(names, row[-len(names) :], strict=True))
                annotation = msgspec.convert(found, ScreenLabels) if found["screen"] else None
                yield Pair(rows.load(row, Screen), annotation, self.bucket)

    def trajectories(self, packages: Iterable[str]) -> Iterator[Trajectory]:
        """A step's end is None where its screen is not selected, and a run with no selected screen is left out."""
        for package in packages:
            own = sa.select(runs).where(runs.c.package == package, HAS_HISTORY).order_by(runs.c.id)
            taken = sa.select(screens.c.id).where(screens.c.package == package, self._selected)
            kept = set(self.db.scalars(taken)) if self.selection.narrows_apps else None
            for run in self.db.execute(own).all():
                found = self.db.execute(sa.select(steps).where(steps.c.run == run.id).order_by(steps.c.number))
                run_steps = tuple(rows.load(row, Step, **_unselected(row, kept)) for row in found)
                if kept is None or any(step.source or step.target for step in run_steps):
                    yield msgspec.structs.replace(rows.load(run, Trajectory), steps=run_steps)

    def apps(self, packages: Iterable[str]) -> Iterator[AppInfo]:
        for batch in rows.batches(packages, rows.MAX_PAGE):
            found = self.db.execute(sa.select(apps).where(apps.c.package.in_(batch)).order_by(apps.c.package))
            yield from (rows.load(row, AppInfo) for row in found)


def fetched(pairs: Iterable[Pair], *, trees: bool = True) -> Iterator[Pair]:
    """The same pairs, with their objects read ahead by threads."""

    def fetch(pair: Pair) -> Pair:
        _ = pair.picture, trees and pair.xml
        return pair

    waiting: deque[Future[Pair]] = deque()
    with ThreadPoolExecutor(_READ_AHEAD) as pool:
        for pair in pairs:
            waiting.append(pool.submit(fetch, pair))
            if len(waiting) > _READ_AHEAD:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _unselected(step: sa.Row[Any], kept: set[str] | None) -> dict[str, None]:
    return {end: None for end in ("source", "target") if kept is not None and getattr(step, end) not in kept}
