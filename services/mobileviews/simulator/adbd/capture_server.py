"""u2.jar's HTTP server, and the guard in front of it."""

import asyncio
import contextlib
import json
import re

from mobileviews.simulator.adbd import automator
from mobileviews.simulator.adbd.link import Stream
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import CaptureServer

_IDLE_TIMEOUT = 5


async def _respond(phone: Phone, server: CaptureServer, head: bytes, body: bytes) -> tuple[str, bytes]:
    match head.split()[:2]:
        case [_, b"/ping"]:
            return "200 OK", b"pong"
        case [b"POST", b"/jsonrpc/0"]:
            # NanoHTTPD reads a body as ASCII unless the request names a charset.
            text = body.decode("utf-8" if b"charset=utf-8" in head.lower() else "ascii", errors="replace")
            return "200 OK", json.dumps(await automator.answer(phone, server, text)).encode()
        case [method, _] if method in {b"GET", b"POST"}:
            return "404 Not Found", b"Not Found!!!"
    return "400 Bad Request", b"BAD REQUEST: Syntax error."


async def _pass_guard(server: CaptureServer, stream: Stream) -> bool:
    async with asyncio.timeout(_IDLE_TIMEOUT):
        for expected in server.token:
            if await stream.reader.readexactly(1) != bytes([expected]):
                return False
    return True


async def _exchange(phone: Phone, server: CaptureServer, stream: Stream) -> bool:
    """Answer one request, and say whether the connection stays open."""
    async with asyncio.timeout(_IDLE_TIMEOUT):
        head = await stream.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: *(\d+)", head)
        body = await stream.reader.readexactly(int(length[1]) if length else 0)
    if phone.server is not server:
        return False
    status, reply = await _respond(phone, server, head, body)
    # A server that is killed in the middle of a call has done the work, but never says so.
    if phone.server is not server:
        return False
    keep_alive = b"connection: close" not in head.lower()
    kind = "application/json" if reply.startswith(b"{") else "text/plain"
    headers = (
        f"Content-Type: {kind}\r\nConnection: {'keep-alive' if keep_alive else 'close'}\r\nContent-Length: {len(reply)}"
    )
    await stream.write(f"HTTP/1.1 {status} \r\n{headers}\r\n\r\n".encode() + reply)
    return keep_alive


async def serve(phone: Phone, server: CaptureServer, stream: Stream) -> None:
    with contextlib.suppress(TimeoutError, asyncio.LimitOverrunError):
        is_open = await _pass_guard(server, stream)
        while is_open:
            is_open = await _exchange(phone, server, stream)
