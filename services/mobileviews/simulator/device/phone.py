"""One stand-in phone: its state, and the record of what was done to it."""

import asyncio
import itertools
import random
import time
import zlib
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from mobileviews.simulator.apps.store import HOME, Store
from mobileviews.simulator.device.delays import Delays
from mobileviews.simulator.device.faults import Faults
from mobileviews.simulator.device.packages import Packages
from mobileviews.simulator.device.records import CaptureServer, File, Input, Session
from mobileviews.simulator.device.surface import Surface
from mobileviews.simulator.device.windows import WindowManager
from mobileviews.simulator.spec.app import App
from mobileviews.simulator.ui.display import PANEL
from mobileviews.simulator.ui.scene import Scene

_SDK = {9: 28, 10: 29, 11: 30, 12: 31, 13: 33, 14: 34, 15: 35, 16: 36}
# `animator_duration_scale` is missing on purpose: a new phone has no row for it.
_FACTORY_SETTINGS = {
    "global airplane_mode_on": "0",
    "global stay_on_while_plugged_in": "0",
    "global transition_animation_scale": "1.0",
    "global wifi_on": "1",
    "global window_animation_scale": "1.0",
    "system accelerometer_rotation": "1",
    "system screen_off_timeout": "60000",
    "system user_rotation": "0",
}


def pid_of(process: str) -> int:
    return 1000 + zlib.crc32(process.encode()) % 30_000


class _Afterimage(NamedTuple):
    """A scene that input has replaced, and until when each reader still sees it."""

    scene: Scene
    tree_until: float
    picture_until: float


class Phone:
    """An Android phone with apps installed. An `Endpoint` puts it on the network.

    Args:
        apps: Apps, or the numbers of generated ones.
        android: The release, from 9 to 16, whose output formats it prints.
        latency: Scales the phone's delays: 1 is a quick phone, and 0 has none.
        seed: Decides the serial number, the jitter of delays and the order of windows in a dump.
        locale: The system locale that it reports, and that its store and newly installed apps follow.
        abis: The native code that it runs, best first.
        store: Its Google Play, if it has one.

    Attributes:
        delays: What each kind of call takes at a latency of 1.
        surfaces: By package, the apps whose screens come from outside the simulator.
        launches: How often an app was started or brought to the front over adb.
        settings: Values by namespace and key, such as `"global wifi_on"`.
        files: Files by path.
        capacity: The bytes that files and newly installed apps may take.
        visited: The package and name of each page that a picture has shown.
        inputs: Every input, in order.
        risky: The names of the `Risky` effects that fired, in order.
        typed: Every text that was sent, in order.
        open_servers: How often u2.jar was started without the guard.
        unanswered: Commands, services and calls that the simulator does not know.
        properties: The system properties that `setprop` has set.
        accounts: The names of the accounts that are signed in.
        has_pin: A screen lock is set up, whether or not the phone is locked now.
        animator_scale: The scale in force, which outlasts the deletion of its setting.
        pictured: What the last screenshot showed.
        log: The lines that `logcat` prints.
    """

    def __init__(
        self,
        apps: Iterable[App | int] = (),
        *,
        android: int = 14,
        latency: float = 1.0,
        seed: int = 0,
        locale: str = "en-US",
        abis: Sequence[str] = ("arm64-v8a", "armeabi-v7a", "armeabi"),
        store: Store | None = None,
    ) -> None:
        if android not in _SDK:
            raise ValueError(f"Android {android} is not simulated; choose from {min(_SDK)} to {max(_SDK)}")
        self.android, self.sdk, self.latency, self.seed, self.locale = android, _SDK[android], latency, seed, locale
        self.abis, self.store, self.capacity = abis, store, 50_000_000 << 10
        self.faults, self.delays = Faults(), Delays()
        self.surfaces: dict[str, Surface] = {}
        self.settings = dict(_FACTORY_SETTINGS)
        self.packages = Packages([HOME, *apps] if store else apps, locale)
        self.properties: dict[str, str] = {}
        self.accounts: list[str] = []
        self.has_pin = False
        self.windows = WindowManager(self.packages, self.settings, self.faults)
        self.animator_scale = 1.0
        self.pictured = self.windows.scene()
        self.install_answer: asyncio.Future[bool] | None = None
        self.sessions: dict[str, Session] = {}
        self.session_numbers = itertools.count(1373719752)
        self.downloads: dict[str, asyncio.TimerHandle] = {}
        self.server: CaptureServer | None = None

        self.files: dict[str, File] = {}
        self.visited: set[tuple[str, str]] = set()
        self.inputs: list[Input] = []
        self.risky: list[str] = []
        self.typed: list[str] = []
        self.launches = 0
        self.open_servers = 0
        self.unanswered: list[str] = []
        self.log: deque[str] = deque(maxlen=200)

        self._random = random.Random(seed)
        self._afterimages: deque[_Afterimage] = deque(maxlen=8)
        self._unread: Scene | None = None
        self._reads = 0

    @property
    def foreground(self) -> tuple[str, str]:
        """The package and name of the page in front."""
        frame = self.windows.top.frame
        return frame.app.package, frame.page.name

    @property
    def surface(self) -> Surface | None:
        """That of the app in front, if it has one and the screen is on."""
        return None if self.windows.asleep else self.surfaces.get(self.foreground[0])

    @property
    def granted(self) -> set[tuple[str, str]]:
        """The package and permission of each grant."""
        return {(package, name) for package, data in self.packages.data.items() for name in data.granted}

    @property
    def free_bytes(self) -> int:
        used = sum(each.size for kind in (self.files, self.sessions, self.packages.added) for each in kind.values())
        return 12_000 << 10 if self.faults.full_storage else self.capacity - used

    def changed_settings(self) -> dict[str, str | None]:
        """The settings that differ from the factory's, with None for a deleted one. Display and app locales count."""
        now = self.settings | {
            f"locale {name}": data.locales for name, data in self.packages.data.items() if data.locales
        }
        now |= {name: value for name, value in self.properties.items() if value}
        if self.animator_scale != 1:
            now.setdefault("global animator_duration_scale", str(self.animator_scale))
        if self.windows.unrotated != PANEL:
            now["display"] = "{}x{} at {} dpi".format(*self.windows.unrotated)
        keys = sorted(now.keys() | _FACTORY_SETTINGS.keys())
        return {key: now.get(key) for key in keys if now.get(key) != _FACTORY_SETTINGS.get(key)}

    def sleep(self, lock: Literal["swipe", "pin"] | None = None) -> None:
        """Turn the screen off, and perhaps lock it. Nothing sent over adb opens a PIN lock."""
        self.windows.asleep, self.windows.lock = True, lock

    def unlock(self) -> None:
        """Wake and unlock the phone, as its owner would."""
        self.windows.asleep, self.windows.lock = False, None

    async def take(self, seconds: float) -> None:
        """Spend the time that something takes on a quick phone."""
        await asyncio.sleep(seconds * self.latency)

    def write_log(self, level: str, tag: str, message: str, process: str = "system") -> None:
        """As logd does, it drops the lines of a tag that is silenced."""
        if self.properties.get(f"log.tag.{tag}") != "S":
            pid = pid_of(process)
            self.log.append(f"{time.strftime('%m-%d %H:%M:%S')}.000 {pid:5} {pid:5} {level} {tag:8}: {message}")

    def begin_change(self) -> None:
        """Call before changing the screen. Readers go on seeing the old one for a moment, pictures longest."""
        self._unread = self.windows.scene(self._reads)
        tree_until = time.monotonic() + self._random.uniform(0.03, 0.1) * self.latency
        picture_until = tree_until + (self.faults.picture_lag or self._random.uniform(0, 0.1) * self.latency)
        self._afterimages.append(_Afterimage(self._unread, tree_until, picture_until))

    def look(self, reader: Literal["tree", "picture"]) -> Scene:
        """The screen as a reader sees it now."""
        self._reads += 1
        if reader == "tree":
            unread, self._unread = self._unread, None
            if unread and self.faults.stale_trees:
                return unread
        now = time.monotonic()
        for scene, tree_until, picture_until in self._afterimages:
            if now < (tree_until if reader == "tree" else picture_until):
                return self.windows.with_cursor(scene)
        return self.windows.scene(self._reads)
