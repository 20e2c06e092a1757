"""App lists, in whichever form they were saved."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from typing import Any

from msgspec.structs import asdict

from mobileviews.catalog import documents
from mobileviews.catalog.columns import Columns, Row
from mobileviews.catalog.local import with_file
from mobileviews.catalog.tables import MAX_COLUMNS, MAX_ROWS, LineError, read_table
from mobileviews.errors import InputError
from mobileviews.files import read_text
from mobileviews.model.apps import AppInfo, Entry

MAX_BYTES = 256 << 20  # A store's export has a page of description in each row.
FORMS = {".json": "json", ".jsonl": "json", ".ndjson": "json", ".yaml": "yaml", ".yml": "yaml"}
FORMS |= {".csv": "table", ".tsv": "table", ".txt": "", ".list": ""}
WORKBOOKS = {".xlsx", ".xls", ".ods", ".numbers"}
_FIRST_LINES = re.compile(r"^[ \t]*([^#\s].*\n?.*)", re.MULTILINE)
_YAML_START = re.compile(r"- |---|[\w.-]+:[ \r]*\n[ -]|[\w.-]+: [\[{]")


def read_list(path: Path) -> list[Entry]:
    """One entry a row. The package of a row that gives only a URL is left empty."""
    if path.suffix.lower() in WORKBOOKS:
        raise InputError(f"{path} is a workbook: save it as CSV in UTF-8")
    text = read_text(path, MAX_BYTES)
    if entries := _parse(text, str(path), path.name, path.parent):
        return entries
    raise InputError(f"{path} names no app")


def parse_entries(text: str, name: str, key: str = "") -> list[Entry]:
    """A list with no files beside it. `name` is for messages, and the suffix of `key` may give the form."""
    return merge(_parse(text.removeprefix("\ufeff"), name, key, None))


def merge(entries: Iterable[Entry]) -> list[Entry]:
    """One entry an app. Its first mention counts, and later ones fill gaps and add sources."""
    mentions: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        mentions[entry.info.package].append(entry)
    return [_joined(each) if len(each) > 1 else each[0] for each in mentions.values()]


def _joined(entries: list[Entry]) -> Entry:
    infos = [entry.info for entry in reversed(entries)]
    fields = {name: value for info in infos for name, value in asdict(info).items() if value not in ("", None)}
    fields["extra"] = {name: value for info in infos for name, value in info.extra.items()}
    return Entry(AppInfo(**fields), tuple(dict.fromkeys(source for entry in entries for source in entry.sources)))


def _parse(text: str, name: str, key: str, folder: Path | None) -> list[Entry]:
    form = FORMS.get(PurePath(key).suffix.lower()) or _form_of(text)
    try:
        if form == "json":
            rows = documents.rows_in(documents.load_json(text))
            return _entries(rows, lambda place: documents.json_line(text, place), folder)
        if form == "yaml":
            rows = documents.rows_in(documents.load_yaml(text))
            return _entries(rows, lambda place: documents.yaml_line(text, place), folder)
        return _entries(read_table(text), int, folder)
    except LineError as error:
        raise InputError(f"{name}, line {error.line}: {error}") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _form_of(text: str) -> str:
    start = found[1] if (found := _FIRST_LINES.search(text)) else ""
    if start.startswith(("[", "{")):
        return "json"
    return "yaml" if _YAML_START.match(start) else "table"


def _entries(found: Iterator[tuple[Any, Row]], line_of: Callable[[Any], int], folder: Path | None) -> list[Entry]:
    alike: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    rows = []
    for place, row in found:
        alike[tuple(row)].append(row)
        rows.append((place, row))
        if len(rows) > MAX_ROWS or len(row) > MAX_COLUMNS:
            raise InputError(f"it has more than {MAX_ROWS:,} rows or {MAX_COLUMNS} columns")
    layouts: dict[tuple[str, ...], Columns] = {}
    entries = []
    for place, row in rows:
        try:
            if (names := tuple(row)) not in layouts:
                layouts[names] = Columns(alike[names])
            entries.append(_placed(layouts[names].entry(row), folder))
        except InputError as error:
            raise LineError(line_of(place), str(error)) from None
    return entries


def _placed(entry: Entry, folder: Path | None) -> Entry:
    for source in entry.sources:
        if source.is_local:
            if not folder:
                raise InputError(f"{source.location[:200]!r} is a path: here a source is a URL or bucket:KEY")
            return with_file(entry, folder)
        if not entry.info.package and not (folder and source.is_url):
            raise InputError("it gives a source and no package: add a `package` column")
    return entry
