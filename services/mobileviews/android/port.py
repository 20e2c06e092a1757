"""HTTP to a guarded port on a device, over connections that are kept open: a new one costs three round trips."""

import asyncio
import contextlib
import re
import time

from mobileviews.android.adb import RefusedError, Stream, deadline
from mobileviews.android.link import MAX_OUTPUT, Link

_IDLE_SECONDS = 3  # The server hangs up after five, and a request sent just then would be lost.
_LENGTH = re.compile(rb"(?im)^content-length: *(\d{1,10})\r$")


class Port:
    def __init__(self, link: Link, number: int, token: bytes = b"") -> None:
        """Each connection opens with the token."""
        self.number = number
        self._link = link
        self._token = token
        self._idle: list[tuple[Stream, float]] = []
        self._closed = False

    async def ask(self, request: bytes, seconds: float) -> bytes | None:
        """The body of the answer, or None if the port is closed or hangs up."""
        async with deadline(seconds, self._link.serial):
            kept, body = self._reuse(), None
            stream = kept or await self._link.open()  # A failure here is the device's, and later ones the port's.
            try:
                with contextlib.suppress(RefusedError, ConnectionError, EOFError, asyncio.LimitOverrunError):
                    if not kept:
                        await stream.request(f"tcp:{self.number}")
                    stream.writer.write(request if kept else self._token + request)
                    body = await _read_body(stream.reader)
            finally:
                if body is None or self._closed:
                    stream.close()
                else:
                    self._idle.append((stream, time.monotonic()))
            return body

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop()[0].close()

    def _reuse(self) -> Stream | None:
        while self._idle:
            stream, since = self._idle.pop()
            if time.monotonic() - since < _IDLE_SECONDS and not (stream.reader.at_eof() or stream.writer.is_closing()):
                return stream
            stream.close()
        return None


async def _read_body(reader: asyncio.StreamReader) -> bytes | None:
    length = _LENGTH.search(await reader.readuntil(b"\r\n\r\n"))
    return await reader.readexactly(int(length[1])) if length and int(length[1]) <= MAX_OUTPUT else None
