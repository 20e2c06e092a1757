"""A crawl's steps, each with the route that the app was really at."""

import gzip
from pathlib import Path

import msgspec

from mobileviews.model.actions import Action

SUFFIX = ".trace"


class Screen(msgspec.Struct, frozen=True):
    xml: str
    activity: str


class Step(msgspec.Struct, frozen=True):
    action: Action
    is_try: bool
    """Otherwise it was on the way to a control, or back into the app."""
    screen: Screen | None
    """None outside the app."""
    route: str
    """Empty outside the app, and on an error page."""


class Trace(msgspec.Struct, frozen=True):
    app: str
    family: str
    """The apps of one family weigh as much as one app, and are left out of a fit together."""
    package: str
    steps: list[Step]

    def write(self, file: Path) -> None:
        file.write_bytes(gzip.compress(msgspec.msgpack.encode(self), 3))

    @classmethod
    def read(cls, file: Path) -> "Trace":
        return msgspec.msgpack.decode(gzip.decompress(file.read_bytes()), type=cls)
