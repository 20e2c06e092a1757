"""Which window and activity are in front, on Android 9 to 16."""

import re
from dataclasses import dataclass

from mobileviews.android.link import Link

_WINDOW = re.compile(r"mCurrentFocus=Window\{\S+ u\d+ ([^}]+)\}")
_RECORD = re.compile(r"(?:mFocusedApp|ResumedActivity).*?ActivityRecord\{\S+ u\d+ ([\w.]+/[\w.$]+)")
_COMPONENT = re.compile(r"([\w.]+)/([\w.$]+)")
_SYSTEM_PANELS = re.compile(r"NotificationShade|StatusBar|Keyguard|GlobalActions|VolumeDialog")


@dataclass(frozen=True)
class Focus:
    """The activity in front, or the one beneath a focused window that is no activity. Empty during a launch."""

    package: str = ""
    activity: str = ""
    window: str = ""

    @property
    def crashed(self) -> bool:
        return self.window.startswith("Application Error:")

    @property
    def not_responding(self) -> bool:
        return self.window.startswith("Application Not Responding:")

    @property
    def system_panel(self) -> bool:
        return bool(_SYSTEM_PANELS.match(self.window))


async def read_focus(link: Link, api_level: int) -> Focus:
    section = "displays" if api_level >= 29 else "windows"
    focus = parse_focus(await link.shell(f"dumpsys window {section} | grep -E 'mCurrentFocus|mFocusedApp'"))
    if focus.package:
        return focus
    resumed = parse_focus(await link.shell("dumpsys activity activities | grep ResumedActivity"))
    return Focus(resumed.package, resumed.activity, focus.window)


def parse_focus(dump: str) -> Focus:
    """There is one pair of lines for each display; the idle ones say `null`."""
    window = next(iter(_WINDOW.findall(dump)), "")
    candidates = [window, *sorted(_RECORD.findall(dump), key=lambda name: name.startswith("com.android.systemui/"))]
    for candidate in candidates:
        if component := _COMPONENT.fullmatch(candidate):
            package, name = component.groups()
            return Focus(package, package + name if name.startswith(".") else name, window)
    return Focus(window=window)
