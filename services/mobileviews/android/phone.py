"""A device, taken for our sole use and made ready to crawl."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import NoReturn, Self

from mobileviews.android import apps, health, logcat, packages, settings
from mobileviews.android.adb import AdbServer
from mobileviews.android.apps import App
from mobileviews.android.claim import BEAT_SECONDS, Claim
from mobileviews.android.display import Display
from mobileviews.android.facts import Facts, read_facts
from mobileviews.android.fallback import FallbackDriver
from mobileviews.android.frames import FrameReader
from mobileviews.android.journal import Journal
from mobileviews.android.link import Link, Listener
from mobileviews.android.timeouts import Timeouts
from mobileviews.android.watch import Watcher
from mobileviews.concurrency import both
from mobileviews.errors import DeviceError, InputError
from mobileviews.model.actions import Action, Gesture, Key
from mobileviews.model.geometry import Point

_KEY_CODES = {Key.HOME: 3, Key.BACK: 4, Key.ENTER: 66, Key.DELETE: 67, Key.MENU: 82}
_TAP_MILLISECONDS, _LONG_PRESS_MILLISECONDS = 1, 700  # The stock `input tap` does not hold at all.
_SIGN_OF_LIFE_SECONDS, _RESTORE_SECONDS = 2.5, 20


class Phone:
    def __init__(self, link: Link, facts: Facts, claim: Claim, driver: FallbackDriver) -> None:
        self.link = link
        self.driver = driver
        self.journal = Journal(link)
        self.display = Display(self.journal, facts)
        self._claim = claim

    @property
    def facts(self) -> Facts:
        """In the profile that the device is in."""
        return self.display.facts

    @classmethod
    @contextlib.asynccontextmanager
    async def attach(
        cls, server: AdbServer, serial: str, notify: Callable[[str], None], listener: Listener | None = None
    ) -> AsyncIterator[Self]:
        """On leaving, the device is put back as it was. If it is out of reach, the next `attach` does that."""
        link = Link(server, serial, listener)
        async with Claim.locked(link) as claim:
            await server.require(serial)
            facts = await read_facts(link)
            phone = cls(link, facts, claim, FallbackDriver(link, claim, notify))
            abandoned = await claim.take()
            try:
                if abandoned:
                    await phone.driver.server.kill_leftover()
                await both(phone.driver.start(), phone._prepare())
                yield phone
            finally:
                await phone._restore(notify)

    def watch(self, package: str, timeouts: Timeouts) -> Watcher:
        return Watcher(self.link, self.facts, FrameReader(self.driver), package, timeouts)

    async def perform(self, action: Action, app: App | None = None) -> None:
        await self._claim.confirm()
        send = self.driver.send
        match action:
            case Action(Gesture.TAP, point=Point() as point):
                await send(lambda driver: driver.press(point, _TAP_MILLISECONDS))
            case Action(Gesture.LONG_PRESS, point=Point() as point):
                await send(lambda driver: driver.press(point, _LONG_PRESS_MILLISECONDS))
            case Action(Gesture.SCROLL, point=Point() as start, end=Point() as end):
                await send(lambda driver: driver.drag(start, end))
            case Action(Gesture.KEY, key=Key() as key):
                await send(lambda driver: driver.key(_KEY_CODES[key]))
            case Action(Gesture.TYPE):
                await send(lambda driver: driver.type(action.text))
                if action.secret:
                    await logcat.clear_unless_silenced(self.link)
            case Action(Gesture.OPEN) if app:
                await apps.open_activity(self.link, app, action.activity, action.text)
            case Action(Gesture.LAUNCH | Gesture.RESTART) if app:
                await both(health.wake(self.link), apps.start(self.link, app, afresh=action.gesture is Gesture.RESTART))
            case Action(Gesture.OPEN | Gesture.LAUNCH | Gesture.RESTART):
                raise InputError(f"a {action.gesture} needs a package")
            case _:
                raise InputError(f"there is no way to perform a {action.gesture}")

    async def hold(self) -> NoReturn:
        """Keeps the claim alive, for as long as the device is attached. Raises when it is gone."""
        while True:
            await asyncio.sleep(BEAT_SECONDS / 2)
            await self._claim.confirm()

    async def _prepare(self) -> None:
        await health.check_vitals(self.link)
        await both(health.wake(self.link), self._prepare_settings())

    async def _prepare_settings(self) -> None:
        await self._undo_changes()
        await settings.prepare(self.journal)

    async def _undo_changes(self) -> None:
        """Profiles and unfinished installs, whether ours or those of a crawl that was killed."""
        await self.journal.load()
        await self.display.reset()
        await packages.abandon_sessions(self.journal)

    async def _restore(self, notify: Callable[[str], None]) -> None:
        await self.driver.server.stop()
        try:
            await self.link.run("echo", _SIGN_OF_LIFE_SECONDS)  # A slow device is waited for, and a silent one is not.
            async with asyncio.timeout(_RESTORE_SECONDS):
                await self._claim.confirm()  # The settings are the new holder's business, if there is one.
                await self._undo_changes()
                await settings.restore(self.journal)
                await logcat.unsilence(self.link)
                await self._claim.release()
        except (DeviceError, TimeoutError):
            notify(f"{self.link.serial} could not be restored now; its next crawl will put the settings back")
