"""The `sync:` service, behind `adb push` and `adb pull`."""

import hashlib
import struct

from mobileviews.simulator.adbd.link import Stream
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import File

_PACKET = struct.Struct("<4sI")
_CHUNK = 64 * 1024
_LARGEST_KEPT = 128 * 1024  # So that a rack of phones does not hold a jar each.
_FOLDERS = frozenset({"/data/local/tmp", "/sdcard"})


class _RefusedError(Exception):
    """The reason for a FAIL packet, which ends the conversation."""


def _packet(verb: bytes, data: bytes = b"") -> bytes:
    return _PACKET.pack(verb, len(data)) + data


async def _read(stream: Stream) -> tuple[bytes, bytes]:
    verb, length = _PACKET.unpack(await stream.reader.readexactly(_PACKET.size))
    # In DONE the number is the file's time, and nothing follows.
    return verb, b"" if verb == b"DONE" else await stream.reader.readexactly(length)


def _stat(phone: Phone, path: str) -> bytes:
    if file := phone.files.get(path):
        return b"STAT" + struct.pack("<3I", 0o100644, file.size, 1)
    return b"STAT" + struct.pack("<3I", *((0o40771, 4096, 1) if path.rstrip("/") in _FOLDERS else (0, 0, 0)))


async def _push(phone: Phone, path: str, stream: Stream) -> bytes:
    digest, size, kept = hashlib.md5(usedforsecurity=False), 0, b""
    while (packet := await _read(stream))[0] == b"DATA":
        digest.update(packet[1])
        size += len(packet[1])
        if size <= _LARGEST_KEPT:
            kept += packet[1]
    if phone.faults.full_storage or size > phone.free_bytes:
        raise _RefusedError("write failed: No space left on device")
    phone.files[path] = File(size, digest.hexdigest(), kept if size <= _LARGEST_KEPT else None)
    return _packet(b"OKAY")


def _pull(phone: Phone, path: str) -> bytes:
    if path not in phone.files:
        raise _RefusedError("open failed: No such file or directory")
    data = phone.files[path].data
    if data is None:
        raise _RefusedError("the simulator keeps only the digest of a large file")
    chunks = (_packet(b"DATA", data[start : start + _CHUNK]) for start in range(0, len(data), _CHUNK))
    return b"".join(chunks) + _packet(b"DONE")


async def _answer(phone: Phone, verb: bytes, path: str, stream: Stream) -> bytes:
    match verb:
        case b"STAT":
            return _stat(phone, path)
        case b"SEND":
            return await _push(phone, path.rpartition(",")[0], stream)
        case b"RECV":
            return _pull(phone, path)
    phone.unanswered.append(f"sync {verb.decode(errors='replace')}")
    raise _RefusedError("unknown command")


async def serve(phone: Phone, stream: Stream) -> None:
    try:
        while (request := await _read(stream))[0] != b"QUIT":
            await stream.write(await _answer(phone, request[0], request[1].decode(errors="replace"), stream))
    except _RefusedError as error:
        await stream.write(_packet(b"FAIL", str(error).encode()))
