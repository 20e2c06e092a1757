"""Plain records that a phone keeps."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from typing import Literal, Self


@dataclass(frozen=True, slots=True)
class Input:
    """One input that reached the phone.

    Attributes:
        at: The time by `time.monotonic`.
        kind: What was done.
        values: The coordinates, the key code or the text.
        package: The owner of the page that was in front.
        page: That page's name.
        target: The label of the control that was touched, if any.
    """

    at: float
    kind: Literal["tap", "long_press", "swipe", "key", "text"]
    values: tuple[int | str, ...]
    package: str
    page: str
    target: str = ""


@dataclass(frozen=True, slots=True)
class File:
    """A file on the phone. `data` is None for a large pushed one, of which only the digest is kept."""

    size: int
    md5: str
    data: bytes | None

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(len(data), hashlib.md5(data, usedforsecurity=False).hexdigest(), data)


@dataclass
class Session:
    """An install that is yet to be committed, and the APKs written to it."""

    replaces: bool
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))


@dataclass
class CaptureServer:
    """A running u2.jar. An empty token means that it answers anyone."""

    command_line: str
    name: str
    port: int
    token: bytes
    listening: bool = False
    finger: tuple[tuple[int, int], float] | None = None  # Where and when an injected touch went down.
    killed: asyncio.Event = field(default_factory=asyncio.Event)
