"""The forms of names that end up in paths, keys and shell commands."""

import re
from typing import Annotated

from msgspec import Meta

from mobileviews.errors import InputError

_PACKAGE = r"^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$"
_JOB = r"[a-z0-9]([a-z0-9.-]{0,98}[a-z0-9])?"
_OBJECT = r"^[a-z]+/[0-9a-f]{2}/[0-9a-f]{64}\.[a-z]+$"

Package = Annotated[str, Meta(pattern=_PACKAGE, max_length=255)]
ObjectKey = Annotated[str, Meta(pattern=_OBJECT)]


def check_package(name: str) -> str:
    if len(name) > 255 or not re.fullmatch(_PACKAGE, name):
        raise InputError(f"{name[:80]!r} is not a package name, such as org.wikipedia")
    return name


def check_object_key(key: str) -> str:
    if not re.fullmatch(_OBJECT, key):
        raise InputError(f"{key[:120]!r} is not the key of an object in the bucket")
    return key


def check_job_name(name: str) -> str:
    if not re.fullmatch(_JOB, name):
        raise InputError(
            f"{name[:120]!r} is not a job name: use up to 100 lower-case letters, digits, dots and hyphens"
        )
    return name
