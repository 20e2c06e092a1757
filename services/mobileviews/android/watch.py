"""Watches the screen until it is at rest, so that a tree and a picture show the same moment.

A tree takes a tenth of a second on a simple page and a second on a heavy one, and pictures differ as much between
devices. So the watcher times both. It watches the tree, and reads both halves together once that has changed. Where
trees are far dearer than pictures, it watches the picture, and reads one tree when that is at rest.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from mobileviews.android import apps, pairs, scenes
from mobileviews.android.captures import Capture, VerifiedPairs
from mobileviews.android.facts import Facts
from mobileviews.android.focus import Focus, read_focus, read_keyboard
from mobileviews.android.frames import NOTHING, Dump, Frame, FrameReader
from mobileviews.android.link import Link
from mobileviews.android.motion import MovingPages
from mobileviews.android.rest import FEW_FRAMES, Reading, Rest, Transition, agrees
from mobileviews.android.timeouts import Responses, Timeouts
from mobileviews.android.waiting import Waiting
from mobileviews.concurrency import both
from mobileviews.model.pictures import Picture
from mobileviews.model.steps import Scene

T = TypeVar("T")

_READ_ATTEMPTS = 4
_RECENT_ROUTINES = 3
_POLL_SECONDS = 0.05  # The least time between frames; a real device takes longer over one.


class Watcher:
    def __init__(self, link: Link, facts: Facts, reader: FrameReader, package: str, timeouts: Timeouts) -> None:
        self._link = link
        self._facts = facts
        self._reader = reader
        self._package = package
        self._timeouts = timeouts
        self._responses = Responses(timeouts)
        self._waiting = Waiting(package, timeouts)
        self._moving = MovingPages(package)
        self._verified = VerifiedPairs(package)
        self._surprises = deque[bool](maxlen=_RECENT_ROUTINES)  # Whether each routine input led to a new screen.
        self._last: Capture | None = None
        self._start = NOTHING

    async def settle(
        self,
        *,
        acted: bool = True,
        launching: bool = False,
        dragged: bool = False,
        expect_change: bool = False,
        routine: bool = False,
    ) -> Capture:
        """The screen once it has answered the latest input, or has finished loading if there was none.

        After a `routine` input, one on a known way, a tree that was verified earlier stands for its whole screen.
        """
        began, responses = time.monotonic(), self._responses
        self._waiting.begin(self._before if acted and not launching else NOTHING, launching=launching)
        if self._reader.waits_for_idle:
            capture = await self._bracket()
        else:
            deadline = began if launching else began + responses.wait(expected=expect_change, dragged=dragged)
            lagging = launching or (self._last is not None and self._last.scene is not Scene.APP)
            transition = Transition(self._before, began, deadline, launching, routine, lagging)
            watch = self._watch_pictures if self._reader.costs.tree_is_dear else self._watch_trees
            capture = await watch(transition)
            if transition.answered and not launching:
                responses.add(transition.answered - began)
        self._waiting.end()
        if routine:
            self._surprises.append(self._verified.find_by_tree(capture.frame) is not capture)
        self._verified.add(capture)
        self._last, self._start = capture, capture.frame if launching else self._start
        return capture

    def suspect_splash(self) -> None:
        """Makes the next launch wait to see whether the page that the last one showed leaves by itself."""
        self._waiting.suspect_splash(self._start)

    async def is_unchanged(self) -> bool:
        """Whether the tree is still that of the last capture."""
        return Frame(await self._reader.dump(), None).same_tree(self._before)

    @property
    def _before(self) -> Frame:
        return self._last.frame if self._last else NOTHING

    async def _watch_trees(self, transition: Transition) -> Capture:
        first = await self._await_tree(transition)
        known = self._verified.find_by_tree(first.frame) if transition.routine and transition.answered else None
        if known and not self._waiting.is_unfinished(first.frame):
            return known
        rest = self._rest(transition, first)
        while True:
            reading = await self._read(with_focus=rest.wants_focus)
            if verdict := rest.judge(reading, can_keep_tree=False):
                return await self._conclude(verdict, reading)
            await _pause(reading, rest.due)

    async def _await_tree(self, transition: Transition) -> Reading:
        """Watches the tree until it changes and a brief spinner is gone.

        In an app that mostly answers at once, the first reading has a picture too, which may save a whole reading.
        """
        needs_picture = not transition.routine or any(self._surprises)
        hopeful = needs_picture and self._responses.are_prompt and not transition.lagging
        pictured, unfinished_since = hopeful and not self._reader.costs.picture_is_dear, None
        while True:
            reading = await (self._read(with_focus=False) if pictured else self._read_tree())
            pictured, frame = False, reading.frame
            if changed := frame.dump is not None and not frame.same_tree(transition.before):
                transition.answered = transition.answered or reading.started
            if self._waiting.is_unfinished(frame):
                unfinished_since, transition.lagging = unfinished_since or reading.started, True
                if reading.started - unfinished_since >= 2 * self._timeouts.lag:
                    return reading
                await _pause(reading)
            elif changed or reading.ended >= transition.deadline:
                return reading
            else:
                await _pause(reading, transition.deadline)
                if time.monotonic() >= transition.deadline:
                    return reading

    async def _watch_pictures(self, transition: Transition) -> Capture:
        """A tree that was read between two equal pictures is not read again, unless there is reason to doubt it."""
        usual = min(transition.deadline, transition.began + self._responses.wait(expected=False))
        picture, transition.answered = await self._await_picture(transition.before, usual)
        if known := await self._recognise(picture, transition):
            return known
        rest = self._rest(transition, Reading(transition.began, transition.began, NOTHING))
        while True:
            reading = await self._read(with_focus=rest.wants_focus, picture=picture)
            while not (verdict := rest.judge(reading, can_keep_tree=True)) and not rest.doubts_tree:
                await _pause(reading, rest.due)
                reading = await self._read(with_focus=rest.wants_focus, dump=reading.frame.dump)
            if verdict:
                return await self._conclude(verdict, reading)
            deadline = reading.ended + self._timeouts.stale if rest.shows_placeholder else rest.due
            picture, _ = await self._await_picture(rest.last, deadline)

    async def _await_picture(self, old: Frame, deadline: float) -> tuple[Picture | None, float | None]:
        """Watches the picture until it changes, and then until it rests, or has moved for as long as a tree takes.

        Also tells when it changed, if it did by the deadline.
        """
        previous, changed_at = old, None
        while True:
            started, picture = time.monotonic(), await _insist(self._reader.picture)
            reading = Reading(started, time.monotonic(), Frame(None, picture))
            if not (changed_at or reading.frame.same_picture(old)):
                changed_at, deadline = started, max(deadline, started + self._reader.costs.tree)
            at_rest = changed_at and reading.frame.same_picture(previous) and not (picture and picture.is_blank)
            if at_rest or reading.ended >= deadline:
                return picture, changed_at
            previous = reading.frame
            await _pause(reading)

    async def _recognise(self, picture: Picture | None, transition: Transition) -> Capture | None:
        """The verified capture that the picture has changed to. One that has not changed may be frozen."""
        known = self._verified.find_by_picture(picture) if picture else None
        if not known or known.frame.same_picture(transition.before):
            return None
        if transition.launching:  # Android may show a snapshot of the app's last page while it starts.
            return None
        if transition.lagging or not transition.routine:  # It may show only in passing.
            await asyncio.sleep(self._timeouts.lag - self._reader.costs.picture)
            if not Frame(None, await self._reader.picture()).same_picture(known.frame):
                return None
        return known

    async def _bracket(self) -> Capture:
        """With a dump that waits for quiet itself: a picture during that wait, and an equal one after the dump."""

        async def early_picture() -> Picture | None:
            await asyncio.sleep(self._timeouts.lag * 3)
            return await self._reader.picture()

        earlier, dump = await both(early_picture(), self._reader.dump())
        seen, retries = [Frame(None, earlier)], 2
        while True:
            picture, focus = await both(self._reader.picture(), self._read_focus())
            frame = self._pair(dump, picture)
            steady = bool(dump) and frame.same_picture(seen[-1]) and agrees(frame, focus)
            seen = [seen[-1], frame]
            if not self._waiting.is_unfinished(frame, focus):
                if steady or not retries:
                    return await self._describe(seen[-1:] if steady else seen, focus)
                retries -= 1
            dump = await self._reader.dump()

    async def _read(self, *, with_focus: bool, dump: Dump | None = None, picture: Picture | None = None) -> Reading:
        """Reads at once the halves that are not given."""

        async def halves() -> Frame:
            if dump:
                return self._pair(dump, await _insist(self._reader.picture))
            if picture:
                return self._pair(await _insist(self._reader.dump), picture)
            return self._pair(*await both(_insist(self._reader.dump), _insist(self._reader.picture)))

        started = time.monotonic()
        frame, focus = await both(halves(), self._read_focus()) if with_focus else (await halves(), None)
        return Reading(started, time.monotonic(), frame, focus, kept_tree=dump is not None)

    async def _read_tree(self) -> Reading:
        started, dump = time.monotonic(), await _insist(self._reader.dump)
        return Reading(started, time.monotonic(), Frame(dump, None))

    async def _read_focus(self) -> Focus:
        return await read_focus(self._link, self._facts.api_level)

    def _rest(self, transition: Transition, first: Reading) -> Rest:
        return Rest(transition, self._verified, self._waiting, self._timeouts, first)

    def _pair(self, dump: Dump | None, picture: Picture | None) -> Frame:
        return Frame(dump, picture, pairs.find_display(dump, picture, self._facts.size))

    async def _conclude(self, verdict: Capture | list[Frame], reading: Reading) -> Capture:
        if isinstance(verdict, Capture):
            return verdict
        return await self._describe(verdict, reading.focus or await self._read_focus())

    async def _describe(self, frames: list[Frame], focus: Focus) -> Capture:
        """Of the last frame. There are several if the screen did not come to rest."""
        frame = frames[-1]
        scene = scenes.classify(frame, focus, self._package)
        capture = Capture(scene, frame, focus, restless=len(frames) > 1, display=frame.display)
        if scene is Scene.OUTSIDE and not await apps.is_running(self._link, self._package):
            return replace(capture, scene=Scene.CLOSED)
        if not frame.dump:
            return replace(capture, problem=self._reader.problem)
        if scenes.lacks_window(frame, focus, self._package):
            return replace(capture, scene=Scene.UNREADABLE, problem="the view tree has no window of the app")
        if scene is Scene.APP and (mismatch := self._verified.find_mismatch(frame, focus)):
            capture = replace(capture, scene=Scene.MISMATCHED, problem=mismatch)
        elif scene is Scene.APP and frame.display:
            capture = replace(capture, key=self._moving.identify(capture.key, frames[-FEW_FRAMES:], frame.display))
        if any(view.focused and view.editable for view in frame.dump.tree.views):
            return replace(capture, keyboard=await read_keyboard(self._link))
        return capture


async def _insist(read: Callable[[], Awaitable[T | None]]) -> T | None:
    """A missing half is usually a passing failure."""
    for attempt in range(1, _READ_ATTEMPTS):
        if half := await read():
            return half
        await asyncio.sleep(_POLL_SECONDS * attempt)
    return await read()


async def _pause(last: Reading, due: float = 0) -> None:
    """Until the next reading. One that would start too early to be accepted, and end after `due`, starts at `due`."""
    start = last.started + _POLL_SECONDS
    if due < last.ended + (last.ended - last.started):
        start = max(start, due)
    await asyncio.sleep(start - time.monotonic())
