"""The ways in which people name an app, or the place to get it from."""

import re

from mobileviews.errors import InputError
from mobileviews.installers.bundles import is_installer
from mobileviews.installers.download import shown
from mobileviews.model.apps import BUCKET, FDROID
from mobileviews.model.names import check_package

_PM_LINE = re.compile(r"package:\s*(?:/\S*=)?(\S+)(?:\s+(?:versionCode:|installer=|uid:)\S*)*")
_PLAY_PAGE = re.compile(
    r"(?:market://details|(?:https?://)?play\.google\.com/(?:store|work)/apps/details[^?]*)\?(?:[^#]*&)?id=([^&#]*).*",
    re.IGNORECASE,
)
_FDROID_PAGE = re.compile(r"(?:https?://)?(?:www\.)?f-droid\.org/(?:[\w-]+/)?packages/([^/?#]+).*", re.IGNORECASE)
_MAX_LENGTH = 4096
_URL = re.compile(r"https?://", re.IGNORECASE)


def read_mention(text: str) -> tuple[str, str]:
    """The package and the location that the text gives. One of them may be empty."""
    if len(text) > _MAX_LENGTH:
        raise InputError(f"{shown(text[:80])!r}... is not a package name, and is too long for a path or an address")
    if "#" in text and (" #" in text or not is_installer(text)):
        text = text.partition("#")[0].rstrip()
    if ":" in text or "/" in text:
        if found := _PM_LINE.fullmatch(text) or _PLAY_PAGE.fullmatch(text):
            return check_package(found[1]), ""
        if found := _FDROID_PAGE.fullmatch(text):
            return check_package(found[1]), FDROID
        if is_url(text):
            if not is_download(text):
                raise InputError(f"{shown(text)} is not an app's page on Google Play or F-Droid, nor an APK's address")
            return "", read_location(text)
    if is_installer(text) or text.endswith("/") or text.startswith(("./", "../", "/", BUCKET)):
        return "", text
    return check_package(text), ""


def is_mention(text: str) -> bool:
    try:
        read_mention(text)
    except InputError:
        return False
    return True


def package_in(text: str) -> str:
    """Empty if the text gives none."""
    try:
        return read_mention(text)[0]
    except InputError:
        return ""


def is_package(text: str) -> bool:
    try:
        check_package(text)
    except InputError:
        return False
    return True


def read_location(text: str) -> str:
    """Empty if the text is a remark, such as `Google Play`. F-Droid's own repository is a bare `fdroid:`."""
    if text.lower() in {"fdroid", "f-droid"} or _FDROID_PAGE.fullmatch(text):
        return FDROID
    if _PLAY_PAGE.fullmatch(text) or text.lower() == "n/a":
        return ""
    if is_url(text):
        scheme, _, rest = text.partition(":")
        return f"{FDROID * _path_of(text).rstrip('/').endswith('/repo')}{scheme.lower()}:{rest}"
    if text.startswith((BUCKET, FDROID)):
        return text
    if "://" in text:
        raise InputError(f"{shown(text)} cannot be fetched: give a path, an HTTP or HTTPS address, or {BUCKET}KEY")
    return text if is_installer(text) or "/" in text or "\\" in text else ""


def is_url(text: str) -> bool:
    return bool(_URL.match(text))


def is_download(text: str) -> bool:
    return is_url(text) and is_installer(_path_of(text))


def _path_of(url: str) -> str:
    return url.partition("?")[0].partition("#")[0]
