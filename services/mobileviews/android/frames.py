"""Single readings of the screen: a tree and a picture, taken together."""

import asyncio
import time
from dataclasses import dataclass
from functools import cached_property

from mobileviews.android.fallback import FallbackDriver
from mobileviews.android.timeouts import Costs
from mobileviews.errors import CaptureError
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.pictures import Picture
from mobileviews.model.views import SYSTEM_UI, Tree


@dataclass(frozen=True)
class Dump:
    xml: str
    tree: Tree

    @cached_property
    def labels(self) -> frozenset[tuple[str, Box]]:
        """What the views that hold no others say, and where. The system's bars are left out."""
        leaves = (view for view in self.tree.views if not view.children and view.package != SYSTEM_UI)
        return frozenset((view.label, view.bounds) for view in leaves if view.label and view.bounds.area)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for label, _ in self.labels for word in label.split())


@dataclass(frozen=True)
class Frame:
    """Either half is None if it could not be read."""

    dump: Dump | None
    picture: Picture | None
    display: Box | None = None
    """In the tree's pixels. None if the picture is no scaled copy of a display that this tree could be on."""

    def whole(self) -> tuple[Dump, Picture]:
        if not self.dump or not self.picture:
            raise CaptureError(f"the device gave no {'screenshot' if self.dump else 'view tree'}")
        return self.dump, self.picture

    def same_tree(self, other: "Frame") -> bool:
        return bool(self.dump and other.dump and self.dump.tree.digest == other.dump.tree.digest)

    def same(self, other: "Frame") -> bool:
        return self.same_tree(other) and self.same_picture(other)

    def moved_since(self, other: "Frame") -> float:
        """The share of the picture that differs."""
        return self.picture.difference(other.picture) if self.picture and other.picture else 1

    def same_picture(self, other: "Frame") -> bool:
        if self.picture and other.picture:
            return self.picture is other.picture or self.picture.resembles(other.picture)
        return self.picture is other.picture


NOTHING = Frame(None, None)


class FrameReader:
    """Decodes what the driver gives. A screen at rest gives the same bytes again, which are decoded once."""

    def __init__(self, driver: FallbackDriver) -> None:
        self.problem = ""
        """Why the last tree could not be read."""
        self.costs = Costs()
        self._driver = driver
        self._output = ""
        self._dump: Dump | None = None
        self._picture: Picture | None = None

    @property
    def waits_for_idle(self) -> bool:
        return self._driver.current.waits_for_idle

    async def dump(self) -> Dump | None:
        try:
            began, output = time.monotonic(), await self._driver.read(lambda driver: driver.dump())
            self.costs.trees.append(time.monotonic() - began)
            if not self._dump or output != self._output:
                xml = extract_xml(output)
                self._dump, self._output = Dump(xml, parse_tree(xml)), output
        except CaptureError as error:
            self.problem = str(error)
            return None
        return self._dump

    async def picture(self) -> Picture | None:
        try:
            began, data = time.monotonic(), await self._driver.read(lambda driver: driver.screenshot())
            self.costs.pictures.append(time.monotonic() - began)
            if not self._picture or data != self._picture.data:
                self._picture = await asyncio.to_thread(Picture.decode, data)
        except CaptureError:
            return None
        return self._picture
