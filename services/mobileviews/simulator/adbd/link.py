"""The device's side of adb's wire protocol: one TCP connection that carries many streams."""

import asyncio
import contextlib
import itertools
import os
import struct
from collections.abc import Callable, Coroutine
from typing import TypeAlias

from mobileviews.simulator.device.phone import Phone

_HEADER = struct.Struct("<4s5I")
_VERSION = 0x01000001  # From this version on, payloads carry no checksum.
_MAX_PAYLOAD = 1 << 20
_BANNER = (
    b"device::ro.product.name=simulator;ro.product.model=Simulator;ro.product.device=simulator;features=shell_v2,cmd"
)
_AUTH_TOKEN, _AUTH_SIGNATURE = 1, 2

Service: TypeAlias = Callable[["Stream"], Coroutine[None, None, None]]


class Stream:
    """One conversation between a client of the adb server and a service of the phone."""

    def __init__(self, send: Callable[[bytes], None], max_payload: int) -> None:
        self.reader = asyncio.StreamReader()
        self.acknowledged = asyncio.Event()
        self._send, self._max_payload = send, max_payload

    async def write(self, data: bytes) -> None:
        """Send data. The protocol allows one unacknowledged packet on a stream."""
        for start in range(0, len(data), self._max_payload):
            self.acknowledged.clear()
            self._send(data[start : start + self._max_payload])
            await self.acknowledged.wait()


class Link:
    """A connection from an adb server. `route` finds the service of a name, or None to refuse it."""

    def __init__(self, route: Callable[[str], Service | None], phone: Phone, writer: asyncio.StreamWriter) -> None:
        self._route, self._phone, self._writer = route, phone, writer
        self._streams: dict[int, tuple[Stream, asyncio.Task[None]]] = {}
        self._ids = itertools.count(1)
        self._max_payload = 0  # Until the handshake is done.

    async def serve(self, reader: asyncio.StreamReader) -> None:
        """Answer until the connection ends, then end every stream on it."""
        try:
            with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    command, first, second, length, _, _ = _HEADER.unpack(await reader.readexactly(_HEADER.size))
                    if length > _MAX_PAYLOAD:
                        return
                    payload = await reader.readexactly(length)
                    while self._phone.faults.link_hangs:  # noqa: ASYNC110 - the switch is a plain flag, set from any thread
                        await asyncio.sleep(0.05)
                    self._receive(command, first, second, payload)
        finally:
            self._writer.transport.abort()
            tasks = [task for _, task in self._streams.values()]
            self._streams.clear()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
        if not self._writer.is_closing():
            self._writer.write(_HEADER.pack(command, first, second, len(payload), 0, magic) + payload)

    def _receive(self, command: bytes, first: int, second: int, payload: bytes) -> None:
        if command == b"CNXN" and not self._phone.faults.unauthorised:
            self._max_payload = min(second, _MAX_PAYLOAD)
            self._send(b"CNXN", _VERSION, self._max_payload, _BANNER)
        elif command == b"CNXN" or (command == b"AUTH" and first == _AUTH_SIGNATURE):
            # Out of keys, the server offers its public one and waits for a tap on the phone.
            self._send(b"AUTH", _AUTH_TOKEN, 0, os.urandom(20))
        elif command == b"OPEN" and self._max_payload:
            self._open(first, payload.rstrip(b"\0").decode(errors="replace"))
        elif second in self._streams:
            stream, task = self._streams[second]
            if command == b"WRTE":
                stream.reader.feed_data(payload)
                self._send(b"OKAY", second, first)
            elif command == b"OKAY":
                stream.acknowledged.set()
            elif command == b"CLSE":
                task.cancel()

    def _open(self, peer: int, name: str) -> None:
        service = self._route(name)
        if service is None:
            self._send(b"CLSE", 0, peer)
            return
        own = next(self._ids)
        stream = Stream(lambda data: self._send(b"WRTE", own, peer, data), self._max_payload)

        def close(_: asyncio.Task[None]) -> None:
            self._streams.pop(own, None)
            self._send(b"CLSE", own, peer)

        task = asyncio.create_task(service(stream))
        task.add_done_callback(close)
        self._streams[own] = stream, task
        self._send(b"OKAY", own, peer)
