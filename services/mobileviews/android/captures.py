"""The screen at rest, and the memory of those pairs that were verified lately."""

import itertools
from collections import OrderedDict
from dataclasses import dataclass, field
from datetime import UTC, datetime

from mobileviews.android import pairs
from mobileviews.android.focus import Focus
from mobileviews.android.frames import Frame
from mobileviews.model.geometry import Box
from mobileviews.model.pictures import Picture
from mobileviews.model.steps import Scene

_REMEMBERED_PAIRS = 48
_RECENT_PAIRS = 8
_KEYS = itertools.count()


@dataclass(frozen=True, eq=False)
class Capture:
    """The screen at rest. When a verified screen shows again, the same object is given again."""

    scene: Scene
    frame: Frame
    focus: Focus
    restless: bool = False
    keyboard: bool = False
    redacted: bool = False
    problem: str = ""
    display: Box | None = None
    """In the pixels that trees and taps use."""
    key: int = field(default_factory=lambda: next(_KEYS))
    """Captures with one key are one screen, although a video in it has moved on."""
    time: datetime = field(default_factory=lambda: datetime.now(UTC))


class VerifiedPairs:
    """The latest captures of one app's pages."""

    def __init__(self, package: str) -> None:
        self.package = package
        self._by_tree: OrderedDict[str, Capture] = OrderedDict()

    def add(self, capture: Capture) -> None:
        if capture.scene is Scene.APP and (dump := capture.frame.dump):
            self._by_tree[dump.tree.digest] = capture
            self._by_tree.move_to_end(dump.tree.digest)
            if len(self._by_tree) > _REMEMBERED_PAIRS:
                self._by_tree.popitem(last=False)

    def find_by_tree(self, frame: Frame) -> Capture | None:
        return self._by_tree.get(frame.dump.tree.digest) if frame.dump else None

    def find_by_picture(self, picture: Picture) -> Capture | None:
        """The capture with exactly this picture, unless several trees have come with it."""
        found = [each for each in self._by_tree.values() if each.frame.whole()[1].digest == picture.digest]
        return found[0] if len(found) == 1 and not found[0].restless else None

    def find_mismatch(self, frame: Frame, focus: Focus) -> str:
        """Why the two halves cannot be of one screen, if they cannot."""
        if not (frame.dump and frame.picture) or focus.package != self.package:
            return ""
        if not frame.display:
            extent, picture = frame.dump.tree.bounds, frame.picture
            return f"a {picture.width}x{picture.height} picture came with a {extent.width}x{extent.height} view tree"
        for other in itertools.islice(reversed(self._by_tree.values()), _RECENT_PAIRS):
            if pairs.says_otherwise(frame, other.frame) and frame.same_picture(other.frame):
                return "the picture still shows an earlier page"
            moved_on = other.focus.activity != focus.activity and len(frame.dump.words) >= pairs.FEW_WORDS
            if moved_on and frame.same_tree(other.frame) and frame.moved_since(other.frame) > pairs.FLICKER:
                return "the view tree still shows an earlier page"
        return ""
