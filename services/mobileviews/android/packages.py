"""Installing and uninstalling, through the package manager's sessions. No APK is left on the device's storage."""

import contextlib
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from mobileviews.android.journal import Journal
from mobileviews.android.link import FileRefusedError, Link
from mobileviews.errors import DeviceError, NotInstalledError
from mobileviews.model.apps import Needs

COMMIT_SECONDS = 300
TIME_FORMAT = "%Y-%m-%d %H:%M:%S"
_LOW_TARGET_BLOCK_API_LEVEL = 34
_POLICY = 'the device forbids it: switch on "Install via USB", and switch off "Verify apps over USB"'
# The failures that another device may not have.
_OF_THE_DEVICE = {
    "ABORTED": _POLICY,
    "USER_RESTRICTED": _POLICY,
    "VERIFICATION_FAILURE": _POLICY,
    "VERIFICATION_TIMEOUT": _POLICY,
    "ALREADY_EXISTS": "another copy is there",
    "UPDATE_INCOMPATIBLE": "another copy is there",
    "VERSION_DOWNGRADE": "another copy is there",
    "CONFLICTING_PROVIDER": "it clashes with another app",
    "DUPLICATE_PERMISSION": "it clashes with another app",
    "DEPRECATED_SDK_VERSION": "it was built for too old an Android",
    "OLDER_SDK": "it needs a newer Android",
    "NO_MATCHING_ABIS": "it has no code for the device's processor",
    "MISSING_SHARED_LIBRARY": "it needs a library that the device lacks",
    "MISSING_FEATURE": "it needs a feature that the device lacks",
    "INTERNAL_ERROR": "the package manager failed",
}


class UnfitError(NotInstalledError):
    """This device cannot install the app, and another may. `needs` is what the app was found to ask of one."""

    def __init__(self, message: str, needs: Needs | None = None) -> None:
        super().__init__(message)
        self.needs = needs


class NoSpaceError(UnfitError):
    def __init__(self, serial: str) -> None:
        super().__init__(f"{serial} is out of space")


async def stage(journal: Journal, api_level: int, apks: Sequence[Path]) -> str:
    """Sends an app's APKs, and returns the session to commit. It replaces no app, and grants no permission."""
    link, sizes = journal.link, [apk.stat().st_size for apk in apks]
    total = f" -S {sum(sizes)}" if apks else ""
    bypass = " --bypass-low-target-sdk-block" * (api_level >= _LOW_TARGET_BLOCK_API_LEVEL)
    created = check(link.serial, await link.shell(f"cmd package install-create -R -t{total}{bypass}", 60))
    session = re.sub(r"\D", "", created)
    await journal.write({f"session {session}": ""})
    for number, (apk, size) in enumerate(zip(apks, sizes, strict=True)):
        check(link.serial, await link.feed(f"cmd package install-write -S {size} {session} {number}.apk -", apk))
    return session


async def commit(journal: Journal, session: str) -> None:
    link = journal.link
    try:
        answer = await link.shell(f"cmd package install-commit {session}", COMMIT_SECONDS)
    except DeviceError as error:
        if not isinstance(error.__cause__, TimeoutError):
            raise
        await link.check_alive()  # An APK can hang its install, with the device in good health.
        cause = f"the install did not end in {COMMIT_SECONDS} s"
        raise UnfitError(f"cannot be installed on {link.serial}: {cause}") from error
    await journal.erase(f"session {session}")
    check(link.serial, answer)


async def abandon_sessions(journal: Journal) -> None:
    """An open session holds its space for days."""
    for session in journal.read("session"):
        await journal.link.shell(f"cmd package install-abandon {shlex.quote(session)}")
        await journal.erase(f"session {session}")


async def push_obb(link: Link, package: str, obb: Path) -> None:
    """Android deletes it with the app."""
    folder = f"/sdcard/Android/obb/{package}"
    await link.shell(f"mkdir -p {shlex.quote(folder)}")
    try:
        await link.push(f"{folder}/{obb.name}", obb)
    except FileRefusedError as error:
        raise (NoSpaceError(link.serial) if "No space left" in str(error) else UnfitError(str(error))) from error


async def uninstall(link: Link, package: str) -> bool:
    with contextlib.suppress(NotInstalledError):
        return bool(check(link.serial, await link.shell(f"cmd package uninstall {shlex.quote(package)}", 120)))
    return False


async def is_installed(link: Link, package: str) -> bool:
    return "package:" in await link.shell(f"cmd package path {shlex.quote(package)}")


async def read_install_time(link: Link, package: str) -> str | None:
    """By the device's clock. None only if it has no trace of the app: not for another user, nor as kept data."""
    output = await link.shell(f"dumpsys package {shlex.quote(package)} | grep -E 'Package .|firstInstallTime='", 30)
    times = re.findall(r"firstInstallTime=([\d-]{10} [\d:]{8})", output)
    return max(times, default="") if f"Package [{package}]" in output else None


async def read_clock(link: Link) -> str:
    return (await link.shell(f"date '+{TIME_FORMAT}'")).strip()


async def read_free_bytes(link: Link) -> float:
    found = re.search(r"\s(\d{1,18})\s+\d+%", await link.shell("df /data"))
    return int(found[1]) << 10 if found else float("inf")


def check(serial: str, answer: str) -> str:
    """The line that tells of success. A failure may come with any exit code, and with no code of its own."""
    if success := re.search(r"^Success\b.*", answer, re.MULTILINE):
        return success[0]
    if re.search("INSUFFICIENT_STORAGE|not enough space|No space left|ENOSPC|Failed to (allocate|free)", answer):
        raise NoSpaceError(serial)
    failure = re.search(r"Failure \[(INSTALL_(?:PARSE_)?FAILED_(\w+)[^\]\n]{0,200})", answer)
    if not failure:
        cause = re.search(r"(?:Exception|Error): (.{1,200})", answer)
        raise UnfitError(f"cannot be installed on {serial}: {cause[1].strip() if cause else 'it gave no answer'}")
    if advice := _OF_THE_DEVICE.get(failure[2]):
        raise UnfitError(f"cannot be installed on {serial}: {advice} ({failure[1].partition(':')[0]})")
    raise NotInstalledError(f"was refused by {serial}: {failure[1]}")
