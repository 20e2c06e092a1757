"""One app on one device: acts, gives the screen that follows, and keeps an eye on the device meanwhile."""

import time

from mobileviews.android.apps import App
from mobileviews.android.captures import Capture
from mobileviews.android.diagnosis import Diagnosis
from mobileviews.android.phone import Phone
from mobileviews.android.timeouts import Timeouts
from mobileviews.model.actions import LAUNCH, LAUNCHES, Action, Gesture
from mobileviews.model.steps import Scene

_FRESH_SECONDS = 0.5


class AppSession:
    def __init__(self, phone: Phone, app: App, timeouts: Timeouts) -> None:
        self.phone = phone
        self.diagnosis = Diagnosis(phone, app.package, timeouts)
        self.orientations: set[str] = set()
        """Those in which the app has shown a page."""
        self._app = app
        self._watcher = phone.watch(app.package, timeouts)
        self._seen_at = time.monotonic()

    async def act(
        self, action: Action, *, expect_change: bool = False, routine: bool = False, patient: bool = False
    ) -> Capture:
        """A `patient` launch waits to see whether the page that the last one showed leaves by itself."""
        if patient:
            self._watcher.suspect_splash()
        await self.phone.perform(action, self._app)
        launching = action.gesture in LAUNCHES
        capture = await self._watcher.settle(
            launching=launching, dragged=action.gesture is Gesture.SCROLL, expect_change=expect_change, routine=routine
        )
        dump, inside = capture.frame.dump, capture.focus.package == self._app.package
        if dump and inside and await self.phone.display.keep_turned(dump.tree.rotation, launched=launching):
            capture = await self._watcher.settle(expect_change=True)
        if capture.scene is Scene.APP and (display := capture.display):
            self.orientations.add("landscape" if display.width > display.height else "portrait")
        self.diagnosis.note(action, capture)
        self._seen_at = time.monotonic()
        return capture

    async def look(self, *, expect_change: bool = False) -> Capture:
        capture = await self._watcher.settle(acted=False, expect_change=expect_change)
        self._seen_at = time.monotonic()
        return capture

    async def find_other_screen(self, action: Action) -> Capture | None:
        """The screen that shows now, if it may not be the one for which the action was chosen.

        On an ordinary step this sends nothing. The tree is read again only for a touch that has been held up.
        """
        if self.diagnosis.is_due:
            await self.diagnosis.check()
            return None if action.gesture in LAUNCHES else await self.act(LAUNCH)
        held_up = time.monotonic() - self._seen_at > _FRESH_SECONDS
        if action.point and held_up and not await self._watcher.is_unchanged():
            return await self.look()
        return None
