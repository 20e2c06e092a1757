"""Waits for placeholders to give way, and learns from each app which of them do."""

import re
import time
from collections import Counter
from collections.abc import Hashable

from mobileviews.android import placeholders, scenes
from mobileviews.android.focus import Focus
from mobileviews.android.frames import NOTHING, Frame
from mobileviews.android.placeholders import Sign
from mobileviews.android.timeouts import Timeouts
from mobileviews.model.steps import Scene
from mobileviews.model.views import Tree

_DIGITS = re.compile(r"\d+")


class Waiting:
    """A placeholder that has outlasted its wait is not waited for again, unless it is a sure one: then once, longer."""

    def __init__(self, package: str, timeouts: Timeouts) -> None:
        self._package = package
        self._timeouts = timeouts
        self._outlasted: Counter[Hashable] = Counter()
        self._empty_pages = 0
        self._slowest_fill = 0.0
        self._splash: Hashable = None
        self.begin(NOTHING, launching=False)

    def begin(self, left: Frame, *, launching: bool) -> None:
        """Call it after each input. `left` is the screen that the input was sent to, which is not waited for."""
        self._began, self._left, self._launching = time.monotonic(), left, launching
        self._met: dict[Hashable, Sign] = {}
        self._current: Hashable = None

    def is_unfinished(self, frame: Frame, focus: Focus | None = None) -> bool:
        """Whether the app is still preparing this page, and is worth more waiting."""
        self._current, sign = self._judge(frame, focus) or (None, None)
        if not sign:
            return False
        self._met[self._current] = sign
        return time.monotonic() - self._began < self._seconds(self._current, sign)

    def end(self) -> None:
        """Call it once the frame that was judged last has been accepted."""
        for key, sign in self._met.items():
            if key == self._current:
                self._empty_pages += sign is Sign.POSSIBLE and not self._outlasted[key]
                self._outlasted[key] += 1
            elif self._current is None:
                del self._outlasted[key]
                if sign is Sign.POSSIBLE:
                    self._slowest_fill = max(self._slowest_fill, time.monotonic() - self._began)

    def suspect_splash(self, frame: Frame) -> None:
        """Makes launches wait at pages that are built like this one, until one of them stays."""
        if frame.dump:
            self._splash = _layout(frame.dump.tree.of(self._package))

    def _judge(self, frame: Frame, focus: Focus | None) -> tuple[Hashable, Sign] | None:
        if focus and scenes.lacks_window(frame, focus, self._package):
            return focus.activity, Sign.SURE
        if not frame.dump or frame.same_tree(self._left):
            return None
        scene = scenes.classify(frame, focus, self._package) if focus else scenes.app_scene(frame, self._package)
        if scene not in {Scene.APP, Scene.SECURE, Scene.LOADING}:
            return None
        tree = frame.dump.tree.of(self._package)
        sign = placeholders.find_sign(frame, self._package, launching=self._launching)
        if scene is Scene.LOADING:
            sign = Sign.SURE
        elif not sign and self._launching and self._splash == _layout(tree):
            sign = Sign.LIKELY
        return (_key(tree), sign) if sign else None

    def _seconds(self, key: Hashable, sign: Sign) -> float:
        whole = self._timeouts.launch if self._launching else self._timeouts.loading
        if tries := self._outlasted[key]:
            return 2 * whole if sign is Sign.SURE and tries == 1 else 0
        if sign is Sign.POSSIBLE:
            return min(whole, max(whole * 0.5**self._empty_pages, 1.5 * self._slowest_fill, self._timeouts.bare))
        return whole


def _key(tree: Tree) -> int:
    """The same while only a countdown or a percentage changes."""
    return hash(tuple((view.class_name, view.resource_id, _DIGITS.sub("", view.label)) for view in tree.views))


def _layout(tree: Tree) -> Hashable:
    """The same for a splash screen, whatever it advertises."""
    return frozenset((view.class_name, view.resource_id, view.clickable) for view in tree.views)
