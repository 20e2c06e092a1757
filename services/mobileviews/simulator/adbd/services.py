"""What answers to each adb service name."""

import functools
import struct

from mobileviews.simulator.adbd import capture_server, sync
from mobileviews.simulator.adbd.link import Service, Stream
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.shell.interpreter import run_line

_STDOUT, _STDERR, _EXIT = 1, 2, 3
_FRAME = 32 * 1024


def route(phone: Phone, name: str) -> Service | None:
    head, _, argument = name.partition(":")
    kind, *options = head.split(",")
    if kind in {"shell", "exec"}:
        return functools.partial(_shell, phone, argument, framed="v2" in options)
    if kind == "sync":
        return functools.partial(sync.serve, phone)
    if kind == "tcp":
        server = phone.server
        is_open = server and server.listening and argument == str(server.port)
        return functools.partial(capture_server.serve, phone, server) if server and is_open else None
    phone.unanswered.append(name)
    return None


async def _shell(phone: Phone, line: str, stream: Stream, *, framed: bool) -> None:
    """Run a line. Only the framed protocol keeps the two outputs apart and has an exit code."""

    def pack(channel: int, data: bytes) -> bytes:
        if not framed:
            return b"" if channel == _EXIT else data
        parts = (data[start : start + _FRAME] for start in range(0, len(data), _FRAME))
        return b"".join(struct.pack("<BI", channel, len(part)) + part for part in parts)

    result = await run_line(
        phone, line, lambda data: stream.write(pack(_STDOUT, data)), None if framed else stream.reader
    )
    await stream.write(pack(_STDOUT, result.out) + pack(_STDERR, result.err) + pack(_EXIT, bytes([result.code])))
