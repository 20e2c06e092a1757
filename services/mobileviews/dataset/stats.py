"""What a dataset holds, in numbers."""

from typing import Any

import sqlalchemy as sa
from msgspec import Struct

from mobileviews.storage.schema import runs, screens


class Stats(Struct, frozen=True):
    apps: int
    """With at least one screen."""
    screens: int
    screens_by_phash: int
    """The count if screens with the same 64-bit perceptual hash are one, as in the MobileViews paper."""
    restless_screens: int
    steps: int
    device_seconds: float
    runs: dict[str, int]
    """By end reason, or `unfinished`."""
    resolutions: dict[str, int]
    languages: dict[str, int]


def measure(db: sa.Connection) -> Stats:
    count = sa.func.count
    apps, total, by_phash, restless = db.execute(
        sa.select(
            count(screens.c.package.distinct()),
            count(),
            count(screens.c.phash.distinct()),
            count().filter(screens.c.restless),
        )
    ).one()
    steps, seconds = db.execute(sa.select(sa.func.sum(runs.c.actions), sa.func.sum(runs.c.seconds))).one()
    return Stats(
        apps=apps,
        screens=total,
        screens_by_phash=by_phash,
        restless_screens=restless,
        steps=steps or 0,
        device_seconds=round(seconds or 0, 1),
        runs={reason or "unfinished": n for reason, n in _tally(db, runs.c.reason)},
        resolutions={f"{width}x{height}": n for width, height, n in _tally(db, screens.c.width, screens.c.height)},
        languages=dict(_tally(db, screens.c.language)),
    )


def _tally(db: sa.Connection, *columns: sa.Column[Any]) -> list[Any]:
    return list(
        db.execute(sa.select(*columns, sa.func.count()).group_by(*columns).order_by(sa.func.count().desc(), *columns))
    )
