"""Tries, on a real device, each thing that the Android layer assumes, and says what to do where one does not hold."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from mobileviews.android import apps, journal, packages, settings
from mobileviews.android.adb import AdbServer
from mobileviews.android.captures import Capture
from mobileviews.android.link import Listener
from mobileviews.android.phone import Phone
from mobileviews.android.stock import StockDriver
from mobileviews.android.timeouts import Timeouts
from mobileviews.concurrency import race
from mobileviews.errors import MobileViewsError, NotInstalledError
from mobileviews.model.actions import BACK, RESTART, Action, Direction, Gesture
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.pictures import Picture
from mobileviews.model.steps import Scene
from mobileviews.model.views import View

SETTINGS = "com.android.settings"
_REPORT = "please report it, with the file that --report writes"


class Status(StrEnum):
    OK = "ok"
    WARN = "warn"
    """A crawl works, but more slowly or with less."""
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    """The result of one check."""

    check: str
    status: Status
    text: str


Result = tuple[Status, str]


async def examine(
    server: AdbServer, serial: str, show: Callable[[Finding], None], listener: Listener | None = None
) -> list[Finding]:
    findings: list[Finding] = []
    notices: list[str] = []

    async def check(name: str, probe: Callable[[], Awaitable[Result]]) -> bool:
        try:
            status, text = await probe()
        except MobileViewsError as error:
            status, text = Status.FAIL, str(error)
        findings.append(Finding(name, status, text))
        show(findings[-1])
        return status is not Status.FAIL

    async with contextlib.AsyncExitStack() as stack:
        begun: list[_Checks] = []

        async def attach() -> Result:
            phone = await stack.enter_async_context(Phone.attach(server, serial, notices.append, listener))
            begun.append(_Checks(phone, notices))
            facts = phone.facts
            display = "{}x{} at {} dpi".format(*facts.size, facts.density)
            return (
                Status.OK,
                f"{facts.model}, Android {facts.release}, {','.join(facts.abis)}, {facts.locale}, {display}",
            )

        if not await check("device", attach):
            return findings
        checks = begun[0]
        await race(checks.run(check), checks.phone.hold())
    await check("restore", checks.restored)
    return findings


class _Checks:
    def __init__(self, phone: Phone, notices: list[str]) -> None:
        self.phone = phone
        self._notices = notices
        self._watcher = phone.watch(SETTINGS, Timeouts())
        self._home: Capture

    async def run(self, check: Callable[[str, Callable[[], Awaitable[Result]]], Awaitable[bool]]) -> None:
        await check("shell", self._shell)
        await check("settings", self._settings)
        await check("installs", self._installs)
        await check("capture server", self._server)
        if await check("launch", self._launch) and await check("capture", self._capture):
            await check("scroll", self._scroll)
            await check("tap and Back", self._tap)
            await check("typing", self._typing)
            await check("stock commands", self._stock)
        await check("stop", self._stop)

    async def restored(self) -> Result:
        if settings.recorded(self.phone.journal) or self.phone.journal.read("wm"):
            return Status.FAIL, f"some settings did not go back; their old values are in {journal.FILE}"
        return Status.OK, "the settings are as they were"

    async def _shell(self) -> Result:
        began = time.monotonic()
        await self.phone.link.shell("echo")
        elapsed = time.monotonic() - began
        installed = await apps.list_packages(self.phone.link)
        if elapsed > 0.3:
            return Status.WARN, f"a command takes {elapsed:.2f} s: use USB or a closer network"
        return Status.OK, f"a command takes {elapsed * 1000:.0f} ms; {len(installed):,} packages are installed"

    async def _settings(self) -> Result:
        current = await settings.read_current(self.phone.link)
        if refused := [name.split()[1] for name, value in settings.WANTED.items() if current.get(name) != value]:
            return (
                Status.WARN,
                f"cannot set {', '.join(refused)}: allow it in the developer options, or set them there",
            )
        return Status.OK, "animations are off, the screen stays on and the rotation is locked"

    async def _installs(self) -> Result:
        """With a session that gets no APK, so nothing is installed."""
        link = self.phone.link
        try:
            await packages.stage(self.phone.journal, self.phone.facts.api_level, [])
        except NotInstalledError as error:
            return Status.WARN, f"an app {error}"
        await packages.abandon_sessions(self.phone.journal)
        if not await packages.read_install_time(link, SETTINGS):
            return Status.WARN, f"install times cannot be read, so installed apps would not be removed; {_REPORT}"
        free = await packages.read_free_bytes(link)
        return Status.OK, f"the package manager opens a session, and {free / (1 << 30):.1f} GiB are free"

    async def _server(self) -> Result:
        driver = self.phone.driver
        if isinstance(driver.current, StockDriver):
            return Status.WARN, f"{self._notices[-1]}. Stop other automation tools; if there are none, {_REPORT}"
        return Status.OK, "it runs, and refuses a caller without the token"

    async def _launch(self) -> Result:
        self._home = await self._restart()
        if self._home.focus.package != SETTINGS:
            return Status.FAIL, f"Settings was started, but {self._home.focus} is read as in front; {_REPORT}"
        return Status.OK, f"Settings is in front, at {self._home.focus.activity}"

    async def _capture(self) -> Result:
        if self._home.scene is not Scene.APP:
            cause = self._home.problem or f"it is taken for a {self._home.scene} screen"
            return Status.FAIL, f"Settings cannot be captured: {cause}; {_REPORT}"
        began = time.monotonic()
        dump, picture = (await self._watcher.settle(launching=True)).frame.whole()
        elapsed, size = time.monotonic() - began, (picture.width, picture.height)
        if sorted(size) != sorted(self.phone.facts.size):
            return Status.WARN, "pictures are {}x{}, unlike the display: run `adb shell wm size reset`".format(*size)
        return (
            Status.OK,
            f"{len(dump.tree.views)} views and a {picture.width}x{picture.height} picture in {elapsed:.2f} s",
        )

    async def _scroll(self) -> Result:
        if not (view := self._find(self._home, lambda view: view.scrollable)):
            return Status.WARN, "not tried: Settings has no list that scrolls"
        drag = Action(Gesture.SCROLL, view.bounds.at(0.5, 0.7), view.bounds.at(0.5, 0.3), Direction.DOWN)
        moved = not (await self._act(drag)).frame.same_tree(self._home.frame)
        self._home = await self._restart()
        return (Status.OK, "a drag moves the list") if moved else (Status.FAIL, _no_input("a drag"))

    async def _tap(self) -> Result:
        """On the search box, the one control in any vendor's Settings that is sure to change nothing."""
        if not (opened := await self._open_search()):
            return Status.WARN, "not tried: Settings has no search box"
        if opened.frame.same_tree(self._home.frame):
            return Status.FAIL, _no_input("a tap")
        if opened.keyboard:
            await self._act(BACK)
        if not (await self._act(BACK)).frame.same_tree(opened.frame):
            return Status.OK, "both change the screen"
        return Status.FAIL, _no_input("Back")

    async def _typing(self) -> Result:
        self._home = await self._restart()
        opened = await self._open_search()
        if opened and (field := self._find(opened, lambda view: view.editable and not view.focused)):
            opened = await self._act(Action(Gesture.TAP, field.bounds.centre))
        if not opened or not self._find(opened, lambda view: view.editable and view.focused):
            return Status.WARN, "not tried: no text field was found in Settings"
        text = "a 'b' $c" + " 你好" * self.phone.driver.current.types_unicode
        typed = await self._act(Action(Gesture.TYPE, text=text))
        if not self._find(typed, lambda view: view.editable and view.text == text):
            return Status.FAIL, f"{text!r} did not arrive in the field: choose a plain English keyboard"
        return Status.OK, f"{text!r} arrived; the keyboard is seen as {'open' if typed.keyboard else 'closed'}"

    async def _stock(self) -> Result:
        await self._restart()
        await self.phone.driver.server.stop()
        await asyncio.sleep(0.5)
        stock, began = StockDriver(self.phone.link), time.monotonic()
        try:
            tree = parse_tree(extract_xml(await stock.dump()))
            Picture.decode(await stock.screenshot())
        except MobileViewsError as error:
            return Status.WARN, f"{error}. There is no fallback if the capture server fails; {_REPORT}"
        return Status.OK, f"{len(tree.views)} views and a picture in {time.monotonic() - began:.2f} s"

    async def _stop(self) -> Result:
        running = await apps.is_running(self.phone.link, SETTINGS)
        await apps.stop(self.phone.link, SETTINGS)
        if not running or await apps.is_running(self.phone.link, SETTINGS):
            return (
                Status.WARN,
                f"a running app cannot be told from a stopped one, so crashes may be misread; {_REPORT}",
            )
        return Status.OK, "Settings was seen to run, and to stop"

    async def _open_search(self) -> Capture | None:
        box = self._find(self._home, lambda view: view.clickable and "search" in view.name)
        return await self._act(Action(Gesture.TAP, box.bounds.centre)) if box else None

    async def _restart(self) -> Capture:
        await self.phone.perform(RESTART, await apps.find_app(self.phone.link, SETTINGS))
        return await self._watcher.settle(launching=True)

    async def _act(self, action: Action) -> Capture:
        await self.phone.perform(action)
        return await self._watcher.settle(expect_change=True)

    @staticmethod
    def _find(capture: Capture, wanted: Callable[[View], bool]) -> View | None:
        return next(filter(wanted, capture.frame.dump.tree.views), None) if capture.frame.dump else None


def _no_input(what: str) -> str:
    return (
        f'{what} had no effect: switch on "USB debugging (Security settings)" if there is one, and restart the device'
    )
