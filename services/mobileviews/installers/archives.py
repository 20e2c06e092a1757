"""Reads ZIP files that strangers made. No name in an archive is ever used as a path."""

import contextlib
import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from mobileviews.errors import InputError

MAX_BYTES = 8 << 30
_MAX_DIRECTORY_BYTES = 32 << 20
_MAX_RATIO = 100
_SMALL_BYTES = 16 << 20  # Below this, any ratio is harmless.


class _BoundedFile(io.BufferedReader):
    """`zipfile` reads an archive's directory in one call, and then takes ten times its size in memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_DIRECTORY_BYTES:
            raise zipfile.BadZipFile(f"its directory is larger than {_MAX_DIRECTORY_BYTES >> 20} MiB")
        return super().read(size)


@contextlib.contextmanager
def open_archive(path: Path, name: str) -> Iterator[zipfile.ZipFile]:
    """Damage that is met inside the block also becomes an `InputError`, which calls the file `name`."""
    try:
        with _BoundedFile(io.FileIO(path)) as file, zipfile.ZipFile(file) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{name} is not an APK or a bundle, or is damaged or encrypted: {error}") from error
    except OSError as error:
        raise InputError(f"cannot unpack {name}: {error.strerror}") from error


def check_members(members: list[zipfile.ZipInfo], name: str) -> None:
    """Refuses what is unsafe to unpack. `zipfile` stops at a member's declared size, so that can be trusted."""
    for member in members:
        path = PurePosixPath(member.filename.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise InputError(f"{name} holds a link, or a path that leads out of it: {member.filename[:80]!r}")
        if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:  # Others inflate without bound.
            raise InputError(f"{name} is compressed by a method other than Deflate")
    size = sum(member.file_size for member in members)
    if size > MAX_BYTES:
        raise InputError(f"{name} unpacks to more than {MAX_BYTES >> 30} GiB")
    if size > max(_SMALL_BYTES, _MAX_RATIO * sum(member.compress_size for member in members)):
        raise InputError(f"{name} unpacks to more than {_MAX_RATIO} times its size")
