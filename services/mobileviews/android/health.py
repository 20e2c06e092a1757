"""Whether a device is fit to crawl: awake, unlocked, charged, cool and with room to spare."""

import asyncio
import re

from mobileviews.android.link import Link
from mobileviews.errors import DeviceError

MIN_CHARGE_PERCENT = 10
MAX_CELSIUS = 55
MIN_FREE_MIB = 100

_LOCK_LINES = "mShowingLockscreen|mDreamingLockscreen|mIsShowing"
_WAKE_KEY = 224  # Unlike the power key, it never switches the screen off.


async def wake(link: Link) -> None:
    """Switches the screen on and dismisses a swipe lock, if need be."""
    for _ in range(4):
        state = await link.shell(f"dumpsys power | grep mWakefulness=; dumpsys window policy | grep -E '{_LOCK_LINES}'")
        if not re.search(rf"mWakefulness=(Asleep|Dozing|Dreaming)|({_LOCK_LINES})=true", state):
            return
        await link.shell(f"input keyevent {_WAKE_KEY}; wm dismiss-keyguard")
        await asyncio.sleep(0.5)
    raise DeviceError(f"{link.serial} stays locked: unlock it, or remove its PIN or pattern")


async def check_vitals(link: Link) -> None:
    if problem := find_problem(await link.shell("dumpsys battery; df /data")):
        raise DeviceError(f"{link.serial} {problem}")


def find_problem(report: str) -> str | None:
    def number(pattern: str) -> int | None:
        found = re.search(pattern, report, re.MULTILINE)
        return int(found[1]) if found else None

    charge, tenths = number(r"^\s*level: (\d{1,9})"), number(r"^\s*temperature: (\d{1,9})")
    free_kib = number(r"^\S+\s+\d+\s+\d+\s+(\d{1,18})\s+\d+%")
    on_battery = "powered: true" not in report and "present: false" not in report
    if charge is not None and charge < MIN_CHARGE_PERCENT and on_battery:
        return f"has {charge}% of its battery left: plug it in"
    if tenths is not None and tenths / 10 > MAX_CELSIUS:
        return f"is too hot ({tenths / 10:.0f} °C): let it cool"
    if free_kib is not None and free_kib >> 10 < MIN_FREE_MIB:
        return f"has only {free_kib >> 10} MiB of storage free: make room on it"
    return None
