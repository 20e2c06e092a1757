"""Tells a device that has stopped working from an app that is hard to crawl.

One page without a picture may forbid screenshots, and one tap without effect may have hit nothing. When such signs
pile up, the home screen decides: it takes the Home key, and has a tree and a picture of its own, on any sound device.
"""

import asyncio
import time
from datetime import UTC, datetime

from mobileviews.android import apps, health, pairs, scenes
from mobileviews.android.captures import Capture
from mobileviews.android.focus import Focus, read_focus
from mobileviews.android.frames import Frame, FrameReader
from mobileviews.android.phone import Phone
from mobileviews.android.timeouts import Timeouts
from mobileviews.concurrency import both
from mobileviews.errors import DeviceFaultError, FrozenPictureError
from mobileviews.model.actions import BACK, LAUNCHES, Action, Gesture, Key
from mobileviews.model.steps import Scene

_UNSTORABLE = {Scene.SECURE, Scene.MISMATCHED, Scene.LOADING, Scene.UNREADABLE}
_BAD_CAPTURES = 3
_WEIGHTS = {Scene.UNREADABLE: 3}  # It has cost a long wait already.
_IDLE_INPUTS, _BACK_WEIGHT = 12, 4  # Back nearly always has an effect.
_REFUSED_TOUCHES = 3
_HOME = Action(Gesture.KEY, key=Key.HOME)
_FROZEN = "gives the same screenshot whatever it shows: restart it"
_SECURITY_SWITCH = 'switch on "USB debugging (Security settings)" if it has that, and restart it'


class Diagnosis:
    def __init__(self, phone: Phone, package: str, timeouts: Timeouts) -> None:
        self._phone = phone
        self._package = package
        self._timeouts = timeouts
        self._last: Capture | None = None
        self._bad: list[Capture] = []
        self._bad_since = datetime.now(UTC)
        self._excused: set[str] = set()
        self._idle_inputs = 0
        self._threshold = 1

    @property
    def has_doubts(self) -> bool:
        """Whether the latest steps may be worthless."""
        return bool(self._bad or self._idle_inputs)

    @property
    def is_due(self) -> bool:
        """Each check that finds nothing doubles the signs that the next one takes."""
        signs = max(
            sum(_WEIGHTS.get(each.scene, 1) for each in self._bad) / _BAD_CAPTURES, self._idle_inputs / _IDLE_INPUTS
        )
        return signs >= self._threshold or self._refuses_touches

    @property
    def _refuses_touches(self) -> bool:
        return min(self._phone.driver.current.refused_touches, self._idle_inputs) >= _REFUSED_TOUCHES

    def note(self, action: Action, after: Capture) -> None:
        before, self._last = self._last, after
        if before and action.gesture not in LAUNCHES:
            idle = before.key == after.key or after.frame.same_tree(before.frame)
            self._idle_inputs = self._idle_inputs + (_BACK_WEIGHT if action == BACK else 1) if idle else 0
        elsewhere = after.scene in {Scene.OUTSIDE, Scene.CLOSED} and not after.focus.system_panel
        if after.scene in _UNSTORABLE or (elsewhere and not _has_window(after.frame, after.focus)):
            if not (after.frame.dump and after.frame.dump.tree.digest in self._excused):
                self._bad.append(after)
                self._bad_since = after.time
        elif after.scene is Scene.APP and after.time > self._bad_since:  # One that is only recognised proves nothing.
            self._bad.clear()

    async def check(self) -> None:
        """Raises if the device is to blame. Leaves it on the home screen."""
        phone, reader = self._phone, FrameReader(self._phone.driver)
        if self._refuses_touches:
            raise DeviceFaultError(f"{phone.link.serial} refuses touches: {_SECURITY_SWITCH}")
        await health.wake(phone.link)
        (frame, front), home = await both(self._read_front(reader), apps.find_home(phone.link))
        leaves = front.package not in {home, ""} and (bool(home) or front.package == self._package)
        await phone.perform(_HOME)
        deadline = time.monotonic() + 2 * self._timeouts.stale
        while fault := await self._find_fault(reader, (frame, front) if leaves else None):
            if time.monotonic() > deadline:
                raise (FrozenPictureError if fault == _FROZEN else DeviceFaultError)(f"{phone.link.serial} {fault}")
            await asyncio.sleep(self._timeouts.lag)
        self._excused |= {each.frame.dump.tree.digest for each in self._bad if each.frame.dump}
        self._bad, self._idle_inputs, self._threshold = [], 0, 2 * self._threshold

    async def _read_front(self, reader: FrameReader) -> tuple[Frame, Focus]:
        picture, focus = await both(reader.picture(), read_focus(self._phone.link, self._phone.facts.api_level))
        return Frame(None, picture), focus

    async def _find_fault(self, reader: FrameReader, left: tuple[Frame, Focus] | None) -> str:
        """`left` is what the Home key should have put away."""
        dump, (frame, focus) = await both(reader.dump(), self._read_front(reader))
        picture = frame.picture
        shade = picture.flat_shade(picture.bounds) if picture else None
        faults = {
            f"ignores input: {_SECURITY_SWITCH}": left and focus.package == left[1].package,
            "gives no usable view tree, even of its home screen: restart it": not _has_window(Frame(dump, None), focus),
            "gives no screenshots, even of its home screen: restart it": not picture,
            "gives black screenshots, even of its home screen: restart it": shade is not None and shade < scenes.BLACK,
            _FROZEN: left and frame.same_picture(left[0]),
            "gives screenshots of another shape than its display: run `adb shell wm size reset`": (
                not pairs.find_display(dump, picture, self._phone.facts.size)
            ),
        }
        return next((fault for fault, found in faults.items() if found), "")


def _has_window(frame: Frame, focus: Focus) -> bool:
    return frame.dump is not None and bool(frame.dump.tree.of(focus.package).windows)
