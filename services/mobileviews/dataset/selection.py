"""Which screens to take, and which apps to hold out for testing."""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from mobileviews.errors import InputError
from mobileviews.storage.schema import screens

MAX_APPS = 15_000


@dataclass(frozen=True, kw_only=True)
class Selection:
    """A screen must pass every filter that is not empty."""

    apps: Sequence[str] = ()
    languages: Sequence[str] = ()
    """`en` also takes `en-US`."""
    resolutions: Sequence[str] = ()
    """Of the picture, such as `1080x1920`."""
    unique: bool = False
    """Only one of the screens that share a 64-bit perceptual hash, as the MobileViews paper counts."""

    def __post_init__(self) -> None:
        if any(isinstance(each, str) for each in (self.apps, self.languages, self.resolutions)):
            raise InputError("apps, languages and resolutions each take a list, not a string")
        if len(self.apps) > MAX_APPS:
            raise InputError(f"a selection names at most {MAX_APPS:,} apps")

    @property
    def narrows_apps(self) -> bool:
        """Whether it takes only some of an app's screens."""
        return bool(self.languages or self.resolutions or self.unique)

    @property
    def condition(self) -> sa.ColumnElement[bool]:
        """On the table `screens`."""
        if not self.unique:
            return self._passes(screens)
        twin = screens.alias()
        return self._passes(screens) & ~sa.exists().where(
            twin.c.phash == screens.c.phash, twin.c.id < screens.c.id, self._passes(twin)
        )

    def _passes(self, table: sa.FromClause) -> sa.ColumnElement[bool]:
        tags = [language.replace("_", "-").lower() for language in self.languages]
        spoken = sa.func.lower(table.c.language, type_=sa.Text) + "-"
        sizes = map(parse_resolution, self.resolutions)
        filters: list[list[sa.ColumnElement[bool]]] = [
            [table.c.package.in_(self.apps)] if self.apps else [],
            [spoken.startswith(f"{tag}-", autoescape=True) for tag in tags],
            [(table.c.width == width) & (table.c.height == height) for width, height in sizes],
        ]
        return sa.and_(sa.true(), *(sa.or_(*choices) for choices in filters if choices))


def split(packages: Collection[str], test_share: float) -> dict[str, list[str]]:
    """The apps for `train` and `test`, leaving out a split with none.

    An app's side follows from a hash of its name, so it is the same in every export. Only if that leaves a side
    empty does the app nearest to it cross over.
    """
    if not 0 <= test_share < 1:
        raise InputError(f"the share of apps for testing must be at least 0 and below 1, not {test_share}")
    places = sorted((int.from_bytes(hashlib.sha256(each.encode()).digest()[:6]) / 2**48, each) for each in packages)
    held_out = min(max(sum(place < test_share for place, _ in places), test_share > 0), len(places) - 1)
    sides = {"train": places[held_out:], "test": places[:held_out]}
    return {name: sorted(package for _, package in side) for name, side in sides.items() if side}


def parse_resolution(resolution: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d{1,5})\s*[xX×*]\s*(\d{1,5})\s*", resolution)):
        raise InputError(f"{resolution[:40]!r} is not a resolution, such as 1080x1920")
    return int(match[1]), int(match[2])
