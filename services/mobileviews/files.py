"""Reading a user's text file, and writing a file whole or not at all."""

import contextlib
import math
import secrets
from collections.abc import Iterator
from pathlib import Path

from mobileviews.errors import InputError

PARTIAL = ".partial-"
"""How the name of an unfinished file starts. Only a kill leaves one behind."""


def read_text(file: Path, max_bytes: float = math.inf) -> str:
    try:
        if file.stat().st_size > max_bytes:
            raise InputError(f"{file} is larger than {max_bytes / (1 << 20):.0f} MiB")
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text: save it as UTF-8") from error


@contextlib.contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `file` if the block ends well."""
    partial = file.with_name(PARTIAL + secrets.token_hex(8))
    try:
        yield partial
        partial.replace(file)
    except BaseException:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise


def write_whole(file: Path, data: bytes) -> None:
    with replacing(file) as partial:
        partial.write_bytes(data)
