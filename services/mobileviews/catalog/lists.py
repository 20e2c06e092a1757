"""App lists: one package a line, with empty lines and `#` comments allowed."""

from pathlib import Path

from mobileviews.errors import InputError
from mobileviews.model.names import check_package

MAX_BYTES = 16 << 20
_LIST_SUFFIXES = {".txt", ".list", ".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml"}
_INSTALLER_SUFFIXES = {".apk", ".apks", ".xapk", ".apkm", ".aab"}


def parse_list(text: str, source: str) -> list[str]:
    packages = []
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if name := line.partition("#")[0].strip().removeprefix("package:"):  # As `pm list packages` prints them.
            try:
                packages.append(check_package(name))
            except InputError as error:
                raise InputError(f"{source}, line {number}: {error}") from None
    return packages


def expand(argument: str) -> list[str]:
    """The packages that a command-line argument stands for: itself, or those in the file that it names."""
    path = Path(argument)
    if path.suffix.lower() in _INSTALLER_SUFFIXES and path.is_file():
        raise InputError(f"{argument} cannot be installed by mobileviews: use `adb install`, and name its package")
    if path.is_file() or path.suffix.lower() in _LIST_SUFFIXES or len(path.parts) > 1:
        if packages := parse_list(read_text(path), argument):
            return packages
        raise InputError(f"{argument} names no app")
    return [check_package(argument)]


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from error
