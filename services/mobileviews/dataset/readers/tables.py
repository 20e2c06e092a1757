"""The release's CSV files."""

import csv
import io
from collections.abc import Iterator

from mobileviews.catalog.columns import plain
from mobileviews.catalog.lists import parse_entries
from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo

_HEADER_LINES = 20


def read_apps(data: bytes) -> list[AppInfo]:
    """`AppMetadata.csv` is an app list like any other."""
    return [entry.info for entry in parse_entries(data.decode("utf-8-sig"), "as an app list", "apps.csv")]


def read_rows(data: bytes, *needed: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its line. The header is the first line with the needed columns, whose names come out `plain`."""
    lines = io.StringIO(data.decode("utf-8-sig").replace("\0", "\ufffd"), newline="")
    for above, line in zip(range(1, _HEADER_LINES), lines, strict=False):
        for separator in ",;\t|":
            if set(map(plain, needed)) <= set(header := [plain(name) for name in line.split(separator)]):
                reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
                for cells in reader:
                    if any(map(str.strip, cells)) and list(map(plain, cells)) != header:
                        yield above + reader.line_num, dict(zip(header, map(str.strip, cells), strict=False))
                return
    raise InputError(f"it has no header with the columns {', '.join(needed)}")
